"""What holds for every form: the shape of a question, its two languages, and a key that cannot be guessed."""

import json
import os
import re
import subprocess
import sys
from collections import Counter

import pytest

from tests.blocks import blocks_of
from tests.questions.puzzles.reading import ALPHABET, mistakes_told, sentences_for
from tests.questions.puzzles.values.sample import FEW, FORMS, TOPICS, forms_of, key_of, made_by, of_topic
from tutor.base.messages import Messages
from tutor.explain.mistake_names import mistake_name
from tutor.model.selection import LEVELS, Selection
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream
from tutor.store.question_json import VERSION, decode, encode

NUMERAL = re.compile(r"\d+(?:[.,:/]\d+)*")
every_form = pytest.mark.parametrize("form", FORMS, ids=lambda form: form.id)
every_topic = pytest.mark.parametrize("topic", TOPICS)


def logic(question):
    options = [(one.correct, one.value, one.mistake, one.picture) for one in question.options]
    return question.id, options


def digits_in(text):
    """The two languages write 1.250,5 and 1,250.5."""
    return sorted(re.sub(r"[.,]", "", numeral) for numeral in NUMERAL.findall(text))


def sentences(question):
    yield question.text
    yield from (one.text for one in (*question.hints, *question.solution))
    for option in question.options:
        yield from (option.text, option.feedback.text, option.feedback.details_text, option.ruled_out)


@every_topic
def test_there_are_four_forms_and_three_at_each_level(topic):
    assert len(forms_of(topic)) >= 4
    assert all(sum(level in form.levels for form in forms_of(topic)) >= 3 for level in LEVELS)


@every_form
@pytest.mark.parametrize(("lang", "options"), [("it", 5), ("en", 3)])
def test_every_option_is_explained(form, lang, options):
    say = Messages(lang)
    for number, question in enumerate(made_by(form, lang, FEW, options)):
        assert question.ask == "value" and len(question.hints) == 2 and question.solution
        assert len({option.text for option in question.options}) == options
        assert [at for at, one in enumerate(question.options) if one.correct] == [
            number // len(form.levels) % options
        ]
        for letter, option in zip("ABCDE", question.options, strict=False):
            feedback = option.feedback
            assert feedback.scenario is None
            assert not option.correct or (blocks_of(feedback).pictures and blocks_of(feedback).description)
            assert feedback.reason
            assert feedback.headline.startswith(say("feedback.right", headline="")) == option.correct
            assert option.ruled_out.startswith(say("hints.rule_out", letter=letter)) != option.correct
            assert option.value == (int(option.text) if option.text.isdigit() else None)
            # A mistake that has a sentence is told once, in whichever layer; no other is told.
            assert mistakes_told(feedback, form.topic, lang) == sentences_for(option.mistake, lang)
            assert not option.mistake or mistake_name(option.mistake, say) != option.mistake


@every_form
def test_the_language_and_plain_wording_change_only_the_words(form):
    italian, plain = made_by(form, "it", FEW), made_by(form, "it", FEW, plain=True)
    for one, simple, english in zip(italian, plain, made_by(form), strict=False):
        assert logic(one) == logic(simple) == logic(english)
        assert digits_in(one.text) == digits_in(english.text)
        assert re.findall(r"\b[A-Z]\b(?=,)", one.text) == re.findall(r"\b[A-Z]\b(?=,)", english.text)


@every_topic
def test_plain_wording_has_shorter_lines(topic):
    def longest_lines(plain):
        questions = (
            question for form in forms_of(topic) for question in made_by(form, "it", FEW, plain=plain)
        )
        return sum(len(question.stem) + len(question.passages[0].lead) for question in questions)

    assert longest_lines(plain=True) < 0.9 * longest_lines(plain=False)


@every_form
def test_the_italian_has_no_slips_of_assembly(form):
    slips = re.compile(
        r"[{}'|]|  | [,.;:]|\.\.|\b(?:il|del|al|dal) (?:1|8|11|80)\b|\b(?:alle|le|dalle) 1:"
        r"|(?<![\d,×÷+−] )(?<![\d,])\b1 "
        r"(?:anni|giorni|minuti|ore|parti|partite|persone|volte|posti|squadre|euro)\b"
        r"|\b(?:di|a|da|in|su) (?:il|lo|la|i|gli|le)\b|\ba [aA]|\be [eE]"
    )
    for question in made_by(form, "it", FEW):
        assert [found[0] for text in sentences(question) for found in slips.finditer(text)] == [], (
            question.text
        )


@every_form
def test_no_hint_or_wrong_feedback_states_the_key(form):
    for question in [*made_by(form), *made_by(form, "it", FEW)]:
        key = key_of(question)
        wrong = [option for option in question.options if not option.correct]
        if numeral := re.fullmatch(rf"({NUMERAL.pattern})(?:°|(?: [a-z]+){{0,2}})", key.text):
            told = [hint.text for hint in question.hints] + [
                one.feedback.text + one.ruled_out for one in wrong
            ]
            given = NUMERAL.findall(question.text)
            assert numeral[1] in given or numeral[1] not in NUMERAL.findall(" ".join(told)), question.text
        elif not re.search(rf"\b{key.text}\b", question.text):
            told = [hint.text for hint in question.hints] + [
                re.sub(rf"\b{one.text}\b", "", text)
                for one in wrong
                for text in (
                    one.feedback.text,
                    blocks_of(one.feedback).lead,
                    one.ruled_out.partition(". ")[2],
                )
            ]
            # A letter that opens a sentence may be a word: "A line", "I conti".
            told = re.sub(
                r"(^|[.-] )[AI] (?=[a-z])", "", ALPHABET.sub("", "\n".join(told)), flags=re.MULTILINE
            )
            assert not re.search(rf"\b{key.text}\b", told), question.text


def roundness(option):
    return sum(option.value % grain == 0 for grain in (2, 5, 10, 10, 50, 100))


def odd_one_out(options):
    kinds = [roundness(option) for option in options]
    return [-kinds.count(kind) for kind in kinds]


GUESSES = {
    "longest": lambda options: [len(option.text) for option in options],
    "shortest": lambda options: [-len(option.text) for option in options],
}
GUESSES_AT_NUMBERS = {
    "roundest": lambda options: [roundness(option) for option in options],
    "least round": lambda options: [-roundness(option) for option in options],
    "odd one out": odd_one_out,
    "middle": lambda options: [one.value == sorted(o.value for o in options)[2] for one in options],
}


def success(questions, scores_of):
    total = 0
    for question in questions:
        scores = scores_of(question.options)
        total += (scores[question.key] == max(scores)) / scores.count(max(scores))
    return total / len(questions)


@every_topic
def test_no_trick_does_much_better_than_chance(topic):
    questions = of_topic(topic)
    numeric = [question for question in questions if all(o.value is not None for o in question.options)]
    rates = {name: success(questions, guess) for name, guess in GUESSES.items()}
    rates |= {name: success(numeric, guess) for name, guess in GUESSES_AT_NUMBERS.items() if numeric}
    assert max(rates.values()) < 0.26, rates


@pytest.mark.parametrize(
    ("topic", "least"), [("counting", 0.65), ("arithmetic", 0.5), ("sequences", 0.4), ("figures", 0.6)]
)
def test_most_wrong_options_name_their_mistake(topic, least):
    wrong = [
        one
        for question in of_topic(topic)
        if question.level < 3
        for one in question.options
        if not one.correct
    ]
    assert sum(bool(option.mistake) for option in wrong) > least * len(wrong)


@every_topic
@pytest.mark.parametrize("level", LEVELS)
def test_an_hour_of_practice_repeats_nothing_and_spreads_the_key(topic, level):
    selection = Selection(template=f"family-{topic}", level=level, count=60, seed=level)
    questions = list(question_stream(load_library(), selection, "it"))
    assert (
        len({question.id for question in questions}) == len({question.text for question in questions}) == 60
    )
    assert set(Counter(question.key for question in questions).values()) == {12}


@every_form
def test_a_question_survives_the_store(form):
    for question in made_by(form, "it", FEW)[:9]:
        assert decode(VERSION, encode(question)) == question


def test_the_hash_seed_changes_nothing():
    script = (
        "import json; from tests.questions.puzzles.values.sample import FEW, FORMS, made_by;"
        "print(json.dumps([repr(question) for form in FORMS for question in made_by(form, count=2)]))"
    )
    runs = [
        subprocess.run(
            [sys.executable, "-c", script],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        )
        for seed in "12"
    ]
    assert json.loads(runs[0].stdout) == json.loads(runs[1].stdout)
