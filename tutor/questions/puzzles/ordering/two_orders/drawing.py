"""Draws comparisons on a scale, each told together with something about the order of turns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Fact, Space
from tutor.questions.source import Redraw

_TRIES = 300


@dataclass(frozen=True)
class Clue:
    """Both parts have the same subject."""

    subject: int
    comparison: Fact | None
    turn: Fact | None = None


@dataclass(frozen=True)
class Link:
    """One comparison names somebody only by their turn, which other clues give."""

    clue: int
    person: int
    turn: int
    given_by: tuple[int, ...]


@dataclass(frozen=True)
class Comparisons:
    board: Board  # of the scale. Its clues are numbered like the first of `clues`
    clues: Sequence[Clue]
    link: Link | None
    candidates: Sequence[int]  # who could have the rank that is asked about


def drawn_comparisons(space: Space, rank: int, is_open: bool, link_depth: int, rng: Random) -> Comparisons:
    """It takes `link_depth` clues to learn who has the turn that a comparison mentions; with 0, none does."""
    board, candidates = _scale(space, rank, 1 + is_open, rng)
    turns = rng.sample(range(space.size), space.size)
    clues = [Clue(fact.who[fact.turn == "reversed"], fact) for fact in board.clues]

    def add(subject: int, fact: Fact, avoiding: int = -1) -> int:
        for at, clue in enumerate(clues):
            if clue.subject == subject and clue.turn in (None, fact) and at != avoiding:
                clues[at] = replace(clue, turn=fact)
                return at
        clues.append(Clue(subject, None, fact))
        return len(clues) - 1

    link = None
    if link_depth:
        at = rng.randrange(len(clues))
        [person] = set(board.clues[at].who) - {clues[at].subject}
        turn = turns.index(person)
        if turn < link_depth - 1:
            raise Redraw
        known = turns[turn - link_depth + 1]
        given = [add(known, Fact("at", (known,), turns.index(known)), at)]
        given += [add(person, Fact("just_before", (known, person)), at)] if link_depth > 1 else []
        link = Link(at, person, turn, tuple(sorted(given)))
    if not (link and link.turn == rank):  # the bait: who has that rank in the other order
        add(turns[rank], Fact("at", (turns[rank],), rank), link.clue if link else -1)
    for at, clue in enumerate(clues):
        if clue.comparison and not clue.turn and not (link and link.clue == at):
            pair = tuple(sorted(clue.comparison.who, key=turns.index))
            clues[at] = replace(clue, turn=Fact("before", pair) if pair != clue.comparison.who else None)
    if len(clues) > space.size:
        raise Redraw
    return Comparisons(board, clues, link, candidates)


def _scale(space: Space, rank: int, wanted: int, rng: Random) -> tuple[Board, list[int]]:
    """Everyone is compared with somebody, and `wanted` people could have the rank."""
    for _ in range(_TRIES):
        order, joined = (rng.sample(range(space.size), space.size) for _ in range(2))
        pairs = [(one, rng.choice(joined[:at])) for at, one in enumerate(joined) if at]
        facts = [
            Fact("before", tuple(sorted(pair, key=order.index)), turn=rng.choice(("straight", "reversed")))
            for pair in rng.sample(pairs, len(pairs))
        ]
        board = Board(space, tuple(facts))
        candidates = [one for one in range(space.size) if board.cases & space.at[one][rank]]
        if len(candidates) == wanted:
            return board, candidates
    raise Redraw
