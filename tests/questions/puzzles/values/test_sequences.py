"""A search through rules with small parameters, written apart from the library, must find the key alone."""

import re
from itertools import pairwise, product

import pytest

from tests.questions.puzzles.reading import Reader, each_language, pictures_in
from tests.questions.puzzles.values.sample import by_name, key_of, made_by, of_topic
from tutor.questions.puzzles.sequences.rules import continuations, require_one_way_on
from tutor.questions.source import Redraw

SMALL = range(-15, 16)
OPERATIONS = [(1, plus) for plus in SMALL] + [(times, 0) for times in (2, 3, 4)]


def with_memory(terms):
    """Each rule gives a term from those before it, and says how many it needs."""
    rules = [(1, lambda t, a=a, b=b: a * t[-1] + b) for a, b in product((1, 2, 3, 4), SMALL)]
    rules += [(1, lambda t, a=a: t[-1] / a) for a in (2, 3, 4)]
    rules += [(1, lambda t, a=a: t[-1] * (len(t) + a)) for a in range(4)]
    rules += [(1, lambda t, a=a: t[-1] / (a - len(t) or 0.1)) for a in range(5, 9)]
    rules += [(2, lambda t, a=a: 2 * t[-1] - t[-2] + a) for a in SMALL]
    rules += [(2, lambda t, a=a: t[-1] + a * (t[-1] - t[-2])) for a in (2, 3)]
    rules += [(2, lambda t: t[-1] + t[-2]), (3, lambda t: sum(t[-3:]))]
    rules += [(0, lambda t, a=a, b=b: (len(t) + a) ** 3 + b) for a, b in product(range(6), (-1, 0, 1))]
    for needs, rule in rules:
        if len(terms) > needs + 1 and all(rule(terms[:at]) == terms[at] for at in range(needs, len(terms))):
            yield rule(terms)


def by_turns(terms):
    moves = list(pairwise(terms))
    for period in (2, 3):
        turns = [
            [(a, b) for a, b in OPERATIONS if all(a * x + b == y for x, y in moves[at::period])]
            for at in range(period)
        ]
        if len(moves) >= 2 * period and all(turns):
            yield from (a * terms[-1] + b for a, b in turns[len(moves) % period])


def interleaved(terms):
    strands = terms[len(terms) % 2 :: 2], terms[1 - len(terms) % 2 :: 2]
    own, other = (
        [(a, b) for a, b in OPERATIONS if all(a * x + b == y for x, y in pairwise(s))] for s in strands
    )
    if len(terms) > 5 and other:
        yield from (a * strands[0][-1] + b for a, b in own)


def next_terms(terms):
    return {*with_memory(terms), *by_turns(terms), *interleaved(terms)}


def parts(question, term):
    """A letter is its place in the alphabet that the question spells out."""
    stated = re.search(r"(\d+) letter[se] \(([A-Z ]+)\)", question.text)
    alphabet = stated[2].split() if stated else []
    assert not stated or len(alphabet) == int(stated[1])
    return [int(part) if part.isdigit() else alphabet.index(part) + 1 for part in term.split()]


@pytest.mark.parametrize(**by_name("sequences"))
def test_every_rule_that_fits_leads_to_the_key(form):
    for question in made_by(form):
        *given, _ = question.passages[0].lines[0].text.split(", ")
        strands = zip(*(parts(question, term) for term in given), strict=True)
        expected = [{part} for part in parts(question, key_of(question).text)]
        assert [next_terms(list(strand)) for strand in strands] == expected, question.text


def after(value, step):
    for sign, digits in re.findall(r"([×÷+−])(\d+)", step):
        n = int(digits)
        value = {"×": value * n, "÷": value / (n or 1), "+": value + n, "−": value - n}[sign]
    return value


@pytest.mark.parametrize(**by_name("sequences"))
def test_each_arrow_of_the_feedback_leads_to_its_term(form):
    for question in made_by(form, count=15):
        pictures = [stage.picture for stage in question.solution if stage.picture]
        for option in question.options:
            at_once = pictures_in(*option.feedback.blocks)
            pictures += pictures_in(*option.feedback.details) + at_once * option.correct
            for *_, before, last in (one.terms for one in at_once if one.terms[1:]):
                (value,) = parts(question, before.text)
                assert last.step == "?" or [after(value, last.step)] == parts(question, last.text)
        for before, term in (pair for picture in pictures for pair in pairwise(picture.terms)):
            (value,) = parts(question, before.text)
            assert [after(value, term.step)] == parts(question, term.text)


@pytest.mark.parametrize(**by_name("sequences"))
def test_a_wrong_option_is_drawn_without_the_earlier_steps(form):
    for question in made_by(form, count=15):
        for option in (one for one in question.options if not one.correct):
            pictures = pictures_in(*option.feedback.blocks)
            assert pictures and {term.step for one in pictures for term in one.terms[:-1]} <= {"", "?"}


STEPS = Reader("sequences", "fails out_of_turn last_step", step=r"[×÷+−\d ]+", before=r"\w+", value=r"\w+")
JUMPS = Reader("sequences", "fails_among_two fails_among_several", value=r"\w+")
MULTIPLES = Reader("sequences", "no_multiple")
PAIRS = Reader("sequences", "pairs.*.fails", term=r"\w \d+", letter=r"[+−]\d+", number=r"[×+−]\d+")


@each_language
def test_the_step_that_a_reason_names_leads_to_the_option(lang):
    steps = jumps = multiples = pairs = 0
    for question in of_topic("sequences", lang):
        *given, _ = question.passages[0].lines[0].text.split(", ")
        for option in question.options:
            for said in STEPS.search(option.feedback.reason, lang):
                (before,), value = parts(question, said["before"]), parts(question, said["value"])
                assert said["before"] in given[-2:] and said["value"] == option.text
                assert [after(before, said["step"])] == value, option.feedback.reason
                steps += 1
            for said in JUMPS.search(option.feedback.reason, lang):
                assert said["value"] == option.text and not option.correct
                jumps += 1
            for said in MULTIPLES.search(option.feedback.reason, lang):
                assert all(max(pair) % min(pair) == 0 for pair in pairwise(map(int, given)))
                assert {said["larger"], said["smaller"]} == {given[-1], option.text}
                assert int(said["larger"]) % int(said["smaller"]), option.feedback.reason
                multiples += 1
            for said in PAIRS.search(option.feedback.reason, lang):
                terms = (parts(question, text) for text in (given[-1], option.text, key_of(question).text))
                for part, before, value, right in zip(("letter", "number"), *terms, strict=True):
                    assert (value != right) == (part in said.slots), option.feedback.reason
                    assert value == right or after(before, said[part]) == value, option.feedback.reason
                pairs += 1
    assert steps > 100 and jumps > 20 and multiples > 10 and pairs > 50


@pytest.mark.parametrize(
    ("terms", "following"),
    [
        ([1, 2, 4, 7, 11], {16}),
        ([5, 7, 11, 13, 17], {19}),
        ([2, 5, 7, 12, 19, 31], {50}),
        ([3, 7, 15, 31, 63], {127}),
        ([1, 2, 4, 8, 16], {32, 23}),
        ([4, 90, 7, 80, 10, 70], {13}),
        ([3, 1, 40, 2, 9], set()),
    ],
)
def test_the_library_knows_the_usual_rules(terms, following):
    assert continuations(terms) == following


@pytest.mark.parametrize(**by_name("sequences"))
def test_repeating_the_last_term_is_not_called_a_wrong_factor(form):
    for question in made_by(form):
        for option in question.options:
            if option.mistake == "sequences.wrong-factor":
                assert option.text != question.passages[0].lines[0].text.split(", ")[-2]


def test_a_sequence_with_two_ways_on_is_refused():
    require_one_way_on([3, 6, 12, 24, 48], 96)
    with pytest.raises(Redraw):
        require_one_way_on([2, 3, 5, 8], 13)  # or 12, by steps that grow by one
