"""Keys and pictures are checked against a reading of the English text that shares no code with the tutor."""

import re
from itertools import permutations

import pytest

from tests.blocks import blocks_of
from tests.questions.puzzles.clues.sampling import clue_texts, fitting, sample, wrong_options
from tutor.logic.asp.programs import option_truths
from tutor.model.clue_pictures import RoundTables
from tutor.wording.lexicon import load_lexicon

NAMES = {person.name for person in load_lexicon().people}
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]
ORDINALS = ["first", "second", "third", "fourth", "fifth"]


def names_in(text):
    return [word for word in re.findall(r"\w+", text) if word in NAMES]


def read(text, ring):
    """A sentence, as a test of an order. At a table, each person has the next on their left."""
    if rule := re.fullmatch(r"If (.*), then (.*)", text):
        condition, consequence = (read(part, ring) for part in rule.groups())
        return lambda order: not condition(order) or consequence(order)
    names = names_in(text)
    if text == ", ".join(names):
        return lambda order: list(order) == names
    meaning, denied = meaning_of(text, ring), bool(re.search(r"\b(not|neither)\b", text))
    return lambda order: meaning(len(order), *map(order.index, names)) != denied


def meaning_of(text, ring):
    def touching(size, a, b):
        return abs(a - b) == 1 or (ring and abs(a - b) == size - 1)

    seats = 2 if "second seat" in text else 1
    meanings = {
        r"’s left": lambda size, a, b: a == (b + seats) % size,
        r"’s right": lambda size, a, b: a == (b - seats) % size,
        r"opposite": lambda size, a, b: 2 * abs(a - b) == size,
        r"next to|consecutive": lambda size, a, *others: all(touching(size, a, b) for b in others),
        r"xactly one": lambda size, a, b: abs(a - b) == 2,
        r"xactly two": lambda size, a, b: abs(a - b) == 3,
        r"immediately (before|to the left)|the day before": lambda size, a, b: a == b - 1,
        r"immediately (after|to the right)|the day after": lambda size, a, b: a == b + 1,
        r"before|earlier|further left|taller|older|faster|more|heavier": lambda size, a, b: a < b,
        r"after|later|further right|shorter|younger|slower|fewer|lighter": lambda size, a, b: a > b,
        r"\bend\b|outer|first nor last": lambda size, a: a in (0, size - 1),
        r"tallest|oldest|fastest|highest|largest|heaviest": lambda size, a: a == 0,
        r"\blast|shortest|youngest|slowest|lowest|smallest|lightest": lambda size, a: a == size - 1,
    }
    for pattern, meaning in meanings.items():
        if re.search(pattern, text):
            return meaning
    [place] = (at for words in (DAYS, ORDINALS, "123456") for at, word in enumerate(words) if word in text)
    return lambda size, a: a == place


def is_ring(question):
    return "round table" in question.text


def scenarios(question):
    clues = [read(text, is_ring(question)) for text in clue_texts(question)]
    orders = permutations(names_in(question.passages[0].lead))
    return [order for order in orders if all(clue(order) for clue in clues)]


def options(question):
    """A name or a day is read together with the question."""
    context = f" {question.stem}" if question.template == "ordering-timetable" else ""
    return [read(option.text + context, is_ring(question)) for option in question.options]


def test_the_text_has_one_answer_and_the_program_the_same_scenarios():
    for question in sample("ordering"):
        orders, claims = scenarios(question), options(question)
        assert fitting(question.ask, orders, claims) == [question.key], question.text
        if is_ring(question):
            orders = [order for order in orders if order[0] == min(order)]
        truths = sorted(tuple(claim(order) for claim in claims) for order in orders)
        assert option_truths(question.asp, len(claims)) == truths


def completions(question, picture, case):
    everyone = permutations(names_in(question.passages[0].lead))
    if isinstance(picture, RoundTables) or picture.places:
        return [one for one in everyone if all(name in ("", one[at]) for at, name in enumerate(case))]
    return [one for one in everyone if tuple(name for name in one if name in case) == case]


def test_every_mark_is_true_of_every_case_that_is_drawn():
    for question in sample("ordering")[::3]:
        for option in question.options:
            [picture] = blocks_of(option.feedback).pictures
            orders = [one for case in picture.cases for one in completions(question, picture, case)]
            marked = [check for check in blocks_of(option.feedback).checks if check.holds is not None]
            assert marked
            for check in marked:
                assert set(map(read(check.text, is_ring(question)), orders)) == {check.holds}


def test_a_list_of_cases_leaves_none_out():
    proofs = 0
    for question in sample("ordering")[::3]:
        ring, everyone = is_ring(question), list(permutations(names_in(question.passages[0].lead)))
        for feedback in (option.feedback for option in question.options if blocks_of(option.feedback).lead):
            *clues, claim = blocks_of(feedback).checks
            taken = [read(check.text, ring) for check in clues if check.holds is None]
            allowed = [order for order in everyone if all(clue(order) for clue in taken)]
            if blocks_of(feedback).lead.startswith("Suppose"):
                supposed, holds = "is true" in blocks_of(feedback).lead, read(claim.text, ring)
                allowed = [order for order in allowed if holds(order) == supposed]
            [picture] = blocks_of(feedback).pictures
            drawn = {one for case in picture.cases for one in completions(question, picture, case)}
            turns = range(len(everyone[0]) if ring else 1)
            assert set(allowed) <= {one[turn:] + one[:turn] for one in drawn for turn in turns}
            proofs += 1
    assert proofs > 80


def test_where_a_solution_would_show_the_key_none_is_drawn():
    timetables = [one for one in sample("ordering") if one.template == "ordering-timetable"]
    for question in timetables:
        solutions = set(scenarios(question))
        for option in wrong_options(question):
            [picture] = blocks_of(option.feedback).pictures
            assert not any(solutions & set(completions(question, picture, case)) for case in picture.cases)


@pytest.mark.parametrize(
    ("mistake", "misread"),
    [
        (
            "left-right",
            lambda text, named: re.sub(
                "left|right", lambda side: {"left": "right"}.get(side[0], "left"), text
            ),
        ),
        ("not-overlooked", lambda text, named: re.sub(r"\bnot |neither ", "", text) if named else text),
    ],
)
def test_a_named_misreading_does_lead_to_the_option(mistake, misread):
    found = 0
    for question in sample("ordering"):
        for at, option in enumerate(question.options):
            if option.mistake == f"ordering.{mistake}":
                number = int(re.search(r"\d", option.feedback.mistake)[0])
                texts = [misread(text, its == number) for its, text in enumerate(clue_texts(question), 1)]
                clues = [read(text, is_ring(question)) for text in texts]
                everyone = permutations(names_in(question.passages[0].lead))
                orders = [order for order in everyone if all(clue(order) for clue in clues)]
                assert at in fitting(question.ask, orders, options(question))
                found += 1
    assert found
