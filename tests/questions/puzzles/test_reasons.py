"""What every puzzle's explanations owe the student: right sums, the right side, and nothing given away."""

import re
import unicodedata
from fractions import Fraction

import pytest

from tests.questions.puzzles.clues import sampling
from tests.questions.puzzles.reading import ALPHABET, SUM, Reader, each_language, numbers_in, value_of
from tests.questions.puzzles.values import sample
from tutor.base.messages import Messages
from tutor.model.feedback import Stages
from tutor.model.question import LETTERS

NOTE = re.compile(r" \((?:[^()]*[a-z]{2}[^()]*|(?:l’)?[\d.,]+%)\)")  # "5 (first digit) × 4", "72 (80%) ÷ 4"
WITHOUT_SUMS = ("ordering", "grids", "words")
POWER = re.compile(r"(\d)([⁴⁵⁶⁷])")
each_topic = pytest.mark.parametrize("topic", [*sampling.TOPICS, *sample.TOPICS])


def spelt_out(text):
    """A product of prime powers, in the signs that the reader of sums knows."""
    text = POWER.sub(lambda found: " × ".join(found[1] * unicodedata.digit(found[2])), text)
    return re.sub(r"(?<=[\d²³])·(?=\d)", " × ", text)


def questions(topic, lang):
    return sampling.sample(topic, lang) if topic in sampling.TOPICS else sample.of_topic(topic, lang)


def everything_said(question):
    yield from (hint.text for hint in question.hints)
    yield Stages(question.solution).text
    for option in question.options:
        yield from (option.feedback.text, option.feedback.details_text, option.ruled_out)


def test_a_sum_is_read_as_at_school():
    assert value_of("2 + 3 × (7 − 2) ÷ 4") == value_of("5,75") == value_of("5.75)") == Fraction(23, 4)
    assert value_of("40 × 25%") == value_of("3² + 1") == value_of("−2 + 3x", 4) == 10


@each_language
@pytest.mark.parametrize("topic", [topic for topic in ("sets", *sample.TOPICS) if topic not in WITHOUT_SUMS])
def test_every_equation_is_right(topic, lang):
    about = Messages(lang)("values.about", number="")
    equation = re.compile(rf"(?<![\d:.,])({SUM}(?: = {SUM})*) = ({SUM})")
    thousands = re.compile(rf"(?<=\d)[{Messages(lang)('values.thousands')}](?=\d{{3}}\b)")
    checked = 0
    for question in questions(topic, lang):
        key = (numbers_in(question.options[question.key].text) or [None])[0]
        for text in {spelt_out(thousands.sub("", NOTE.sub("", text))) for text in everything_said(question)}:
            is_rounded, text = re.search(rf"{about}\d", text), re.sub(rf"{about}(?=\d)", "", text)
            for sides, result in equation.findall(text):
                for side in sides.split(" = "):
                    error = abs(value_of(side, key) - value_of(result, key))
                    assert error <= (Fraction(1, 100) if is_rounded else 0), text
                    checked += 1
            assert " = " not in equation.sub("", text), text  # none is passed over
    assert checked > len(questions(topic, lang)) / 20


@each_language
@pytest.mark.parametrize("topic", WITHOUT_SUMS)
def test_the_other_topics_have_no_equation_to_check(topic, lang):
    said = (text for question in questions(topic, lang) for text in everything_said(question))
    assert not any(re.search(r"(?<!\b[XY] )=", text) for text in said)  # "X = calm" names an option


@each_language
@pytest.mark.parametrize(
    ("topic", "reader", "value", "working"),
    [
        ("sets", Reader("sets", "slip.sum slip.subtotals", amount=r"\d+%?", sum=SUM), "amount", "sum"),
        ("counting", Reader("counting", "comes_from", working=SUM), "amount", "working"),
        ("arithmetic", Reader("arithmetic", "comes_from", working=SUM), "amount", "working"),
    ],
    ids=["sets", "counting", "arithmetic"],
)
def test_the_sum_that_a_wrong_value_is_said_to_come_from_gives_it(topic, reader, value, working, lang):
    checked = 0
    for question in questions(topic, lang):
        for option in question.options:
            for said in reader.search(option.feedback.reason, lang):
                assert re.match(r"\d+%?", option.text)[0] == said[value], option.feedback.reason
                assert value_of(said[working]) == value_of(said[value]), option.feedback.reason
                checked += 1
    assert checked > 80


TOO_LARGE = {
    "counting": {
        **{"draws.too_many": True, "pigeonholes.*too_many": True},
        **{"draws.too_few": False, "pigeonholes.*too_few": False},
    },
}


def size_of(option):
    """A time counts in minutes."""
    return sum(part * 60**at for at, part in enumerate(reversed(numbers_in(option.text))))


@each_language
@pytest.mark.parametrize("topic", TOO_LARGE)
def test_a_value_that_is_called_too_large_or_too_small_is_so(topic, lang):
    for names, is_too_large in TOO_LARGE[topic].items():
        reader, seen = Reader(topic, names, value=r"\d+", amount=r"\d+%?"), 0
        for question in questions(topic, lang):
            for option in question.options:
                for said in reader.search(option.feedback.reason, lang):
                    excess = size_of(option) - size_of(question.options[question.key])
                    assert excess and (excess > 0) == is_too_large, option.feedback.reason
                    assert option.text.startswith(said.slots.get("value") or said["amount"])
                    seen += 1
        assert seen, names


RULES = {
    "sequences": Reader("sequences", "*rule", **dict.fromkeys(("tail", "steps", "others", "owns"), r"[^.]*")),
    "figures": Reader("figures", "rule.* numbers.rule.*", each=r"[^.;]+"),
}


@each_language
@pytest.mark.parametrize("topic", RULES)
def test_the_rule_is_in_the_solution_and_not_in_what_a_wrong_option_shows_at_once(topic, lang):
    for question in questions(topic, lang)[::3]:
        if question.template == "figures-shapes":  # which has a count, and no rule
            continue
        assert RULES[topic].search(question.solution_text, lang, closed=False), question.solution_text
        for option in sampling.wrong_options(question):
            assert not RULES[topic].search(f"{option.feedback.text}\n{option.ruled_out}", lang, closed=False)


def strange_letters(text, question, own=""):
    """Capitals that stand for something, leaving out "A", "E" and "I" where they open a sentence."""
    letters = re.findall(
        r"(?<![\w’])[A-Z](?![\w’])", re.sub(r"(^|[.?] )[AEI] (?=[a-z\d])", " ", ALPHABET.sub("", text))
    )
    shown = " ".join([question.text, *(option.text for option in question.options), own])
    return set(letters) - set(re.findall(r"\b[A-Z]\b", shown)) - set("".join(re.findall(r"[A-Z]{3,}", shown)))


@each_language
@each_topic
def test_ruling_an_option_out_cites_no_letter_that_is_not_on_screen(topic, lang):
    for question in questions(topic, lang):
        for letter, option in zip(LETTERS, question.options, strict=False):
            assert not strange_letters(option.ruled_out, question, letter), option.ruled_out


@each_language
@each_topic
def test_the_first_two_hints_cite_no_letter_that_is_not_on_screen(topic, lang):
    for question in questions(topic, lang):
        for hint in question.hints:
            assert not strange_letters(hint.text, question), hint.text
