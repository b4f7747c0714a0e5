"""The limits of plain wording, by the measure of benchmarks/plain.py."""

import re
from random import Random

import pytest

from benchmarks.plain import LIMIT, compared, hard_words_in, length_of, lesson_texts, sentences_in, sources_of
from tests.depth import THOROUGH
from tutor.base.messages import LANGUAGES, Messages
from tutor.course.lessons.catalogue import heading_of, headings
from tutor.course.lessons.lesson import prepared, rules_on
from tutor.model.selection import Presentation
from tutor.questions.library import load_library
from tutor.questions.source import Maker
from tutor.questions.topics import TOPICS
from tutor.wording.text import in_turn

# What a premise or a list of cases takes, which cannot be split.
MOST_TOO_LONG = 0.03


def twins(topic):
    """Each source once. The levels and the languages take turns."""
    for at, source in enumerate(sources_of(topic) * (6 if THOROUGH else 1)):
        level, lang = source.levels[-1 - at % len(source.levels)], LANGUAGES[at % len(LANGUAGES)]
        makers = (Maker(load_library().lexicon, lang, Presentation(plain=plain)) for plain in (False, True))
        yield [maker.make(source, level, at % 5, Random(at)) for maker in makers]


def substance(question):
    return question.id, question.key, [(one.formula, one.value) for one in question.options]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_asks_the_same_in_short_sentences_and_everyday_words(topic):
    pairs = list(twins(topic))
    texts = [one for pair in pairs for one in compared(*pair)]
    lengths = [length for one in texts for length in one.lengths]

    assert all(substance(standard) == substance(plain) for standard, plain in pairs)
    assert [one.plain for one in texts if one.hard_words] == []
    assert sum(length > LIMIT for length in lengths) <= MOST_TOO_LONG * len(lengths)
    assert {one.kind for one in texts if one.plain != one.standard} >= {"hint", "feedback", "solution"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_lesson_is_in_short_sentences_and_everyday_words(lang):
    texts = {heading.id: lesson_texts(heading, lang) for heading in headings()}

    assert [one.plain for own in texts.values() for one in own if one.hard_words] == []
    assert [one.plain for own in texts.values() for one in own if max(one.lengths, default=0) > LIMIT] == []
    assert [name for name, own in texts.items() if all(one.plain == one.standard for one in own)] == []


def test_a_lesson_and_the_rules_sheet_follow_the_setting():
    lesson = prepared(heading_of("if-then"), "it", Presentation(plain=True))
    standard, plain = (
        " ".join(rule for _, rule in rules_on("conditionals", "it", one)) for one in (False, True)
    )

    assert "conseguenza" in standard and "conseguenza" not in plain
    assert lesson.rules[0] in plain
    assert lesson.steps[-1].question.plain


def test_an_english_sentence_that_goes_on_from_another_keeps_its_subject():
    texts = [
        one.plain
        for topic in ("conditionals", "syllogisms")
        for pair in twins(topic)
        for one in compared(*pair)
    ]

    assert any("So that person" in one or "Then that person" in one for one in texts)
    assert [one for one in texts if re.search(r"\b(Then|So|Also,) (is|does|has) ", one)] == []


def test_plain_wording_wins_only_when_it_is_asked_for():
    standard, plain = Messages("it"), Messages("it", plain=True)

    assert standard("proofs.name.modus-ponens") == "Modus ponens"
    assert plain("proofs.name.modus-ponens") == "Regola in avanti"
    assert plain("ui.name") == standard("ui.name")


@pytest.mark.parametrize(
    ("clauses", "standard", "plain"),
    [
        (["piove", "", "è tardi"], "piove; è tardi", "piove. È tardi"),
        (["piove", "«sì» basta"], "piove; «sì» basta", "piove. «Sì» basta"),
        (["4 + 5 = 9", "9 + 1 = 10"], "4 + 5 = 9; 9 + 1 = 10", "4 + 5 = 9. Poi 9 + 1 = 10"),
    ],
)
def test_clauses_get_a_sentence_each(clauses, standard, plain):
    assert in_turn(clauses, Messages("it")) == standard
    assert in_turn(clauses, Messages("it", plain=True)) == plain


def test_the_measure_ends_a_sentence_only_at_a_stop_and_counts_a_quotation_once():
    text = "Usa il modus ponens: 2 + 3 = 5; poi leggi «se piove. Allora esci». Fatto?\nA B C"

    assert [length_of(one) for one in sentences_in(text)] == [10, 1]
    assert hard_words_in(text, "it") == ["modus", "ponens"]
