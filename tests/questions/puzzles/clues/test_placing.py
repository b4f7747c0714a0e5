"""Plans and tables with roles, against a reading of the text that shares no code with the tutor."""

import re
from collections import Counter
from itertools import product

import pytest

from tests.blocks import blocks_of
from tests.questions.puzzles.clues.sampling import clue_texts
from tests.questions.puzzles.clues.test_lines import CLUES, ORDINALS, of_form, told
from tests.questions.puzzles.clues.test_ordering import names_in
from tests.questions.puzzles.reading import each_language, numbers_in
from tutor.logic.asp.programs import option_truths

CANNOT_TELL = re.compile(r"(?i)stabilirlo|determined")
each_kind = pytest.mark.parametrize("form", ["plan", "table-roles"])


def first_of(text, meanings):
    return next(meaning for pattern, meaning in meanings.items() if re.search(pattern, text))


class Seats:
    """A case gives each label a place. Clues are applied as soon as all that they name have one."""

    def __init__(self, question):
        self.question, self.lead = question, question.passages[0].lead
        self.people = list(dict.fromkeys(names_in(self.lead)))
        self.groups, self.places, self.start = self.layout()
        self.labels = [label for group in self.groups for label in group]
        self.clues = [self.read(text) for text in clue_texts(question)]

    def named(self, text):
        return re.findall(rf"\b(?:{'|'.join(self.labels)})\b", text)

    def read(self, text):
        named, meaning = self.meaning(text, self.named(text))
        is_denied = bool(re.search(r"\bno[nt]\b", text))
        return named, lambda case: meaning(*(case[one] for one in named)) != is_denied

    def cases(self, clues, labels=None):
        """Only the labels that are named matter, which keeps the search small."""
        cases, waiting = [self.start], list(clues)
        for label in dict.fromkeys(
            [
                *self.start,
                *(one for named, _ in clues for one in named),
                *(self.labels if labels is None else labels),
            ]
        ):
            [mates] = [group for group in self.groups if label in group]
            if label not in self.start:
                cases = [
                    {**case, label: at}
                    for case in cases
                    for at in self.places
                    if all(case.get(mate) != at for mate in mates)
                ]
            for clue in [clue for clue in waiting if cases and set(clue[0]) <= set(cases[0])]:
                cases = list(filter(clue[1], cases))
                waiting.remove(clue)
        return cases

    def option(self, text):
        return self.read(
            f"{text} {self.question.stem}" if self.named(text) else f"{self.question.stem} {text}"
        )

    def follows(self, numbers, fact):
        cases = self.cases([self.clues[number - 1] for number in numbers], fact[0])
        return {fact[1](case) for case in cases}


class Plan(Seats):
    """A place is a row, counted as the text counts them, and a column from the left."""

    def layout(self):
        is_wide = re.search(
            r"(con|da|di) tre(?! piani| file)|(of|with) three(?! floors| rows| horiz)", self.lead
        )
        self.width, self.up = 3 if is_wide else 2, 1 if re.search("piani|floors", self.lead) else -1
        return [self.people], list(product(range(len(self.people) // self.width), range(self.width))), {}

    def meaning(self, text, named):
        if len(named) == 1:
            rows = [
                at
                for words in ORDINALS
                for at, word in enumerate(words)
                if re.search(rf"\b{word}[oa]?\b", text)
            ]
            column = first_of(
                text, {"sinistr|left": 0, "destr|right": self.width - 1, "centr|middle": 1, "": None}
            )
            return named, lambda a: (not rows or a[0] == rows[0]) and column in (None, a[1])
        return named, first_of(
            text,
            {
                "stess[oa] (piano|fila)|same (floor|row)": lambda a, b: a[0] == b[0],
                "stesso lato|same side": lambda a, b: a[1] == b[1],
                "sopra|davanti|above|in front": lambda a, b: a == (b[0] + self.up, b[1]),
                "sotto|dietro a|below|behind": lambda a, b: a == (b[0] - self.up, b[1]),
                "più (alt|avanti)|higher|forward": lambda a, b: (a[0] - b[0]) * self.up > 0,
                "più (bass|indietro)|lower|back": lambda a, b: (a[0] - b[0]) * self.up < 0,
                "sinistra|left": lambda a, b: a == (b[0], b[1] - 1),
                "destra|right": lambda a, b: a == (b[0], b[1] + 1),
            },
        )

    def drawn(self, picture):
        rows = [numbers_in(label)[0] - 1 for label in picture.rows]
        assert rows == sorted(rows, reverse=self.up == 1)
        return [
            {
                name: (row, at)
                for row, names in zip(rows, picture.names, strict=True)
                for at, name in enumerate(names)
                if name
            }
        ]


class Table(Seats):
    """Seats are numbered clockwise from the person that the solution starts with."""

    def layout(self):
        roles = re.search(r": (.*?), no[nt] necessari", self.lead)[1]
        [first] = names_in(self.question.solution[0].text)
        return [self.people, re.split(", | ed? | and ", roles)], range(len(self.people)), {first: 0}

    def meaning(self, text, named):
        size = len(self.people)
        if seat := re.search(r"(?:posto|seat) (\d)", text):
            return named, lambda a: a == int(seat[1]) - 1
        seats = 2 if re.search("due posti|two seats", text) else 1
        offset = first_of(
            text, {"sinistra|left": seats, "destra|right": -seats, "di fronte|opposite": size // 2, "": 0}
        )
        if gender := re.search(r"\b(donna|woman)|uomo|\bman\b", text):
            women = names_in(re.search(r"(?:donn[ae]|wom[ae]n) [^.]+", self.lead)[0])
            return [*named, *women], lambda a, *hers: ((a + offset) % size in hers) == bool(gender[1])
        if re.search("accanto|next to", text):
            return named, lambda a, b: (a - b) % size in (1, size - 1)
        return named, lambda a, b: a == (b + offset) % size

    def drawn(self, picture):
        both = zip(picture.cases, picture.notes, strict=True)
        return [{label: at for layer in layers for at, label in enumerate(layer) if label} for layers in both]


def seatings(form, lang):
    return [(Plan if form == "plan" else Table)(question) for question in of_form(form, lang)]


@each_language
@each_kind
def test_only_the_key_is_certain_and_the_program_has_the_same_scenarios(form, lang):
    keys = Counter()
    for seats in seatings(form, lang):
        question, cases = seats.question, seats.cases(seats.clues)
        asked = seats.named(question.stem)
        is_open = (
            form != "plan"
            and len({frozenset(one for one in case if case[one] == case[asked[0]]) for case in cases}) > 1
        )
        claims = [
            (lambda _, truth=is_open: truth) if CANNOT_TELL.search(one.text) else seats.option(one.text)[1]
            for one in question.options
        ]
        truths = sorted(tuple(claim(case) for claim in claims) for case in cases)
        assert [all(its) for its in zip(*truths, strict=True)] == [one.correct for one in question.options], (
            question.text
        )
        assert option_truths(question.asp, len(claims)) == truths
        assert form != "plan" or len(cases) == 1
        keys[is_open] += 1
    assert form == "plan" or 0 < keys[True] < keys[False]


PLACE = (
    r"(?:al|in|on the) [^,.;()]*?(?:posto \d|seat \d|sinistra|destra|centro|left|right|middle)(?! d| of|\w)"
    r"|(?:due posti |two seats |subito |immediately )?"
    r"(?:a sinistra di|a destra di|di fronte ad?|left of|right of|opposite) [A-Z]\w+"
)


TWO_WAYS = r"(?:sono due|two possibilities): [^.]+?, (?:oppure|or else) ([^.]+)\. ([^)]+\))"


def check_placings(seats, texts):
    """Each place that is given to someone follows from the clues that were cited up to there."""
    cited, count = set(), 0
    placing = rf"(?<!non )\b((?:{'|'.join(seats.labels)})[»”]? (?:è già |è |is already |is )?(?:{PLACE}))"
    for text in texts:
        # Of two possibilities, the second holds once the next clue is cited, and the first does not.
        text = re.sub(TWO_WAYS, r"\2 \1", text)
        for numbers, fact in re.findall(f"{CLUES}|{placing}", text):
            cited |= set(numbers_in(numbers))
            later = re.match(rf" \({CLUES}", text.partition(fact)[2]) if fact else None
            if fact and not later:
                assert seats.follows(sorted(cited), seats.read(fact)) == {True}, (fact, texts)
                count += 1
    return sorted(cited), count


@each_language
@each_kind
def test_each_place_in_a_reason_follows_from_the_cited_clues_and_they_settle_the_option(form, lang):
    placings = 0
    for seats in seatings(form, lang)[::2]:
        cases = seats.cases(seats.clues)
        for option in (one for one in seats.question.options if not CANNOT_TELL.search(one.text)):
            claim = seats.option(option.text)
            if len({claim[1](case) for case in cases}) > 1:
                [shown] = seats.drawn(*blocks_of(option.feedback).pictures)
                assert shown in cases and not claim[1](shown)
                continue
            cited, count = check_placings(seats, told(option.feedback))
            assert seats.follows(cited, claim) == {option.correct}, option.feedback.reason
            placings += count
    assert placings > 50


@each_language
@each_kind
def test_each_step_of_a_solution_is_forced_and_drawn_truly(form, lang):
    for seats in seatings(form, lang)[::2]:
        solution, cases = seats.question.solution, seats.cases(seats.clues)
        assert check_placings(seats, [stage.text for stage in solution])[1]
        for drawn in (seats.drawn(stage.picture) for stage in solution[1:]):
            assert all(any(one.items() <= case.items() for one in drawn) for case in cases)
            assert all(any(one.items() <= case.items() for case in cases) for one in drawn)


@each_kind
def test_the_picture_of_a_wrong_option_does_not_place_the_key(form):
    for seats in seatings(form, "en"):
        key = seats.question.options[seats.question.key]
        for option in (
            one for one in seats.question.options if one is not key and not CANNOT_TELL.search(key.text)
        ):
            [shown], (named, holds) = (
                seats.drawn(*blocks_of(option.feedback).pictures),
                seats.option(key.text),
            )
            assert not (set(named) <= set(shown) and holds(shown)), option.feedback.text


@each_language
def test_a_reason_at_a_table_names_no_seat_by_a_number(lang):
    for question in of_form("table-roles", lang):
        assert not any(re.search(r"(posto|seat) \d", one.feedback.text) for one in question.options)


@each_language
@each_kind
def test_a_reason_takes_one_clue_at_a_time(form, lang):
    for question in of_form(form, lang):
        for option in (one for one in question.options if not CANNOT_TELL.search(one.text)):
            cited = re.findall(CLUES, " ".join(told(option.feedback)))
            assert all(len(numbers_in(one)) == 1 for one in cited), option.feedback.text


def test_counting_past_the_far_side_of_a_table_ends_on_the_same_seat():
    counts, seen = {"immediately": 1, "two seats": 2, "three seats": 3, "four seats": 4}, 0
    wrapped = (
        r"makes (\w+ seats) to the (\w+) of (\w+), .*? the same as (immediately|two seats) (\w+) of (\w+)"
    )
    for seats in seatings("table-roles", "en"):
        for option in seats.question.options:
            for far, side, name, near, other_side, same in re.findall(
                wrapped, " ".join(told(option.feedback))
            ):
                assert name == same and {side, other_side} == {"left", "right"}
                assert counts[far] + counts[near] == len(seats.people)
                seen += 1
    assert seen > 5


@each_language
def test_an_open_answer_is_reached_by_steps_that_leave_just_two_cases(lang):
    for seats in seatings("table-roles", lang):
        key = seats.question.options[seats.question.key]
        if CANNOT_TELL.search(key.text):
            cited, _ = check_placings(seats, told(key.feedback))
            assert len(seats.cases([seats.clues[number - 1] for number in cited])) == 2


def test_a_wrong_neighbour_is_not_refuted_by_a_clue_that_names_the_right_one():
    asked = 0
    for seats in seatings("plan", "en"):
        question = seats.question
        pair = set(seats.option(question.options[question.key].text)[0])
        for option in (one for one in question.options if len(pair) == 2 and not one.correct):
            quoted = re.match(r"Clue \d says that ([^.]+)", option.feedback.reason)
            assert not quoted or set(seats.named(quoted[1])) != pair, option.feedback.reason
            asked += 1
    assert asked
