import pytest

from tutor.base.messages import Messages
from tutor.wording.speech import for_the_ear, sentences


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


def test_sentences_keep_their_labels_and_their_quotations():
    text = "1. Ada dice: «Io mento». Chi ha ragione? «Se piove… esco» vale 2.5 punti"
    assert list(sentences(text)) == [
        "1. Ada dice: «Io mento».",
        "Chi ha ragione?",
        "«Se piove… esco» vale 2.5 punti",
    ]
