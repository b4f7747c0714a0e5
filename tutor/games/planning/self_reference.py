"""A multiple-choice quiz whose questions are about its own answers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell
from tutor.games.game import Planning, Reference, Written
from tutor.games.planning.elimination import Eliminator
from tutor.games.planning.elimination_hints import solver_by_elimination
from tutor.games.planning.puzzle import Clue, Puzzle
from tutor.games.planning.tables import Candidates, Space, Table, every_row
from tutor.games.planning.words import Words, one_of
from tutor.logic.finite import Row

ROUNDS = 2  # how deep a deduction may have to go
FEW_REPLIES = 2
NO_QUESTION = "0"


def _numbers_with(answers: Row, letter: str) -> list[int]:
    return [number for number, answer in enumerate(answers, 1) if answer == letter]


# From the answers and what a question names (a letter, or a question's number), the true reply.
KINDS: dict[str, Callable[[Row, str], object]] = {
    "answer": lambda answers, number: answers[int(number) - 1],
    "count": lambda answers, letter: answers.count(letter),
    "first": lambda answers, letter: min(_numbers_with(answers, letter), default=NO_QUESTION),
    "last": lambda answers, letter: max(_numbers_with(answers, letter), default=NO_QUESTION),
    "alike": lambda answers, number: answers.count(answers[int(number) - 1]) - 1,
}
NAMING_A_QUESTION = ("answer", "alike")
GIVING_A_QUESTION = ("first", "last")
RULES: dict[str, Callable[[Row], bool]] = {
    "no_neighbours": lambda answers: all(answer != following for answer, following in pairwise(answers)),
    "every_letter": lambda answers: len(set(answers)) == 4,
}


@dataclass(frozen=True)
class Level:
    questions: int
    letters: Row
    kinds: tuple[str, ...]
    rules: tuple[str, ...] = ()

    @property
    def space(self) -> Space:
        return every_row(self.letters, self.questions)


LEVELS = (
    Level(2, tuple("ABC"), ("answer", "count")),
    Level(3, tuple("ABC"), ("answer", "count", "first")),
    Level(4, tuple("ABCD"), ("answer", "count", "first", "last"), ("no_neighbours",)),
    Level(5, tuple("ABCD"), tuple(KINDS), ("every_letter",)),
)


@dataclass(frozen=True)
class Question:
    kind: str
    named: str
    options: Row

    def words(self, number: int, letters: Row, say: Messages) -> str:
        pairs = zip(letters, self.options, strict=True)
        options = "; ".join(f"{letter}) {self.reply_words(option, say)}" for letter, option in pairs)
        text = say(f"planning.quiz.ask_{self.kind}", named=self.named)
        return say("planning.quiz.question", number=number, text=text, options=options)

    def reply_words(self, reply: str, say: Messages) -> str:
        if self.kind in GIVING_A_QUESTION:
            key = "planning.quiz.no_question" if reply == NO_QUESTION else "planning.quiz.a_question"
            return say(key, number=reply)
        return say("planning.code.letter", value=reply) if self.kind == "answer" else reply


def generate(level_number: int, rng: Random, say: Messages) -> Planning:
    level = LEVELS[level_number]
    while True:
        answers = rng.choice(_lawful_answers(level))
        questions = [_question(level, at, answers, rng) for at in range(level.questions)]
        if len({(question.kind, question.named) for question in questions}) < level.questions:
            continue
        eliminator = Eliminator(_puzzle(level, questions, say))
        if all(eliminator.reach(eliminator.puzzle.start, ROUNDS)):
            break
    puzzle = eliminator.puzzle
    numbers = [str(number) for number in range(1, level.questions + 1)]
    solver = solver_by_elimination(eliminator, Words(say, "quiz", numbers))

    texts = [constraint.words for constraint in puzzle.constraints]
    rules = [
        say("planning.quiz.about", count=level.questions, last=level.letters[-1]),
        say("planning.quiz.goal"),
        say("planning.quiz.itself"),
    ]
    if "first" in level.kinds:
        rules.append(say("planning.quiz.none"))
    rules += texts[: len(level.rules)]
    clues = tuple(texts[len(level.rules) :])
    [solution] = solver.solutions
    process = tuple(
        f"{number}: {question.options[level.letters.index(answer)]}"
        for number, question, answer in zip(numbers, questions, solution, strict=True)
    )
    written = Written("\n".join(clues), say("planning.quiz.output"), (Reference(solution, process),))
    board = Board("tokens", tuple(Cell(level.letters, number) for number in numbers))
    return Planning(tuple(rules), clues, board, puzzle.start, written, solver)


def _question(level: Level, at: int, answers: Row, rng: Random) -> Question:
    kind = rng.choice(level.kinds)
    others = tuple(str(other + 1) for other in range(level.questions) if other != at)
    named = rng.choice(others if kind in NAMING_A_QUESTION else level.letters)
    true = str(KINDS[kind](answers, named))
    false = [reply for reply in _replies(level, kind, named) if reply != true]
    options = rng.sample(false, len(level.letters) - 1)
    options.insert(level.letters.index(answers[at]), true)
    return Question(kind, named, tuple(options))


def _puzzle(level: Level, questions: list[Question], say: Messages) -> Puzzle:
    space, cells = level.space, tuple(range(level.questions))
    clues = [
        Clue(say(f"planning.quiz.{rule}"), Table(cells, space, _obeying(level, rule))) for rule in level.rules
    ]
    for at, question in enumerate(questions):
        replies = _replies(level, question.kind, question.named)
        pairs = zip(level.letters, question.options, strict=True)
        allowed = sum(space.having[at][letter] & replies[option] for letter, option in pairs)
        table, text = Table(cells, space, allowed), question.words(at + 1, level.letters, say)
        clues.append(Clue(text, table, partial(_trials, level, at, question, say)))
    return Puzzle((level.letters,) * level.questions, tuple(clues), (EMPTY,) * level.questions)


def _trials(
    level: Level, own: int, question: Question, say: Messages, before: Candidates, after: Candidates
) -> Iterator[str]:
    """What would go wrong with each answer that the question rules out."""
    replies = _replies(level, question.kind, question.named)
    anything = Table(tuple(range(level.questions)), level.space, level.space.everything)
    for at in sorted(range(level.questions), key=lambda at: at != own):
        for letter in sorted(set(before[at]) - set(after[at])):
            supposed = [*before[:at], [letter], *before[at + 1 :]]
            if len(supposed[own]) > 1:
                yield say("planning.quiz.no_option", letter=letter, number=at + 1, own=own + 1)
                continue
            rows = anything.within(supposed).allowed
            true = [question.reply_words(reply, say) for reply in sorted(replies) if replies[reply] & rows]
            claimed = question.options[level.letters.index(min(supposed[own]))]
            yield say(
                "planning.quiz.would_be" if len(true) <= FEW_REPLIES else "planning.quiz.never_true",
                letter=letter,
                number=at + 1,
                option=say(
                    "planning.quiz.this_option" if at == own else "planning.quiz.that_option", own=own + 1
                ),
                claimed=question.reply_words(claimed, say),
                true=one_of((say("planning.quoted", text=reply) for reply in true), say),
            )


@cache
def _replies(level: Level, kind: str, named: str) -> dict[str, int]:
    """Each reply that the question can have, with the rows of answers that make it the true one."""
    rows: dict[str, int] = {}
    for at, answers in enumerate(level.space.rows):
        reply = str(KINDS[kind](answers, named))
        rows[reply] = rows.get(reply, 0) | 1 << at
    return rows


@cache
def _obeying(level: Level, rule: str) -> int:
    return level.space.where(RULES[rule])


@cache
def _lawful_answers(level: Level) -> list[Row]:
    return [answers for answers in level.space.rows if all(RULES[rule](answers) for rule in level.rules)]
