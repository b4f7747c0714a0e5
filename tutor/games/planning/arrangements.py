"""Books go on a shelf, in the one order that the clues allow.

The player fills the places with books. A deduction is easier to follow the other way round, as the places
that a book can still take, so the hints come from that puzzle.
"""

from dataclasses import replace
from functools import cache, partial
from itertools import permutations
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State, with_value
from tutor.games.game import Deduction, Planning
from tutor.games.planning.elimination import Eliminator
from tutor.games.planning.elimination_hints import hint_by_elimination
from tutor.games.planning.judging import PuzzleSolver
from tutor.games.planning.puzzle import Clue, Group, Puzzle
from tutor.games.planning.squares import numbers_to
from tutor.games.planning.statements import Relation, Statement, Unknowns, numbered_clues
from tutor.games.planning.tables import Space, Table
from tutor.games.planning.words import Words, all_of
from tutor.games.planning.writing import clues_of, written_clues

# Of the places of one, two or three books. Each kind has a rule that says how its clues are meant.
KINDS = {
    "order": (
        Relation("at", 1, lambda a: a),
        Relation("left", 2, lambda a, b: a < b),
        Relation("right", 2, lambda a, b: a > b),
    ),
    "just": (
        Relation("just_left", 2, lambda a, b: a + 1 == b),
        Relation("just_right", 2, lambda a, b: a - 1 == b),
    ),
    "beside": (
        Relation("beside", 2, lambda a, b: abs(a - b) == 1),
        Relation("apart", 2, lambda a, b: abs(a - b) > 1),
    ),
    "between": (
        Relation("gap", 2, lambda a, b: abs(a - b) - 1),
        Relation("between", 3, lambda a, b, c: b < a < c or c < a < b),
    ),
}


def generate(level: int, rng: Random, say: Messages) -> Planning:
    kinds, count = list(KINDS)[: level + 1], level + 3
    unknowns = Unknowns(count, count, tuple(KINDS[kind] for kind in kinds))
    books, places, rule = tuple(unknowns.letters), numbers_to(count), say("planning.shelf.once")
    clues = numbered_clues(unknowns.statements(rng), partial(_sentence, say), say)
    by_book = Eliminator(unknowns.puzzle(rule, clues))
    once = Group(rule, "", tuple(range(count)), books)
    puzzle = Puzzle((books,) * count, (once, *[_by_place(clue, books) for clue in clues]), (EMPTY,) * count)
    hint = partial(_hint, by_book, Words(say, "book", books))
    solver = PuzzleSolver(puzzle, [puzzle.only_solution()], Words(say, "shelf", places), hint)
    rules = (
        say("planning.shelf.goal", books=all_of(books, say), count=count),
        rule,
        *(say(f"planning.shelf.rule.{kind}") for kind in kinds),
    )
    board = Board("tokens", tuple(Cell(books, at, say("planning.shelf.place", number=at)) for at in places))
    written = written_clues(puzzle, say("planning.shelf.output"))
    return Planning(rules, clues_of(puzzle), board, puzzle.start, written, solver)


def _sentence(say: Messages, statement: Statement) -> str:
    books = dict(zip("abc", statement.letters, strict=False))
    return say(f"planning.shelf.clue.{statement.relation.text}", count=statement.value, **books)


@cache
def _shelves(books: State) -> Space:
    return Space(permutations(books))


def _by_place(clue: Clue, books: State) -> Clue:
    space, rows = _shelves(books), set(clue.table.rows)
    allowed = space.where(lambda shelf: tuple(str(shelf.index(books[at]) + 1) for at in clue.cells) in rows)
    return Clue(clue.words, Table(tuple(range(len(books))), space, allowed))


def _hint(by_book: Eliminator, words: Words, shelf: State) -> Deduction:
    books = words.cells
    places = tuple(str(shelf.index(book) + 1) if book in shelf else EMPTY for book in books)
    found = hint_by_elimination(by_book, words, places)
    [book] = found.argument.cells
    place = int(found.state[book]) - 1
    grounds = sorted(int(places[at]) - 1 for at in found.argument.grounds if places[at])
    argument = replace(found.argument, cells=(place,), grounds=tuple(grounds))
    return Deduction(argument, with_value(shelf, place, books[book]))
