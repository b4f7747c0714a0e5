"""Two orders at once, against a reading of the text that shares no code with the tutor."""

import re
from collections import Counter
from itertools import permutations

from tests.blocks import blocks_of
from tests.questions.puzzles.clues.sampling import clue_texts
from tests.questions.puzzles.clues.test_lines import CLUES, LINE, ORDINALS, of_form
from tests.questions.puzzles.clues.test_ordering import names_in
from tests.questions.puzzles.reading import each_language, numbers_in
from tutor.logic.asp.programs import option_truths

LESS = r"meno|più (bass|giovane|scarso)|slow|low|less|fewer|young|smallest"
COMPARING = r"più|meno|than"


def turn_in(text):
    found = [at for words in ORDINALS for at, word in enumerate(words) if re.search(rf"\b{word}[oa]?$", text)]
    return found[0] if found else -1


def read(text):
    """Tests of the turns alone, and comparisons, which find their two people from the turns."""
    subject, on_turns, comparisons = names_in(text)[0], [], []
    for part in re.split(r", ma |, but | ed? | and ", text.removesuffix(".")):
        other = [name for name in names_in(part) if name != subject]
        if re.search(COMPARING, part):
            way = -1 if re.search(LESS, part) else 1
            comparisons.append(
                lambda turns, other=other, part=part, way=way: (subject, *(other or [turns[turn_in(part)]]))[
                    ::way
                ]
            )
        elif not other:
            on_turns.append(lambda turns, part=part: turns[turn_in(part)] == subject)
        else:
            gaps = (
                [1]
                if re.search("subito|immediately", part)
                else range(1, 6)
                if re.search("dopo|after", part)
                else range(-5, 0)
            )
            on_turns.append(
                lambda turns, other=other, gaps=gaps: turns.index(subject) - turns.index(*other) in gaps
            )
    return on_turns, comparisons


def scales(question, numbers=None):
    """Each order on the scale, with the number of orders of turns that go with it."""
    clues = [
        read(text) for at, text in enumerate(clue_texts(question), 1) if numbers is None or at in numbers
    ]
    orders = list(permutations(names_in(question.passages[0].lead)))
    demands = Counter(
        tuple(pair(turns) for _, pairs in clues for pair in pairs)
        for turns in orders
        if all(test(turns) for tests, _ in clues for test in tests)
    )
    found = Counter()
    for pairs, count in demands.items():
        found.update({one: count for one in orders if all(one.index(a) < one.index(b) for a, b in pairs)})
    return found


def rank_in(stem):
    return 1 if "second" in stem else -1 if re.search(LESS, stem.replace("follows", "")) else 0


@each_language
def test_the_key_is_the_one_certain_name_or_else_that_there_is_none(lang):
    open_ones = 0
    for question in of_form("two-orders", lang):
        orders, rank = scales(question), rank_in(question.stem)
        possible = {order[rank] for order in orders}
        names = [option.text for option in question.options[:-1]]
        assert question.key == (names.index(*possible) if len(possible) == 1 else len(names)), question.text
        truths = [
            (*(order[rank] == name for name in names), len(possible) > 1) for order in orders.elements()
        ]
        assert option_truths(question.asp, len(question.options)) == sorted(truths)
        open_ones += len(possible) > 1
    assert 3 < open_ones < 12


@each_language
def test_a_reason_settles_its_name_by_the_clues_that_it_cites_or_shows_orders_that_meet_them_all(lang):
    for question in of_form("two-orders", lang):
        orders, rank = scales(question), rank_in(question.stem)
        for option in question.options:
            reason, is_name = option.feedback.reason, option is not question.options[-1]
            lines = [tuple(line.split(", ")) for line in re.findall(LINE, reason)]
            cited = {number for found in re.findall(CLUES, reason) for number in numbers_in(found)}
            if is_name and cited:
                allowed = scales(question, cited)
                assert {order[rank] == option.text for order in allowed} == {option.correct}, reason
                assert all(
                    tuple(one for one in order if one in line) == line for line in lines for order in allowed
                )
            elif is_name or option.correct:
                assert set(lines) <= set(orders) and blocks_of(option.feedback).pictures[0].cases == tuple(
                    lines
                )
                assert len({option.text, *(line[rank] for line in lines)}) == (2 if is_name else 3)


@each_language
def test_giving_up_or_naming_the_first_for_the_second_shows_nothing_of_the_key(lang):
    seen = Counter()
    for question in of_form("two-orders", lang):
        firsts, key = {order[0] for order in scales(question)}, question.options[question.key]
        for option in (one for one in question.options if not one.correct):
            gives_up = option is question.options[-1]
            if gives_up or (rank_in(question.stem) == 1 and firsts == {option.text}):
                [[drawn]] = (picture.cases for picture in blocks_of(option.feedback).pictures)
                assert set(drawn) <= {"", option.text}
                assert not re.search(LINE, option.feedback.reason)
                assert not gives_up or key.text not in option.feedback.text
                seen[gives_up] += 1
    assert seen[True] and seen[False]
