"""From pasted text to a verdict. The questions of exam_like.jsonl are model-written and model-labelled."""

import json
import random
from pathlib import Path

import pytest

from tutor.assistant.memory import Statement
from tutor.assistant.review import review
from tutor.assistant.telling import cautions, readings_beside
from tutor.assistant.unaided import read_unaided
from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.model.brevity import is_a_reason

LINES = Path(__file__).with_name("exam_like.jsonl").read_text("utf-8").splitlines()
QUESTIONS = {one["id"]: one for one in map(json.loads, LINES)}
TOLLENS = "Se piove, Marco resta a casa. Marco non resta a casa. Che cosa si può dedurre?"


@pytest.mark.parametrize("name", [name for name, one in QUESTIONS.items() if "expected" in one])
def test_an_exam_like_question_gets_its_key(name):
    read = read_unaided(QUESTIONS[name]["text"], "it")
    assert read.outcome == ("ABCDE".index(QUESTIONS[name]["expected"]),), read.unread


@pytest.mark.parametrize("name", [name for name, one in QUESTIONS.items() if "withheld" in one])
def test_what_may_hide_logic_gets_no_verdict(name):
    read = read_unaided(QUESTIONS[name]["text"], "it")
    assert read.outcome is None and read.unread
    assert bool(read.query) == (QUESTIONS[name]["withheld"] == "doubt")


@pytest.mark.parametrize(
    ("name", "answer", "key"),
    [
        ("antonym", "opposite", 1),
        ("synonym", "same", 0),
        ("either", "other", 1),
        ("either", "usual", 2),
        ("import", "other", 0),
        ("goes-without-saying", "other", 0),
    ],
)
def test_the_students_answer_settles_a_doubt(name, answer, key):
    text = QUESTIONS[name]["text"]
    answers = {read_unaided(text, "it").query.doubt: answer}
    assert read_unaided(text, "it", answers, trust_phrases=True).outcome == (key,)


@pytest.mark.parametrize("mark", ["{})", "({})", "{}.", "[{}]", "{} -", "{}:", "□ {})"])
@pytest.mark.parametrize("letters", ["AB", "ab"])
def test_options_are_found_under_any_style_of_letter(mark, letters):
    first, second = map(mark.format, letters)
    assert read_unaided(f"{TOLLENS}\r\n{first} Piove\r\n{second} Non piove", "en").outcome == (1,)


def test_a_verdict_names_what_was_set_aside_and_keeps_the_labels():
    text = (
        "Quasi tutti corrono. Ogni atleta suda. Dino è un atleta. Quindi:\nA) Dino suda spesso\nB) Dino suda"
    )
    found = review(read_unaided(text, "it").memory)
    told = " ".join(cautions(found, Messages("en")))

    assert found.answer == "B" and len(found.explanations) == 2
    assert "could not read sentence 1." in told and "could not read option A." in told
    assert "2 e 3" in str(found.explanations[1])


def test_the_verdict_goes_when_an_edit_takes_its_proof_away():
    memory = read_unaided(QUESTIONS["aside"]["text"], "it").memory
    assert review(memory.changed({"2": Statement("Piove", "Piove")})).answer is None


def test_each_reading_is_said_back_in_plain_words():
    text = "Solo i soci votano. Nessun ospite è un socio. Quindi qualche ospite non vota."
    assert [
        line.text(Messages("it")).partition("→ ")[2]
        for line in readings_beside(read_unaided(text, "it").memory)
    ] == [
        "Se qualcuno o qualcosa vota, allora è un socio.",
        "Se qualcuno o qualcosa è un ospite, allora non è un socio.",
        "Almeno uno è un ospite e non vota.",
    ]


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("Un prezzo di 80 euro cala del 25%. Quanto vale?\nA) 60\nB) 55", "percentages"),
        ("In quanti modi possono sedersi 4 amici?\nA) 24\nB) 16", "counting"),
        ("What is the probability of two heads?\nA) 1/4\nB) 1/2", "probability"),
    ],
)
def test_a_question_about_numbers_is_known_as_one(text, topic):
    read = read_unaided(text, "it")
    assert (read.outcome, read.obstacle, read.topic) == (None, "numbers", topic)


def test_scrambled_and_hostile_text_is_answered_or_refused():
    rng, texts = random.Random(24), [one["text"] for one in QUESTIONS.values()]
    pool = [*" ".join(texts).split(" "), *'«»"“”()[]{}:;,?§@*>∨⊕\0\ud800', "{0}", "x", "\n", "\nA) ", "é"]
    hostile = [
        "Se " * 3000,
        "È falso che " * 40 + "piove. Quindi piove.",
        "Se piove, " * 40 + "nevica. Quindi piove.",
        "Ada canta e Ugo balla o " * 14 + "piove. Quindi piove.",
        "A) " * 3000,
        "sa:" * 650 + "piove. Quindi:\nA) Piove\nB) Nevica",
        ("la, " * 55 + "boh:\n") * 45 + "A) Piove\nB) Nevica",
        "«" * 6000 + ". Piove. Piove.",
        "Piove.\n" + "a, " * 3000 + "allora:\nA) Piove\nB) Nevica",
    ]
    for _ in range(500):
        words = rng.choice(texts).split(" ")
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(words))
            words[at : at + rng.randint(0, 2)] = rng.choices(pool, k=rng.randint(0, 2))
        hostile.append(" ".join(words))
    for text in hostile:
        try:
            read = read_unaided(text, "it")
        except FaultyInput:
            continue
        assert bool(read.outcome) != bool(read.unread), text
        assert read.obstacle != "too-large" or len(text) > 1000, text


def explained(text):
    read = read_unaided(text, "it")
    return dict(zip(read.memory.labelled_options, review(read.memory).explanations, strict=True))


def test_a_verdict_has_a_reason_and_a_picture_and_its_proof_one_press_away():
    told = explained(
        "Chi rema suda. Chi suda beve. Ada rema. Quindi:\n"
        "A) Ada beve\nB) chi beve rema\nC) qualcuno suda e non rema"
    )

    assert told["A"].reason == (
        "Ada rema (frase 3), perciò suda (frase 1), dunque beve (frase 2). Quindi la A è certamente vera."
    )
    assert "beve e non rema. Qui la B è falsa" in told["B"].reason and "chi suda rema" in told["C"].reason
    assert all([block.kind for block in one.blocks] == ["pictures"] for one in told.values())
    assert [one.details[0].kind for one in told.values()] == ["derivation", "checks", "checks"]


@pytest.mark.parametrize("name", [name for name, one in QUESTIONS.items() if "expected" in one])
def test_the_window_has_the_same_verdict_with_short_reasons(name):
    read = read_unaided(QUESTIONS[name]["text"], "it")
    shown = review(read.memory)

    assert read.memory.right_answers(shown.answer) == read.outcome
    assert all(is_a_reason(one.reason) and "_someone" not in one.text for one in shown.explanations)


def test_a_rule_that_holds_of_nobody_is_told_as_such():
    told = explained(
        "Qual è la negazione di «Alcuni osti non cantano»?\nA) Alcuni osti cantano\nB) Ogni oste canta"
    )
    assert "chi è" not in told["A"].reason and "niente e nessuno è" in told["A"].reason


@pytest.mark.parametrize(
    ("sentence", "plain"),
    [
        ("Se arrivano i treni, si accende la spia", "Se i treni arrivano, allora la spia si accende."),
        ("Se a maggio gela, a Pia viene la tosse", "Se gela a maggio, allora Pia ha la tosse."),
        ("Se avrai fame, mangerai", "Se tu avrai fame, allora tu mangerai."),
        ("Il senato ha respinto la proposta di abolire il divieto di pescare", "È vietato pescare."),
        ("Il senato ha annullato la delibera che vietava di pescare", "Non è vietato pescare."),
        ("In caso di neve, il passo chiude", "Se nevica, allora il passo chiude."),
        ("Se Pia cade, il nonno la aiuta", "Se Pia cade, allora il nonno aiuta Pia."),
    ],
)
def test_a_restated_sentence_is_said_back_in_plain_words(sentence, plain):
    memory = read_unaided(f"{sentence}. Quindi:\nA) Piove\nB) Grandina", "it").memory
    assert next(iter(readings_beside(memory))).text(Messages("it")).partition("→ ")[2] == plain


@pytest.mark.parametrize(
    ("options", "plain"),
    [
        ("Non si può stabilire se piove\nB) Piove", "Non si può stabilire se piove."),
        ("Non si può stabilire se piove\nB) Piove\nC) Non piove", "Non si può stabilire se piove."),
        ("Ivo legge, ma non è detto che piova\nB) Piove", "Ivo legge, e può darsi che sia così: non piove."),
    ],
)
def test_an_option_that_says_two_things_is_said_back_whole(options, plain):
    memory = read_unaided(f"Se piove, Ivo legge. Ivo legge. Quindi:\nA) {options}", "it").memory
    assert review(memory).readings["A"] == plain
    assert not memory.read_as({"A": "Piove"}).options[0].in_full
