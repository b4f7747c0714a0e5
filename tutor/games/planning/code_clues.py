"""What can be said of a secret code: the replies to questions about a number, and to guesses."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import permutations
from typing import Literal

from tutor.base.messages import Messages
from tutor.games.board import EMPTY
from tutor.games.planning.puzzle import Clue, Puzzle
from tutor.games.planning.tables import Candidates, Space, Table
from tutor.games.planning.words import one_of
from tutor.logic.finite import Row

Order = Literal["smaller", "larger"]


@dataclass(frozen=True)
class Format:
    """So many different digits and, if there are `letters`, one of those in any position."""

    digits: str
    count: int
    letters: str = ""

    @property
    def length(self) -> int:
        return self.count + bool(self.letters)


@cache
def codes_of(form: Format) -> Space:
    codes = list(permutations(form.digits, form.count))
    if form.letters:
        places = range(form.length)
        codes = [
            (*code[:at], letter, *code[at:]) for at in places for code in codes for letter in form.letters
        ]
    return Space(sorted(codes))


@dataclass(frozen=True)
class Question:
    """Of a code that is one digit, with its reply."""

    asks: Literal["even", "multiple", "greater", "less", "equal"]
    number: int
    yes: bool

    def holds(self, code: Row) -> bool:
        secret = int(code[0])
        truths = {
            "even": secret % 2 == 0,
            "multiple": secret % self.number == 0,
            "greater": secret > self.number,
            "less": secret < self.number,
            "equal": secret == self.number,
        }
        return truths[self.asks] == self.yes

    def words(self, say: Messages) -> str:
        question = say(f"planning.code.ask_{self.asks}", number=self.number)
        return f"{question} {say('planning.code.yes' if self.yes else 'planning.code.no')}"


@dataclass(frozen=True)
class Guess:
    guess: str
    placed: int  # digits that the code has in the same position
    misplaced: int  # digits that it has in another
    wrong_digit: Order | None = None  # where just one is wrong, against the one that is missing
    letter: Literal["right", "wrong", "earlier", "later"] | None = None  # against the code's letter

    def holds(self, code: Row) -> bool:
        placed, misplaced = matches(self.guess, code)
        if placed != self.placed or misplaced != self.misplaced:
            return False
        if self.wrong_digit and wrong_digit_order(self.guess, code) != self.wrong_digit:
            return False
        if self.letter is None:
            return True
        order = letter_order(self.guess, code)
        return order != "right" if self.letter == "wrong" else order == self.letter

    def words(self, say: Messages) -> str:
        parts = [say("planning.code.placed", count=self.placed)] if self.placed else []
        if self.misplaced:
            key = "planning.code.also_misplaced" if self.placed else "planning.code.misplaced"
            parts.append(say(key, count=self.misplaced))
        parts = parts or [say("planning.code.none_right")]
        if self.wrong_digit:
            parts.append(say(f"planning.code.digit_{self.wrong_digit}"))
        if self.letter:
            parts.append(say(f"planning.code.letter_{self.letter}"))
        return say("planning.code.guess", guess=" ".join(self.guess), reply="; ".join(parts))


def matches(guess: str, code: Row) -> tuple[int, int]:
    placed = misplaced = 0
    for tried, secret in zip(guess, code, strict=True):
        if tried in code and tried.isdigit():
            placed += tried == secret
            misplaced += tried != secret
    return placed, misplaced


def wrong_digit_order(guess: str, code: Row) -> Order | None:
    wrong = [digit for digit in guess if digit.isdigit() and digit not in code]
    missing = [digit for digit in code if digit.isdigit() and digit not in guess]
    return None if len(wrong) != 1 else "smaller" if wrong < missing else "larger"


def letter_order(guess: str, code: Row) -> Literal["right", "earlier", "later"]:
    tried, secret = max(guess), max(code)  # letters sort after digits
    return "right" if tried == secret else "earlier" if tried < secret else "later"


def format_words(form: Format, say: Messages) -> str:
    values = {"count": form.count, "first": form.digits[0], "last": form.digits[-1]}
    if form.letters:
        return say(
            "planning.code.format_letter",
            **values,
            first_letter=form.letters[0],
            last_letter=form.letters[-1],
        )
    return say("planning.code.format", **values)


def code_puzzle(form: Format, replies: list[Question | Guess], say: Messages) -> Puzzle:
    """Its first constraint is the format, which each clue takes for granted too."""
    space, cells = codes_of(form), tuple(range(form.length))
    clues = [Clue(format_words(form, say), Table(cells, space, space.everything))]
    for number, reply in enumerate(replies, 1):
        text = say("planning.clue", number=number, text=reply.words(say))
        table = Table(cells, space, _fitting(form, reply))
        clues.append(Clue(text, table, partial(_shapes, reply, table, say)))
    return Puzzle((tuple(form.digits + form.letters),) * form.length, tuple(clues), (EMPTY,) * form.length)


@lru_cache(maxsize=16)  # a puzzle is built again once its clues are in order
def _fitting(form: Format, reply: Question | Guess) -> int:
    return codes_of(form).where(reply.holds)


def _shapes(
    reply: Question | Guess, table: Table, say: Messages, before: Candidates, _after: Candidates
) -> Iterator[str]:
    """Where the right digits of a guess can still stand."""
    if isinstance(reply, Guess) and reply.placed + reply.misplaced:
        shapes = {
            " ".join(sign if sign.isdigit() and sign in reply.guess else "?" for sign in code)
            for code in table.within(before).rows
        }
        quoted = [say("planning.quoted", text=shape) for shape in sorted(shapes)]
        yield say("planning.code.shapes", shapes=one_of(quoted, say))
