"""A search through rules with small parameters, written apart from the library, must find the key alone."""

import re
from itertools import pairwise, product
from string import ascii_uppercase

import pytest

from tests.questions.puzzles.reading import Reader, each_language, numbers_in, pictures_in
from tests.questions.puzzles.values.checking import assert_brief
from tests.questions.puzzles.values.sample import FEW, by_name, forms_of, made_by, of_topic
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
    """A letter is its place in the alphabet that the question names."""
    lacking = "JKWXY" if re.search("Italian|italiano", question.text) else ""
    alphabet = [letter for letter in ascii_uppercase if letter not in lacking]
    return [int(part) if part.isdigit() else alphabet.index(part) + 1 for part in re.findall(r"\w+", term)]


def row_of(question):
    return question.stem.split("; ")


def completed(question, option):
    """The strands of the row with the option in its gaps, each term with whether it was missing."""
    filling = iter(option.text.split("; "))
    row = [(next(filling) if term == "?" else term, term == "?") for term in row_of(question)]
    pieces = [(piece, missing) for term, missing in row for piece in term.split()]
    strands = ([one for one in pieces if one[0].isdigit() == is_number] for is_number in (True, False))
    return [[(*parts(question, piece), missing) for piece, missing in strand] for strand in strands if strand]


def follows_a_rule(strand):
    """From its first gap on, or at its end if the gap is inside."""
    terms, first = [term for term, _ in strand], [missing for _, missing in strand].index(True)
    start = first if strand[-1][1] else len(terms) - 1
    return all(next_terms(terms[:at]) == {terms[at]} for at in range(start, len(terms)))


@pytest.mark.parametrize(**by_name("sequences"))
def test_every_rule_that_fits_leads_to_the_key_and_to_no_other_option(form):
    for question in made_by(form, count=25):
        for option in question.options:
            assert all(map(follows_a_rule, completed(question, option))) == option.correct, question.text


def test_only_plain_wording_and_hints_spell_the_alphabet_out():
    [form] = (one for one in forms_of("sequences") if one.name == "letters")
    for exam, plain in zip(made_by(form, "it", FEW), made_by(form, "it", FEW, plain=True), strict=True):
        spelt = "H I L M" if "italiano" in exam.text else "H I J K L M"
        assert spelt in plain.text and spelt in exam.hints[0].text and "A B C" not in exam.text


@pytest.mark.parametrize("name", ["letters", "pairs", "mixed"])
def test_a_key_with_a_letter_is_told_apart_from_its_option(name):
    [form] = (one for one in forms_of("sequences") if one.name == name)
    for question in made_by(form, count=FEW):
        key = question.options[question.key]
        told = f"The sequence needs {key.text} (answer {'ABCDE'[question.key]})."
        assert key.feedback.headline.endswith(told) and question.solution[-1].text.endswith(told)
        assert "The answer is" not in question.solution_text
        assert ("Italian" in question.text) == ("no J, K, W, X or Y" in question.text)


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
            [steps] = ([term.step for term in one.terms if term.step not in ("", "?")] for one in pictures)
            assert len(steps) <= (2 if form.name == "gapped" else 1)  # those that touch the option


TERM = r"\w+(?: \(\d+\))?"
STEPS = Reader(
    "sequences",
    "last_step same_step",
    joined={
        "fails.en": "From {before} to {value} the step would be {step}",
        "fails.it": "Da {before} a {value} il passo sarebbe {step}",
    },
    step=r"[×÷+−]\d+(?: [+−]\d+)?",
    **dict.fromkeys(("before", "value", "earlier"), TERM),
)
MULTIPLES = Reader("sequences", "breach.no_factor gapped.no_factor")


@each_language
def test_the_step_that_a_reason_names_leads_to_the_option(lang):
    steps = multiples = 0
    for question in of_topic("sequences", lang):
        given = question.stem.replace(";", "").split()
        for option in question.options:
            own = option.text.replace(";", "").split()
            for said in STEPS.search(option.feedback.reason, lang, closed=False):
                before, value = (parts(question, said[name]) for name in ("before", "value"))
                assert len({*before}) == len({*value}) == 1  # a letter's place is the one that is given
                assert said["before"].split()[0] in given + own and said["value"].split()[0] in own
                assert after(before[0], said["step"]) == value[0], option.feedback.reason
                steps += 1
            for said in MULTIPLES.search(option.feedback.reason, lang):
                terms = [int(term) for term in given if term.isdigit()]
                assert "?" in given[:-2] or all(max(pair) % min(pair) == 0 for pair in pairwise(terms))
                smaller, larger = sorted((int(said["before"]), int(said["value"])))
                assert larger % smaller or larger // smaller != max(terms[:2]) // min(terms[:2])
                multiples += 1
    assert steps > 300 and multiples > 10


MOVE = r"[×÷+−]\d+(?: [+−]\d+)?"
BREACHES = Reader("sequences", "breach.*", check=r"[\d +=]+", **dict.fromkeys(("last", "step"), MOVE))


def claims_about(terms, value, said):
    """By each message's name, whether what it says is so."""
    steps = [after - before for before, after in pairwise(terms)]
    changes = [abs(after) - abs(before) for before, after in pairwise(steps)]
    step, (earlier, before) = value - terms[-1], terms[-2:]
    change, slots = abs(step) - abs(steps[-1]), {name: numbers_in(one) for name, one in said.slots.items()}
    [by] = slots.get("by", [0])
    factors = [max(pair) / (min(pair) or 1) for pair in pairwise([*terms, value])]
    operations = [lambda x, a=a, b=b: x + b - a for a, b in pairwise(terms) if steps.count(b - a) > 1]
    operations += [lambda x, a=a, b=b: x * b / a for a, b in pairwise(terms) if factors[:-1].count(b / a) > 1]
    offset = terms[-1] - round(terms[-1] ** (1 / 3)) ** 3
    alternates, is_cube = all(one % 2 for one in steps), value - offset in [n**3 for n in range(20)]
    return {
        "standing": lambda: not step and all(steps),
        "numbers.rising": lambda: min(steps) > 0 > step,
        "numbers.falling": lambda: max(steps) < 0 < step,
        "both_even": lambda: alternates and before % 2 == value % 2 == 0,
        "both_odd": lambda: alternates and before % 2 == value % 2 == 1,
        "leap": lambda: step > 2 * steps[-1],
        "power": lambda: not offset and not is_cube,
        "near_power": lambda: offset and not is_cube,
        "only_multiplied": lambda: slots["got"] == [earlier * value / before] != [before],
        "other_row": lambda: {value} == next_terms([*terms[1 - len(terms) % 2 :: 2]]),
        "from_the_latest": lambda: step == terms[-2] - terms[-4] or value / before == terms[-2] / terms[-4],
        "other_step": lambda: (
            after(earlier, said["step"]) == value and after(terms[-3], said["step"]) == before
        ),
        "apart.rising": lambda: terms[-4] < earlier > value,
        "apart.falling": lambda: terms[-4] > earlier < value,
        "apart.unequal": lambda: value - earlier != earlier - terms[-4] == terms[-4] - terms[-6],
        "apart.no_difference": lambda: earlier == 2 * terms[-4] and value != 2 * earlier,
        "misadded": lambda: earlier + before == value and slots["check"][-1] != before,
        "doubled": lambda: value == 2 * before != 4 * earlier,
        "over_double": lambda: value > 2 * before and before < 2 * earlier,
        "slowing": lambda: steps[-3] < steps[-2] < steps[-1] >= step,
        "no_term": lambda: set(steps[-3:]) <= set(terms) and step not in terms,
        "together": lambda: before == sum(terms[-4:-1]) and value != sum(terms[-3:]),
        "other_factor": lambda: slots["got"] == [earlier * value / before] != [before],
        "numbers.never_seen": lambda: step not in steps,
        "out_of_turn": lambda: after(before, said["step"]) == value,
        "product_as_sum": lambda: steps.count(step) == 1,
        "no_operation": lambda: all(one(before) != value for one in operations),
        "same_again": lambda: (step == steps[-1] or factors[-1] == factors[-2]) and all(changes),
        "longer": lambda: change == by and change not in changes and min(changes) > 0,
        "shorter": lambda: change == -by and change not in changes and max(changes) < 0,
        "not_longer": lambda: change < 0 < min(changes),
        "not_shorter": lambda: change > 0 > max(changes),
        "too_sudden": lambda: change > max(9, *changes) and slots["steps"] == list(map(abs, steps[-3:])),
        "same_operation": lambda: factors[-3] == factors[-2] != factors[-1],
        "no_factor": lambda: factors[-1] % 1 and not any(one % 1 for one in factors[:-1]),
        "unlinked": lambda: step / steps[-1] != steps[-1] / steps[-2] == steps[-2] / steps[-3],
        "factor_changed": lambda: factors[-1] - factors[-2] != factors[1] - factors[0],
    }


@pytest.mark.parametrize("form", forms_of("sequences")[:8], ids=lambda form: form.name)
def test_what_a_wrong_term_is_said_to_break_holds_of_the_terms_and_not_of_it(form):
    seen = 0
    for question in made_by(form):
        terms = [int(term) for term in row_of(question)[:-1]]
        for option in question.options:
            for said in BREACHES.search(option.feedback.reason, "en"):
                claim = claims_about(terms, option.value, said)[said.name.removeprefix("breach.")]
                assert claim(), (terms, option.feedback.reason)
                seen += 1
    assert seen > 10


def test_steps_that_take_turns_never_just_go_back_and_forth():
    [form] = (one for one in forms_of("sequences") if one.name == "alternating")
    assert all(len(set(row_of(question)[:-1])) > 3 for question in made_by(form))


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
                assert option.text != row_of(question)[-2]


def test_a_sequence_with_two_ways_on_is_refused():
    require_one_way_on([3, 6, 12, 24, 48], 96)
    with pytest.raises(Redraw):
        require_one_way_on([2, 3, 5, 8], 13)  # or 12, by steps that grow by one


@pytest.mark.parametrize(**by_name("sequences"))
def test_explanations_are_brief(form):
    assert_brief(form)


def test_exact_squares_are_called_squares_and_a_skipped_power_is_written_out():
    [form], squares, skipped = (one for one in forms_of("sequences") if one.name == "powers"), 0, 0
    for question in made_by(form):
        if all(int(term) ** 0.5 % 1 == 0 for term in row_of(question)[:-1]):
            assert "squares" in question.options[question.key].feedback.reason
            squares += 1
        for option in question.options:
            written = re.findall(r"^Your answer, \d+, is (\d+)([²³])(.*?)\.", option.feedback.reason)
            for base, power, offset in written:
                assert after(int(base) ** (2 + (power == "³")), offset.replace(" ", "")) == option.value
                skipped += 1
    assert squares and skipped
