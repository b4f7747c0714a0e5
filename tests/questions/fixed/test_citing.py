"""A question that points at its own options keeps them all, in their order."""

import json
import re
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from tests.exports.samples import Html, pages_of
from tutor.cli.main import main
from tutor.questions.fixed.citing import cites_options

CITING = """
Nessuna delle precedenti | NESSUNA DELLE RISPOSTE PRECEDENTI | Tutte le precedenti | Nessuna delle altre
Nessuna di queste | Sia A sia B | sia a che b | A e C | Né A né B | Solo A | La A | Solo la a | A ed E
a) e c) | A è corretta | A, ma non E | Entrambe | Sono vere entrambe | Tutte e tre | Nessuna delle due
Le prime due | La prima e la terza | Solo l’ultima | La 1 e la 2 | 1 e 3 | Quanto detto sopra
Tutte le suddette | Le altre sono tutte false | L'una e l'altra | La 1ª e la 2ª | None of the above
All of the above | None of these | Both A and B | A and C only | A only | (a) and (c) | Neither
Both are correct | All of them | The first two | Only the second | The latter | None of the other answers
Options 1 and 2 | The previous one | I and III | A+B | All the others | Either A or E
"""
PLAIN = """
A Roma piove | A cat sleeps | È vero che piove | E piove ancora | C’è il sole | Ada e Ugo giocano
Nessuno gioca | both play | nobody plays | Tutti i gatti dormono | Ada arriva prima di Ugo
Ugo ha un anello d'oro | I'd stay | 12 | 3 | Solo i musicisti entrano | Entrambi i fratelli mentono
All cats sleep | Va a scuola | Ugo arriva secondo | Chi è?
"""


def each(text):
    return [one.strip() for one in re.split(r"[|\n]", text.strip())]


def test_options_that_cite_others_are_recognised():
    assert [text for text in each(CITING) if not cites_options("", ["x", text], [])] == []


def test_ordinary_options_are_not():
    assert [text for text in each(PLAIN) if cites_options("", ["x", text], [])] == []


@pytest.mark.parametrize(
    ("story", "feedback", "cites"),
    [
        ("Se la risposta B è falsa, quale è vera?", "", True),
        ("Suppose that the first option is false.", "", True),
        ("", "No: rileggi la C.", True),
        ("", "See the previous answer.", True),
        ("Quale delle seguenti risposte è giusta? A, B e C sono amici.", "La risposta è sbagliata.", False),
        ("Which of the answers below is right?", "A cat may sleep.", False),
    ],
)
def test_so_may_the_story_or_the_feedback(story, feedback, cites):
    assert cites_options(story, ["x", "y"], [feedback]) == cites


OPTIONS = ["piove", "nevica", "grandina", "Sia A sia B", "Nessuna delle precedenti"]


def tutor(*arguments, typed=""):
    done = CliRunner().invoke(main, [*map(str, arguments)], typed)
    assert done.exit_code == 0, done.output
    return done.stdout


@pytest.fixture
def chosen(tmp_path):
    question = {
        "text": "Piove e nevica.\nChe cosa è certo?",
        "options": dict(zip("ABCDE", OPTIONS, strict=True)),
    }
    (tmp_path / "meteo.json").write_text(json.dumps({**question, "exact": "D"}))
    tutor("templates", "add", tmp_path / "meteo.json")
    return ["--topic", "imported", "--count", 4, "--seed", 1]


@pytest.mark.parametrize("aids", [[], ["--three-options"]])
def test_the_order_is_kept_in_a_quiz(chosen, aids):
    for line in tutor("generate", *chosen, *aids, "--json").splitlines():
        assert [one["text"] for one in json.loads(line)["options"]] == OPTIONS
    said = tutor("quiz", "--student", "Ada", *chosen, *aids, typed="E\nD\n" * 4)
    assert re.findall("^[✓✗]", said, re.MULTILINE) == ["✗", "✓"] * 4


@pytest.mark.parametrize("aids", [[], ["--three-options"]])
@pytest.mark.parametrize("kind", ["moodle", "html", "pdf"])
def test_and_in_every_export(chosen, qapp, tmp_path, kind, aids):
    output = tmp_path / f"out.{'xml' if kind == 'moodle' else kind}"
    tutor(
        "export", "--format", kind, "--output", output, *chosen, *aids, *["--versions", 3] * (kind == "pdf")
    )

    if kind == "moodle":
        root = ElementTree.parse(output)
        assert {one.text for one in root.iter("shuffleanswers")} == {"false"}
        text = " ".join(one.text for one in root.iterfind(".//answer/text"))
    else:
        text = (
            " ".join(pages_of(output.read_bytes())) if kind == "pdf" else Html(output.read_text("utf-8")).text
        )
    found = re.findall("|".join(OPTIONS), text.replace("Piove e nevica", ""))
    assert found == OPTIONS * (12 if kind == "pdf" else 4)
