import re

import pytest

from tests.questions.sample import questions
from tutor.base.messages import LANGUAGES, Messages
from tutor.questions.topics import TOPICS
from tutor.wording.speech import as_written, for_the_ear, sentences


@pytest.mark.parametrize(
    ("lang", "written", "said"),
    [
        ("it", "Il caso resta, e qui E è vera.", "Il caso resta, e qui risposta E è vera."),
        ("it", "L’affermazione A è falsa.", "L’affermazione A è falsa."),
        (
            "it",
            "A un convegno ci sono Ada ed Elena. I relatori no.",
            "A un convegno ci sono Ada ed Elena. I relatori no.",
        ),
        ("it", "[✗ falsa] A. Ada canta.", "falsa risposta A. Ada canta."),
        (
            "it",
            "II. Ada canta.\nL’affermazione IV è certa",
            "affermazione 2. Ada canta. L’affermazione 4 è certa",
        ),
        ("it", "∀x (P(x) → ¬Q(x) ∨ R)", "per ogni x (P(x) implica non Q(x) oppure R)"),
        ("it", "Guarda questo caso\n- Ada canta.\n- Luca no.", "Guarda questo caso. Ada canta. Luca no."),
        ("it", "Sicuro? Canc cancella, ? aiuta", "Sicuro? Canc cancella, punto interrogativo aiuta"),
        ("en", "A person says: “Ada and I are liars”.", "A person says: “Ada and I are liars”."),
        ("en", "Suppose that A is true: 3 × 4 = 12", "Suppose that option A is true: 3 times 4 equals 12"),
    ],
)
def test_symbols_and_letters_are_said_as_words(lang, written, said):
    assert for_the_ear(written, Messages(lang)) == said


def test_the_terms_of_a_sequence_are_letters_and_not_options():
    assert (
        for_the_ear("A, C, E", Messages("it"), letters_are_options=False) == "lettera A, lettera C, lettera E"
    )


@pytest.mark.parametrize(
    ("lang", "written", "said"),
    [
        ("it", "La I è certa, e la III no.", "La numero 1 è certa, e la numero 3 no."),
        (
            "it",
            "Ecco:\n- A parte questo, nulla.\n- O piove o no.",
            "Ecco: A parte questo, nulla. O piove o no.",
        ),
        ("it", "La risposta è la E.", "La risposta è la E."),
        (
            "en",
            "A is not the answer. I and II are.",
            "option A is not the answer. statement 1 and statement 2 are.",
        ),
        ("it", "1/2 + 3/8 = 7/80", "un mezzo più 3 ottavi uguale a 7 fratto 80"),
        ("en", "1/3 of 2/3, or P/Q", "one third of 2 thirds, or P over Q"),
        ("it", "Il 12,5% di 1.200 euro", "Il 12,5 per cento di 1200 euro"),
        ("en", "12.5% of 1,200, or 1.250", "12.5 per cent of 1200, or 1.250"),
        ("it", "2⁴·3² → 144", "2 elevato a 4 per 3 al quadrato porta a 144"),
        ("it", "1 cm vale 0,4 km, a 80 km/h", "un centimetro vale 0,4 chilometri, a 80 chilometri all’ora"),
        ("it", "Alle 9:00 o alle 16:35", "Alle 9 o alle 16 e 35"),
        ("it", "Nel rapporto 4:13, in scala 1:40.000", "Nel rapporto 4 a 13, in scala 1 a 40000"),
        ("it", "Il 3/4/2027, e/o 20 m’ispirano", "Il 3/4/2027, e/o 20 m’ispirano"),
        ("it", "Punti: 4–6,5", "Punti: da 4 a 6,5"),
        ("it", "X : cane = stalla : Y", "X sta a cane come stalla sta a Y"),
    ],
)
def test_labels_and_numbers_are_said_as_a_teacher_would(lang, written, said):
    assert for_the_ear(written, Messages(lang)) == said


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("I due scambi della E", "I due scambi della lettera E"),
        ("Scambiando le 2 O, nella cassetta A", "Scambiando le 2 O, nella cassetta A"),
        ("La E non è la risposta", "La E non è la risposta"),
        ("L’alfabeto (A B C D E): O → 13", "L’alfabeto (A, B, C, D, E): lettera O porta a 13"),
    ],
)
def test_a_letter_of_a_word_is_no_option(written, said):
    assert for_the_ear(written, Messages("it"), letters_are_options=False) == said


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "topic", [name for name, one in TOPICS.items() if one.group in ("numbers", "patterns")]
)
def test_no_sign_is_left_to_the_voice_and_no_letter_becomes_an_option(topic, lang):
    say, options = Messages(lang), not TOPICS[topic].uses_letters
    for question in questions(lang, topic=topic, level=2, count=6, seed=3):
        for text in (question.text, *(one.feedback.reason for one in question.options)):
            said = for_the_ear(text, say, letters_are_options=options)
            assert not re.search(r"[^\w\s.,;:?’«»“”()…-]|[²³⁴-⁹]|(risposta|option) [A-E]\b", said), said


def test_a_spoken_word_is_traced_to_what_is_written():
    written = "La B vale 3/8 del 20%."
    said = for_the_ear(written, Messages("it"))
    words = ("La", "risposta", "vale", "ottavi", "del", "cento")

    found = [written[slice(*as_written(written, said, said.index(word)))] for word in words]
    assert found == ["La", "B", "vale", "3/8", "del", "20%"]


def test_sentences_keep_their_labels_and_their_quotations():
    text = "1. Ada dice: «Io mento». Chi ha ragione? «Se piove… esco» vale 2.5 punti"
    assert list(sentences(text)) == [
        "1. Ada dice: «Io mento».",
        "Chi ha ragione?",
        "«Se piove… esco» vale 2.5 punti",
    ]
