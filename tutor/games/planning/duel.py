"""Cards that beat each other: the opponent's are worked out from how each round ended."""

from collections.abc import Mapping
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell
from tutor.games.game import Planning
from tutor.games.planning.elimination import Eliminator
from tutor.games.planning.elimination_hints import solver_by_elimination
from tutor.games.planning.puzzle import Clue, Group, Puzzle
from tutor.games.planning.squares import numbers_to
from tutor.games.planning.statements import ROUNDS
from tutor.games.planning.tables import Table, every_row
from tutor.games.planning.words import Words, all_of
from tutor.games.planning.writing import clues_of, written_clues

Beats = Mapping[str, str]  # for each card, those that it beats

LEVELS: tuple[Beats, ...] = (
    {"A": "B", "B": "C", "C": "A"},
    {"A": "BC", "B": "CD", "C": "D", "D": "A"},
    {"A": "BC", "B": "CD", "C": "DE", "D": "AE", "E": "AB"},
    {"A": "BCD", "B": "CDE", "C": "DE", "D": "EF", "E": "F", "F": "A"},
)


def outcome(beats: Beats, mine: str, theirs: str) -> str:
    return "won" if theirs in beats[mine] else "lost" if mine in beats[theirs] else "drew"


def generate(level: int, rng: Random, say: Messages) -> Planning:
    beats = LEVELS[level]
    cards, rounds = tuple(beats), numbers_to(len(beats))
    once = Group(say("planning.duel.once"), "", tuple(range(len(cards))), cards)
    while True:
        mine, theirs = rng.choices(cards, k=len(cards)), rng.sample(cards, len(cards))
        ends = [outcome(beats, *pair) for pair in zip(mine, theirs, strict=True)]
        clues = [_clue(beats, at, *told, say) for at, told in enumerate(zip(mine, ends, strict=True))]
        eliminator = Eliminator(Puzzle((cards,) * len(cards), (once, *clues), (EMPTY,) * len(cards)))
        # A draw usually gives its card away.
        if ends.count("drew") <= 1 and all(eliminator.reach(eliminator.puzzle.start, ROUNDS)):
            break
    puzzle = eliminator.puzzle
    rules = (
        say("planning.duel.goal", cards=all_of(cards, say)),
        once.words,
        *(say("planning.duel.beats", card=one, beaten=all_of(beats[one], say)) for one in cards),
        say("planning.duel.draw"),
    )
    board = Board("tokens", tuple(Cell(cards, at, say("planning.duel.round", number=at)) for at in rounds))
    solver = solver_by_elimination(eliminator, Words(say, "card", rounds))
    written = written_clues(puzzle, say("planning.duel.output"))
    return Planning(rules, clues_of(puzzle), board, puzzle.start, written, solver)


def _clue(beats: Beats, at: int, mine: str, end: str, say: Messages) -> Clue:
    space = every_row(tuple(beats), 1)
    table = Table((at,), space, space.where(lambda row: outcome(beats, mine, row[0]) == end))
    fitting = [card for [card] in table.rows]
    why = say(f"planning.duel.fits.{end}", card=mine, cards=all_of(fitting, say))
    return Clue(say(f"planning.duel.{end}", number=at + 1, card=mine), table, lambda *_: [why])
