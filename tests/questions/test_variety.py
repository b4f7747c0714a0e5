import re
from collections import Counter
from itertools import combinations, pairwise

import pytest

from benchmarks.questions import of_the_formula_topics, shape_of
from tests.questions.sample import questions, six_hundred
from tutor.model.selection import LEVELS, Selection
from tutor.questions.library import load_library
from tutor.questions.topics import FORMULA_TOPICS
from tutor.wording.people import look_alike


def test_there_are_many_logical_shapes():
    assert len({shape_of(question) for question in six_hundred()}) >= 200


def test_a_shape_ignores_names_and_order():
    assert (
        len({shape_of(question) for question in questions(template="two-neighbours", count=8, seed=1)}) == 1
    )


def test_the_key_favours_no_position():
    keys = Counter(question.key for question in six_hundred())
    assert all(90 <= keys[position] <= 150 for position in range(5))


def test_every_topic_level_and_kind_of_question_comes_up():
    sample = six_hundred()
    assert {(q.topic, q.level) for q in sample} == {
        (topic, level) for topic in FORMULA_TOPICS for level in LEVELS
    }
    assert len({question.ask for question in sample}) == 9
    assert any(option.formula.startswith("◇") for q in sample if q.ask == "follows" for option in q.options)
    assert any(question.statement and question.statement.startswith("¬¬¬") for question in sample)


def test_none_of_the_others_stays_last_and_is_sometimes_the_key():
    places = [(at, o.correct) for q in six_hundred() for at, o in enumerate(q.options) if o.formula == "none"]
    assert {at for at, _ in places} == {4}
    assert 0.1 < sum(correct for _, correct in places) / len(places) < 0.45


def test_each_topic_has_stories_at_each_level():
    stories = load_library().templates
    assert len(stories) >= 36
    assert len({(story.topic, story.levels) for story in stories}) == len(FORMULA_TOPICS) * len(LEVELS)


def test_an_hour_of_one_topic_repeats_no_question_and_no_story():
    hour = questions(topic="negation", level=1, count=60, seed=5)
    stories = [question.template for question in hour if not question.template.startswith("family")]
    assert len({question.id for question in hour}) == 60
    assert len(stories) == len(set(stories)) > 0


def test_no_two_names_in_a_question_look_alike():
    assert look_alike("Mario", "Maria") and look_alike("Alberto", "Roberto")
    names = re.compile("|".join(rf"\b{person.name}\b" for person in load_library().lexicon.people))
    for question in six_hundred():
        found = set(
            names.findall(question.text + " ".join(option.feedback.text for option in question.options))
        )
        assert not any(look_alike(*pair) for pair in combinations(found, 2))


def test_a_seed_gives_the_same_logic_in_both_languages_whatever_the_count():
    def logic(sample):
        return [
            (q.id, q.template, [(o.formula, o.correct, o.feedback.scenario) for o in q.options])
            for q in sample
        ]

    assert logic(of_the_formula_topics(Selection(count=40, seed=2024), "en")) == logic(six_hundred("it")[:40])


@pytest.mark.parametrize("lang", ["it", "en"])
def test_no_text_shows_the_machinery(lang):
    for question in six_hundred(lang):
        for text in (
            question.text,
            *(f"{option.text}\n{option.feedback.text}" for option in question.options),
            question.solution_text,
        ):
            assert not re.search(r"[{}¬∀∃∧∨]|\S  | [,.;]|\.\.|\bp\d\b|\b(\w+) \1\b", text), text
            assert lang == "en" or not re.search(
                r"\be [eèE]|\ba [aA]|'|\b(di|da|a|in) (il|i|gli|la)\b", text
            ), text


@pytest.mark.parametrize("topic", ["sets", "counting", "arithmetic", "sequences"])
def test_a_form_of_puzzle_does_not_come_twice_running(topic):
    forms = [question.template for question in questions(topic=topic, level=1, count=12, seed=2612)]
    assert all(one != other for one, other in pairwise(forms))
