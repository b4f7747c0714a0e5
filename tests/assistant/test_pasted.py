import json

import pytest

from tutor.assistant.pasted import split_question
from tutor.base.errors import FaultyInput


def parts(text):
    memory = split_question(text, "en")
    premises, options = ([one.text for one in some] for some in (memory.premises, memory.options))
    return memory.lang, memory.ask, premises, memory.conclusion and memory.conclusion.text, options


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Il sig. Neri è un pilota. Tutti i piloti\r\nsono calmi. Quindi il sig. Neri è calmo.",
            (
                "it",
                "follows",
                ["Il sig. Neri è un pilota.", "Tutti i piloti sono calmi."],
                "Il sig. Neri è calmo.",
                [],
            ),
        ),
        (
            "We know that:\n1. All A are B\n2) Tom is an A\nDoes it follow that Tom is a B?",
            ("en", "follows", ["All A are B", "Tom is an A"], "Tom is a B", []),
        ),
        (
            "«Se nevica, resto a casa. Nevica». Che cosa NON si può dedurre?\na. Resto\nb. Esco",
            ("it", "not-follows", ["Se nevica, resto a casa.", "Nevica"], None, ["Resto", "Esco"]),
        ),
        (
            'What is the negation of "All owls hoot"? (A) No owl hoots (B) Some owl is silent',
            ("en", "negation", [], "All owls hoot", ["No owl hoots", "Some owl is silent"]),
        ),
        (
            "Quale frase equivale alla seguente?\n“Chi nuota è in forma.”\nA) Uno\nB) Due",
            ("it", "equivalent", [], "Chi nuota è in forma.", ["Uno", "Due"]),
        ),
        (
            "Se la frase «Ogni lago è blu» è falsa, allora:\nA) uno\nB) due",
            ("it", "follows", ["La frase «Ogni lago è blu» è falsa"], None, ["uno", "due"]),
        ),
        (
            "Ada canta. Quale premessa va aggiunta per concludere che Ada è felice?\nA) Uno\nB) Due",
            ("it", "missing-premise", ["Ada canta."], "Ada è felice", ["Uno", "Due"]),
        ),
        (
            "Chi canta è felice. Quante di queste sono vere?\n- Ada canta\n- Ugo tace\nA) 0\nB) 1\nC) 2",
            ("it", "follows", ["Chi canta è felice."], None, ["Ada canta", "Ugo tace"]),
        ),
    ],
)
def test_a_pasted_question_is_split(text, expected):
    assert parts(text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "two sentences"),
        ("It rains.", "two sentences"),
        ("Ok. " * 70, "60 premises"),
        ("a" * 20_000, "12000"),
    ],
)
def test_too_little_or_too_much_is_refused(text, cause):
    with pytest.raises(FaultyInput, match=cause):
        split_question(text, "en")


def test_real_admission_questions_keep_their_options(shared_data):
    for line in (shared_data / "admission-items-it.jsonl").read_text("utf-8").splitlines():
        item = json.loads(line)
        options = [f"{letter}) {text}" for letter, text in zip("ABCDE", item["answers"], strict=True)]
        lang, _, premises, conclusion, found = parts("\n".join([item["text"], *options]))

        assert lang == "it" and (premises or conclusion)
        assert (
            found == [" ".join(text.split()) for text in item["answers"]] or "quante" in item["text"].lower()
        )
