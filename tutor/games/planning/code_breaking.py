"""A secret code, to be worked out from the replies to earlier guesses."""

from dataclasses import dataclass
from random import Random
from string import digits

from tutor.base.messages import Messages
from tutor.games.board import Board, Cell, with_value
from tutor.games.game import Planning, Reference, Written
from tutor.games.planning.code_clues import (
    Format,
    Guess,
    Question,
    code_puzzle,
    codes_of,
    letter_order,
    matches,
    wrong_digit_order,
)
from tutor.games.planning.elimination import Eliminator
from tutor.games.planning.elimination_hints import solver_by_elimination
from tutor.games.planning.puzzle import Constraint, Puzzle, settled
from tutor.games.planning.words import Words
from tutor.logic.finite import Row

TRIES_PER_CLUE = 12
ROUNDS = 4  # how deep a deduction may have to go


@dataclass(frozen=True)
class Level:
    form: Format
    clues: int
    most_effort: int  # of one hint
    compares: bool = False  # a reply may say how the wrong digit compares with the missing one


LEVELS = (
    Level(Format(digits[1:], 1), 3, 9),
    Level(Format(digits, 2), 4, 12, compares=True),
    Level(Format(digits, 3), 5, 24),
    Level(Format(digits, 2, "ABCDEFGH"), 6, 24, compares=True),
)


def generate(level_number: int, rng: Random, say: Messages) -> Planning:
    level = LEVELS[level_number]
    form = level.form
    replies: list[Question | Guess] = []
    while not replies:
        replies = _in_order_of_use(_replies(level, rng), level, say)
    puzzle = code_puzzle(form, replies, say)
    single = form.length == 1
    positions = [str(number) for number in range(1, form.length + 1)]
    names = {sign: say("planning.code.digit", value=sign) for sign in form.digits}
    names |= {sign: say("planning.code.letter", value=sign) for sign in form.letters}
    words = Words(say, "number", positions) if single else Words(say, "code", positions, names)
    solver = solver_by_elimination(Eliminator(puzzle, pairs=True), words)

    described, *clues = (constraint.words for constraint in puzzle.constraints)
    rules = [described, say("planning.code.questions" if single else "planning.code.guesses")]
    if level.compares:
        rules.append(say("planning.code.compares"))
    if form.letters:
        rules.append(say("planning.code.letters"))
    output = say("planning.code.output_number" if single else "planning.code.output")
    reference = Reference(("".join(solver.solutions[0]),), process_of(puzzle))
    labels = ["?"] if single else positions
    board = Board("tokens", tuple(Cell(puzzle.domains[0], label) for label in labels))
    written = Written("\n".join(clues), output, (reference,))
    return Planning(tuple(rules), tuple(clues), board, puzzle.start, written, solver)


def process_of(puzzle: Puzzle) -> tuple[str, ...]:
    """After each clue, the positions that are settled; of a single number, what it can still be."""
    stages = puzzle.narrowing(rules=1)
    return tuple(" ".join(stage[0]) if len(stage) == 1 else "".join(settled(stage)) for stage in stages)


def _replies(level: Level, rng: Random) -> list[Question | Guess]:
    """Each rules some codes out, and only the last leaves one. None if that fails."""
    codes = codes_of(level.form).rows
    secret = rng.choice(codes)
    left = list(codes)
    replies: list[Question | Guess] = []
    while (to_come := level.clues - len(replies) - 1) >= 0:
        for _ in range(TRIES_PER_CLUE):
            reply = _question(secret, rng) if len(secret) == 1 else _guess(level, rng.choice(codes), secret)
            fitting = [code for code in left if reply.holds(code)]
            if (
                to_come < len(fitting) < len(left)
                and (to_come or len(fitting) == 1)
                and not _tells(reply, level)
            ):
                break
        else:
            return []
        replies.append(reply)
        left = fitting
    return replies


def _tells(reply: Question | Guess, level: Level) -> bool:
    """Whether it leaves nothing to work out."""
    if isinstance(reply, Question):
        return reply.asks == "equal" and reply.yes
    return reply.placed == level.form.count


def _question(secret: Row, rng: Random) -> Question:
    number = rng.randint(2, 8)
    question = rng.choice(
        [
            Question("even", 2, yes=True),
            Question("multiple", 3, yes=True),
            Question("greater", number, yes=True),
            Question("less", number, yes=True),
            Question("equal", number, yes=True),
        ]
    )
    return Question(question.asks, question.number, question.holds(secret))


def _guess(level: Level, tried: Row, secret: Row) -> Guess:
    guess = "".join(tried)
    return Guess(
        guess,
        *matches(guess, secret),
        wrong_digit_order(guess, secret) if level.compares else None,
        letter_order(guess, secret) if level.form.letters else None,
    )


def _in_order_of_use(replies: list[Question | Guess], level: Level, say: Messages) -> list[Question | Guess]:
    """So that reading from the top settles one position after another. None if a hint would be too long."""
    puzzle = code_puzzle(level.form, replies, say)
    eliminator = Eliminator(puzzle, pairs=True)
    state = puzzle.start
    if not all(eliminator.reach(state, ROUNDS)):
        return []
    used: list[Constraint] = []
    while not all(state):
        chain = eliminator.easiest(state)
        if chain.effort > level.most_effort:
            return []
        used += [clue for step in chain.narrowed for clue in step.reading.clues]
        state = with_value(state, chain.placement.cell, chain.placement.value)
    first_use = [used.index(clue) if clue in used else -1 for clue in puzzle.constraints[1:]]
    return [replies[at] for at in sorted(range(len(replies)), key=first_use.__getitem__)]
