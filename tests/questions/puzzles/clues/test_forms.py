"""What every form owes to its spec, in all three topics."""

import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.blocks import blocks_of
from tests.questions.puzzles.clues.sampling import (
    TOPICS,
    cases,
    clue_texts,
    make,
    plain_sample,
    sample,
    wrong_options,
)
from tests.questions.puzzles.reading import Reader, each_language, mistakes_told, sentences_for
from tutor.base.messages import LANGUAGES, Messages
from tutor.explain.mistake_names import mistake_name
from tutor.logic.asp.programs import fitting, option_truths
from tutor.model.selection import LEVELS
from tutor.questions.kit.key import Disputed, solved_key
from tutor.questions.source import QuestionSpec
from tutor.store.question_json import VERSION, decode, encode

COUNTED = Reader("sets", "slip.counted slip.share slip.percentage")
SUMS = ("sets-notation", "sets-least-in-all")  # explained by a sum, with no diagram to check
each_topic = pytest.mark.parametrize("topic", TOPICS)


@each_topic
def test_there_are_five_forms_and_three_at_each_level(topic):
    assert len({form.id for form, _ in cases(topic)}) >= 5
    assert all(sum(its == level for _, its in cases(topic)) >= 3 for level in LEVELS)


@each_topic
def test_the_key_is_where_it_was_asked_for_and_the_options_differ(topic):
    for at, question in enumerate(sample(topic)):
        seed, count = at % 12, len(question.options)
        assert count == (5 if seed < 10 else 3) == len({option.text for option in question.options})
        assert [option.correct for option in question.options] == [
            one == seed % count for one in range(count)
        ]


@each_topic
def test_language_and_plain_words_change_no_logic(topic):
    for italian, english in zip(sample(topic, "it"), sample(topic), strict=True):
        assert (italian.id, italian.asp) == (english.id, english.asp)
        assert [one.mistake for one in italian.options] == [one.mistake for one in english.options]
    for case, plain in zip(cases(topic), plain_sample(topic, "en"), strict=True):
        assert plain.asp == make(*case, 10).asp


def test_plain_words_have_no_roundabout_comparison():
    roundabout = re.compile(r"not \w+ (before|further left|earlier)|not \w+er than|not have more")
    forms = [(form, level) for form, level in cases("ordering") if level > 1]
    assert any(roundabout.search(make(*case, seed).text) for case in forms for seed in range(3))
    assert not any(
        roundabout.search(make(*case, seed, plain=True).text) for case in forms for seed in range(3)
    )


def test_questions_do_not_depend_on_the_order_of_sets():
    script = (
        "from tests.questions.puzzles.clues.sampling import *; import json;"
        "from tutor.store.question_json import encode;"
        "print(json.dumps([encode(make(*case, 0)) for topic in TOPICS for case in cases(topic)]))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    output = subprocess.run(
        [sys.executable, "-c", script],
        env=environment,
        cwd=Path(__file__).parents[4],
        capture_output=True,
        check=True,
    )
    assert json.loads(output.stdout) == [encode(one) for topic in TOPICS for one in sample(topic)[::12]]


@each_topic
def test_every_option_is_explained_drawn_and_described(topic):
    for question in sample(topic):
        is_a_sum = question.template in SUMS
        assert len(question.hints) == 2 and (question.hints[0].labels or is_a_sum) and question.solution
        for letter, option in zip("ABCDE", question.options, strict=False):
            feedback = option.feedback
            assert feedback.reason and not feedback.scenario
            is_drawn = blocks_of(feedback).pictures and blocks_of(feedback).description
            assert is_drawn or (is_a_sum and not option.correct)
            # The reason for ruling out an option of a grid quotes the clues itself.
            assert blocks_of(feedback).checks or is_a_sum or (topic == "grids" and not option.correct)
            assert feedback.headline.startswith("Right!") == option.correct
            assert option.ruled_out.startswith(f"You can rule out answer {letter}") != option.correct
            told, due = mistakes_told(feedback, topic, "en"), sentences_for(option.mistake, "en")
            if question.template == "sets-certain-share":  # it works out the true share, and tells no slip
                due = []
            # A reason about sets may say what the value counts in place of the mistake.
            assert told == due or (not told and COUNTED.search(feedback.reason, "en"))


def key_sentence(question):
    key = question.options[question.key]
    if question.template in SUMS:
        return f"= {key.text}"
    if question.topic == "ordering":  # whose reason may have a list of steps under it
        return key.feedback.details[-1].checks[-1].text.removesuffix(".")
    if question.topic != "grids":
        return blocks_of(key.feedback).checks[-1].text.removesuffix(".")
    return key.text.removesuffix(".") if " " in key.text else key.text + question.stem[len("Who") : -1]


@each_language
@each_topic
def test_hints_and_wrong_options_do_not_state_the_key(topic, lang):
    for question in (*sample(topic, lang), *plain_sample(topic, lang)):
        texts = [hint.text for hint in question.hints]
        for one in wrong_options(question):
            texts += [one.feedback.text, one.feedback.details_text, one.ruled_out]
        # Either half of a clue with "if" may be the key.
        rules = [clue[1:-1] for clue in clue_texts(question) if re.match("If |Se ", clue)]
        told = re.sub("|".join(map(re.escape, rules)), "", "\n".join(texts))
        stated = re.search(
            rf"(?<!true that )(?<!vero che )(?<!\w){re.escape(key_sentence(question))}([.,:;]| \()",
            told,
            re.IGNORECASE,
        )
        assert question.template == "ordering-whole-order" or not stated, (question.text, told)


@pytest.mark.parametrize(("topic", "least"), [("ordering", 0.27), ("grids", 0.25), ("sets", 0.65)])
def test_the_wrong_options_that_a_misreading_leads_to_name_it(topic, least):
    mistakes = [
        one.mistake for question in sample(topic) if question.level < 3 for one in wrong_options(question)
    ]
    assert sum(map(bool, mistakes)) >= least * len(mistakes)
    for lang in LANGUAGES:
        assert all(mistake_name(one, Messages(lang)) != one for one in filter(None, mistakes))


@each_topic
@pytest.mark.parametrize("extreme", [min, max])
def test_length_does_not_give_the_key_away(topic, extreme):
    questions = [one for lang in LANGUAGES for one in sample(topic, lang) if len(one.options) == 5]
    won = 0
    for question in questions:
        lengths = [len(option.text) for option in question.options]
        won += (lengths[question.key] == extreme(lengths)) / lengths.count(extreme(lengths))
    assert won / len(questions) <= 0.3


@each_topic
def test_the_italian_has_none_of_the_usual_faults(topic):
    faults = re.compile(
        r"\b(a|di|da|in|su) (il|lo|la|i|gli|le|l’)\b|\ba [aA]|\be [eE]"
        r"|\b[Ii]l (8\d?|11?)%|['{}]|  |\.\.| [,.]"
    )
    for question in sample(topic, "it"):
        texts = [question.text, *(hint.text for hint in question.hints)]
        texts += [stage.text for stage in question.solution]
        for one in question.options:
            texts += [one.text, one.feedback.text, one.feedback.details_text, one.ruled_out]
        assert [found[0] for text in texts if (found := faults.search(text))] == [], question.text


@each_topic
def test_a_question_survives_the_store(topic):
    for question in sample(topic)[::12]:
        assert decode(VERSION, encode(question)) == question


def test_each_way_of_asking_reads_the_models_as_it_should():
    truths = option_truths("{ rain }. opt(a). opt(b) :- rain.", 3)
    asks = ("follows", "not-follows", "possible", "impossible")
    assert [fitting(ask, truths) for ask in asks] == [[0], [1, 2], [0, 1], [2]]
    assert [fitting(ask, option_truths("opt(a). :- opt(a).", 3)) for ask in asks] == [[]] * 4


def test_a_key_that_clingo_does_not_find_is_refused():
    spec = QuestionSpec(1, "ABC", 0, Random(0), Messages("en"), None, None, None)
    assert solved_key(spec, "{ rain }. opt(a).", "follows") == 0
    for asked, program, one_model in (
        (replace(spec, key_at=1), "opt(a).", False),
        (spec, "opt(a; b).", False),
        (spec, "{ rain }. opt(a).", True),
    ):
        with pytest.raises(Disputed):
            solved_key(asked, program, "follows", one_model=one_model)
