"""Sequences of things and counts of statements, against a reading that shares no code with the tutor."""

import re
from functools import cache
from itertools import permutations

from tests.blocks import blocks_of
from tests.questions.puzzles.clues.sampling import fitting, sample
from tests.questions.puzzles.clues.test_ordering import names_in, read
from tests.questions.puzzles.reading import each_language, numbers_in
from tutor.model.feedback import Checks

ORDINALS = (
    ("prim", "second", "terz", "quart", "quint", "sest", "settim"),
    ("first", "second", "third", "fourth", "fifth", "sixth", "seventh"),
)
COUNTS = ("due", "tre", "quattro", "cinque", "sei", "two", "three", "four", "five", "six")
BACKWARDS = r"ultim|dalla fine|last|da destra|dal basso|from (the )?(right|bottom)"
ASKED_BACKWARDS = r"dall’ultim|da destra a|dal basso in|from (last|right|bottom) to"
EARLIER = r"prima d|sinistra d|sopra|più in alto|before|left of|above|higher"
LINE = r"[«“]([^»”]+)[»”]"
CLUES = r"(?i:indizio?|clues?) (\d(?:(?:,| e| and) \d)*)"
SO_ON_A_SIDE = (
    r"(?:\b[Ss]o|show that) ([^.]+) must be ([^.,]+)\."
    r"|(?:[Qq]uindi|mostrano che) ([^.]+) (?:c’è|ci sono) ((?:(?!, e perciò|, il che)[^.(])+)\."
)


def of_form(name, lang):
    return [one for one in sample("ordering", lang) if one.template == f"ordering-{name}"]


def sides_in(reason):
    """A side of one thing, what lies there, and by which clues."""
    yield from re.findall(rf"([^.;]+) (?:c’è|ci sono) ([^(]+)\({CLUES}", reason)
    for others, side, numbers in re.findall(rf"([^.;()]+) must be ([^.(]+)\({CLUES}", reason):
        yield side, others, numbers


def told(feedback):
    """The reason, after the steps that it points to."""
    steps = [one.text for block in feedback.blocks if isinstance(block, Checks) for one in block.checks]
    return [*steps, feedback.reason]


class Line:
    def __init__(self, question):
        self.question, self.names = question, sorted(question.solution[-1].picture.cases[0])
        assert sorted(self.named(question.passages[0].lead)) == self.names
        self.clues = [self.read(line.text) for line in question.passages[0].lines]
        self.meeting = cache(self._meeting)
        [self.order] = self.meeting(tuple(range(1, len(self.clues) + 1)))

    def _meeting(self, numbers):
        orders = self.meeting(numbers[:-1]) if numbers else permutations(self.names)
        return [order for order in orders if not numbers or self.clues[numbers[-1] - 1](order)]

    def named(self, text):
        return re.findall(rf"\b(?:{'|'.join(self.names)})\b", text)

    def read(self, text):
        if names_in(text):
            return read(text, False)
        first, *rest = self.named(text)
        if not rest:
            return lambda order: order.index(first) == self.place_in(text)
        is_tight, is_earlier = re.search("subito|immediately", text), re.search(EARLIER, text)
        is_between = re.search(" tra | between ", text)

        def holds(order):
            a, b, *third = map(order.index, (first, *rest))
            if third:
                return b < a < third[0] or bool(is_between and third[0] < a < b)
            ahead = b - a if is_earlier else a - b
            return ahead == 1 if is_tight else ahead > 0

        return holds

    def place_in(self, text):
        text = text.replace("penultim", "secondultim")
        ordinals = ORDINALS[self.question.lang == "en"]
        [at] = [at for at, word in enumerate(ordinals) if re.search(rf"\b{word}(?:[oa]?\b|ultim)", text)] or [
            0
        ]
        return len(self.names) - 1 - at if re.search(BACKWARDS, text) else at

    def option(self, text):
        stem, named = self.question.stem, list(text) if text.isupper() else self.named(text)
        if len(named) > 1:
            return lambda order: list(order[::-1] if re.search(ASKED_BACKWARDS, stem) else order) == named
        return self.read(f"{text} {stem}")

    def are_lines_forced(self, texts):
        """Each line that is written out follows from the clues that were cited up to there."""
        cited, count = set(), 0
        for numbers, line in (found for text in texts for found in re.findall(f"{CLUES}|{LINE}", text)):
            cited |= set(numbers_in(numbers))
            for order in self.meeting(tuple(sorted(cited))) if line else ():
                assert [name for name in order if name in line.split(", ")] == line.split(", "), texts
            count += bool(line)
        return count


@each_language
def test_a_sequence_has_one_order_and_only_the_key_is_true_of_it(lang):
    for question in of_form("sequence", lang):
        line = Line(question)
        claims = [line.option(option.text) for option in question.options]
        assert fitting("possible", [line.order], claims) == [question.key], question.text


@each_language
def test_the_line_grows_only_by_what_the_clues_force(lang):
    for question in (*of_form("sequence", lang)[::2], *of_form("true-statements", lang)[::2]):
        line = Line(question)
        assert line.are_lines_forced([stage.text for stage in question.solution]) == len(line.clues)
        assert line.are_lines_forced([question.hints[1].text]) == 1
        assert question.solution[-1].picture.cases == (line.order,)


@each_language
def test_a_reason_about_a_sequence_follows_from_its_clues_and_settles_the_option(lang):
    sides = worked = 0
    for question in of_form("sequence", lang):
        line = Line(question)
        for option in question.options:
            reason = option.feedback.reason
            cited = set()
            for text in [reason] if option.correct else told(option.feedback):
                cited |= {number for found in re.findall(CLUES, text) for number in numbers_in(found)}
                if found := re.search(SO_ON_A_SIDE, text):
                    side, others = found.group(2, 1) if found[1] else found.group(3, 4)
                    [thing], is_earlier = line.named(side), bool(re.search(EARLIER, side))
                    for order in line.meeting(tuple(sorted(cited))):
                        assert {order.index(one) < order.index(thing) for one in line.named(others)} == {
                            is_earlier
                        }
                    sides += 1
            assert {line.option(option.text)(one) for one in line.meeting(tuple(sorted(cited)))} == {
                option.correct
            }
            line.are_lines_forced([reason])
            for side, others, numbers in sides_in(reason):
                [thing], is_earlier = line.named(side), bool(re.search(EARLIER, side.lower()))
                for order in line.meeting(tuple(numbers_in(numbers))):
                    assert {order.index(one) < order.index(thing) for one in line.named(others)} == {
                        is_earlier
                    }
                sides += 1
            if beyond := re.search(r"\. (?:So (.+) must be (.+), which|Quindi (.+) c’è ([^,]+),)", reason):
                other, side = beyond.group(1, 2) if beyond[1] else beyond.group(4, 3)
                [other], [thing] = line.named(other), line.named(side)
                orders = line.meeting(tuple(sorted(cited)))
                assert {one.index(other) < one.index(thing) for one in orders} == {
                    bool(re.search(EARLIER, side))
                }
                worked += 1
            if counted := re.search(r"\. (?:Sono|That makes) (\w+),", reason):
                assert len(line.named(reason[: counted.start()])) - 1 == COUNTS.index(counted[1]) % 5 + 2
                assert len(line.named(reason[: counted.start()])) < len(line.names)  # which would place it
            if chain := re.search(r"(?:precedente|one before): ([^.]+)", reason):
                links = re.findall(rf"(\w+) \({CLUES}\)", chain[1])
                assert [name for name, _ in links] == list(line.order[1:])
                for before, (name, numbers) in zip(line.order, links, strict=False):
                    orders = line.meeting(tuple(numbers_in(numbers)))
                    assert all(one.index(before) < one.index(name) for one in orders), reason
    assert sides > 50 and worked


@each_language
def test_the_count_and_every_verdict_on_a_statement_are_right(lang):
    closer = 0
    for question in of_form("true-statements", lang):
        line = Line(question)
        order = line.order
        truths = {one.label: read(one.text, False)(order) for one in question.passages[1].lines}
        count = list(truths.values()).count("FALSE" not in question.stem)
        assert [int(option.text) == count for option in question.options] == [
            one.correct for one in question.options
        ]
        closer += bool(re.search("closer|più vicino", question.text))
        for option in question.options:
            reason = option.feedback.reason
            row, _, verdicts = reason.rpartition(". ")
            [picture] = blocks_of(option.feedback).pictures
            assert (re.findall(LINE, row) == [", ".join(order)]) == option.correct
            drawn = [name for name in picture.cases[0] if name]
            assert drawn == [name for name in order if name in drawn]
            assert not picture.places or all(
                name in ("", order[at]) for at, name in enumerate(picture.cases[0])
            )
            assert (len(drawn) == len(order)) == option.correct  # only the key shows the whole row
            chosen = int(option.text)
            if not option.correct and 0 < chosen < len(truths):  # one statement would not refute it
                assert numbers_in(reason)[0] == chosen and line.are_lines_forced([reason])
                assert sorted(line.named(reason)) == line.names
                if taken := re.search(r"took a (true|false)|un’affermazione (vera|falsa)", reason):
                    is_counted = ("fals" in taken[0]) == ("FALSE" in question.stem)
                    assert is_counted == (chosen < count), reason
                continue
            holds = (
                re.findall(r"\b(ver[ae]|true|fals[ae])\b", verdicts)[0 if option.correct else -1][0] != "f"
            )
            labels = set(re.findall(r"\b[IV]+\b", verdicts if option.correct else reason))
            assert {truths[label] for label in labels} == {holds}
            if not option.correct:  # one statement, settled by the clues that are cited
                [statement] = (one.text for one in question.passages[1].lines if one.label in labels)
                cited = {number for found in re.findall(CLUES, reason) for number in numbers_in(found)}
                assert set(map(read(statement, False), line.meeting(tuple(sorted(cited))))) == {holds}
                for part in re.findall(LINE, reason):
                    assert set(line.named(statement)) <= set(part.split(", ")), reason
                line.are_lines_forced([reason])
            else:
                steps = [one.text for one in option.feedback.blocks[0].checks]
                assert line.are_lines_forced(steps) == len(line.clues)
            assert all(
                truths[one.label] == one.holds for one in blocks_of(option.feedback).checks if one.label
            )
            for name, place in re.findall(r"([A-Z]\w+) (?:[a-z]+ )?(?:al|nella|in|at) \w+ (\d)", verdicts):
                assert order[int(place) - 1] == name
    assert closer > 15


@each_language
def test_a_solution_quotes_its_clues_but_for_the_easiest(lang):
    for question in (*of_form("sequence", lang), *of_form("true-statements", lang)):
        bare = [bool(re.match(r"(Indizio|Clue) \d:", stage.text)) for stage in question.solution[1:-1]]
        assert bare == sorted(bare, reverse=True) and sum(bare) <= len(bare) / 2, question.solution_text


def test_the_things_on_each_side_of_the_key_are_named_in_their_order():
    checked = 0
    for question in of_form("sequence", "en"):
        feedback = question.options[question.key].feedback
        [order] = blocks_of(feedback).pictures[0].cases
        for side in re.findall(r"([^.();]+) must be [^();]+\(clues", feedback.reason):
            places = [side.index(one) for one in order if one in side]
            assert places == sorted(places), feedback.reason
            checked += len(places) > 2
    assert checked
