"""What the terminal quiz prints. Only the line that acknowledges a stored attempt starts with ✓ or ✗."""

import re
import sys
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

import click

from tutor.app.dates import date_text
from tutor.app.student.outlook import Outlook
from tutor.app.student.quiz import Summary, Turn
from tutor.app.text.habits import habit_text
from tutor.app.text.outcomes import mistakes_text, score_text
from tutor.app.text.readiness import grounds_text, name_of_the_test, readiness_text, topic_state, trend_text
from tutor.app.text.topics import topic_text
from tutor.base.messages import Messages
from tutor.cli.lessons import lesson_lines
from tutor.cli.output import showable, terminal_columns
from tutor.course.readiness import readiness_by_day
from tutor.explain.praise import solution_of
from tutor.model.board import Board
from tutor.model.derivation import Derivation
from tutor.model.feedback import Block, Feedback
from tutor.model.question import LETTERS, Line, Question
from tutor.questions.topics import TOPICS

_MAX_COLUMNS = 100
_MOST_HABITS = 8
_INDENT = "  "
_LIKE_A_RECEIPT = re.compile("^(?=[✓✗·])", re.MULTILINE)  # as a line of a teacher's own question may be
_IN_ASCII = {
    "¬": "not ",
    "∀": "forall ",
    "∃": "exists ",
    "∧": "and",
    "∨": "or",
    "⊕": "xor",
    "→": "->",
    "↔": "<->",
    "≠": "!=",
    "⊥": "false",
}


@dataclass(frozen=True)
class Detail:
    explains: bool
    symbols: bool
    other_options: bool  # are explained once the question is solved


class Transcript:
    def __init__(self, messages: Messages, detail: Detail) -> None:
        self._messages = messages
        self.detail = detail
        self._unnumbered: Sequence[Line] = ()  # until the first explanation cites them

    def question(self, turn: Turn) -> None:
        question = turn.question
        heading = (
            self._messages("practice.position", number=turn.number, total=turn.total),
            topic_text(question.topic, self._messages),
            self._messages("practice.level", level=question.level),
        )
        self.asked(" · ".join(heading), question)

    def asked(self, heading: str, question: Question) -> None:
        _heading(heading)
        _paragraphs(question.text)
        self._unnumbered = question.unnumbered

    def options(self, question: Question) -> None:
        for letter, option in zip(LETTERS, question.options, strict=False):
            _paragraphs(f"{letter}. {option.text}", _INDENT)

    def attempt(self, turn: Turn) -> None:
        choice = turn.choices[-1]
        option = turn.question.options[choice]
        if option.correct:
            click.secho("✓ " + self._messages("terminal.right", letter=LETTERS[choice]), fg="green")
        else:
            click.secho("✗ " + self._messages("terminal.wrong", letter=LETTERS[choice]), fg="red")
        if sys.stdout.isatty():  # the menu has been erased, and the option's words with it
            _paragraphs(f"{LETTERS[choice]}. {option.text}", _INDENT)
        if self.detail.explains:
            self._explain(turn.feedback_on(choice))
        if option.correct and self.detail.other_options and turn.question.solution:
            self.solution(turn.question)
        if option.correct and self.detail.other_options:
            for at, other in enumerate(turn.question.options):
                if at not in turn.choices:
                    _paragraphs(self._messages("terminal.why_not", letter=LETTERS[at], text=other.text))
                    self._explain(other.feedback)

    def marked(self, turn: Turn) -> None:
        """Explains the count that the marks add up to, if that has been tried."""
        counted, options = turn.jottings.counted, turn.question.options
        tried = [at for at in turn.choices if options[at].value == len(counted)]
        _paragraphs(self._messages("terminal.marked", labels=", ".join(counted) or "—"))
        if tried:
            self._explain(turn.feedback_on(tried[0]))

    def solution(self, question: Question) -> None:
        self._number_the_sentences()
        _paragraphs(self._messages("terminal.example_key", letter=LETTERS[question.key]))
        _paragraphs(solution_of(question).text + "\n", _INDENT)

    def details(self, feedback: Feedback | None) -> None:
        if feedback and feedback.details:
            _paragraphs(feedback.details_text + "\n", _INDENT)
        else:
            self.remark("terminal.no_details")

    def hint(self, turn: Turn) -> None:
        self._number_the_sentences()
        _paragraphs(self._messages("terminal.hint_given", number=len(turn.hints), text=turn.hints[-1].text))

    def remark(self, key: str) -> None:
        _paragraphs(self._messages(key))

    def case(self, board: Board) -> None:
        self.remark("terminal.case_title")
        lines = [*(f"- {sentence}" for sentence in board.description), *(one.line for one in board.checks)]
        _paragraphs("\n".join([*lines, ""]), _INDENT)

    def lesson(self, turn: Turn) -> None:
        if turn.lesson is None:
            self.remark("practice.no_lesson")
            return
        title, *lines = lesson_lines(turn.lesson.id, self._messages.lang, turn.question.plain)
        _heading(title)
        _paragraphs("\n".join(lines), _INDENT)

    def summary(self, summary: Summary) -> None:
        tally, messages = summary.tally, self._messages
        _heading(messages("terminal.over"))
        if tally.questions:
            click.echo(score_text(tally, messages))
            click.echo(messages("practice.failed_attempts", count=tally.failed_attempts))
        else:
            click.echo(messages("terminal.nothing_answered"))
        if summary.hinted:
            click.echo(messages("practice.hinted", count=summary.hinted))
        if summary.skipped:
            click.echo(messages("practice.skips", count=summary.skipped))
        if summary.mistakes:
            _paragraphs(mistakes_text(summary, messages))

    def exam_date(self, day: date | None) -> None:
        say = self._messages
        _paragraphs(say("practice.exam_set", date=date_text(day, say)) if day else say("practice.exam_none"))

    def progress(self, outlook: Outlook) -> None:
        say, standing, goal = self._messages, outlook.standing, outlook.goal
        _heading(say("course.chart", test=name_of_the_test(goal, say)))
        _paragraphs(readiness_text(outlook, say), _INDENT)
        if outlook.readiness:
            _paragraphs(grounds_text(outlook.readiness, goal, say), _INDENT)
            _paragraphs(trend_text(list(readiness_by_day(standing, goal.test)), say), _INDENT)
        _heading(say("course.topics"))
        for topic in TOPICS:
            level = say("course.level", level=standing.abilities.level(topic))
            _paragraphs(
                " · ".join((topic_text(topic, say), topic_state(outlook, topic, say), level)), _INDENT
            )
        for name, overcome in (("course.habits", False), ("course.overcome", True)):
            habits = [" · ".join(habit_text(one, say)) for one in outlook.habits if one.overcome is overcome]
            _heading(say(name))
            _paragraphs("\n".join(habits[:_MOST_HABITS]) or say(f"{name}.none"), _INDENT)

    def _number_the_sentences(self) -> None:
        if self._unnumbered:
            lines, self._unnumbered = map(str, self._unnumbered), ()
            _paragraphs("\n".join([self._messages("questions.sentences"), *lines, ""]), _INDENT)

    def _explain(self, feedback: Feedback) -> None:
        self._number_the_sentences()
        if self.detail.symbols:
            proofs = (one for one in feedback.details if isinstance(one, Derivation))
            feedback = replace(feedback, blocks=tuple(map(_with_symbols, (*feedback.blocks, *proofs))))
        _paragraphs(feedback.text + "\n", _INDENT)


def _with_symbols(block: Block) -> Block:
    if not isinstance(block, Derivation):
        return block
    return Derivation(
        tuple(replace(one, text=f"{one.text}  {_formula(one.symbols)} ") for one in block.lines)
    )


def _formula(symbols: str) -> str:
    """In the ASCII notation, for a console that lacks the symbols."""
    return symbols if showable("∀") == "∀" else "".join(_IN_ASCII.get(sign, sign) for sign in symbols)


def _heading(text: str) -> None:
    click.secho("\n" + text, bold=True)


def _paragraphs(text: str, indent: str = "") -> None:
    """Wrapped for a terminal; a script gets each sentence whole."""
    columns = min(_MAX_COLUMNS, terminal_columns() - 1)
    for line in _LIKE_A_RECEIPT.sub(" ", text).split("\n"):
        if sys.stdout.isatty():
            depth = " " * min(len(line) - len(line.lstrip()), columns // 4)  # of a step within a supposition
            click.echo(
                textwrap.fill(
                    line, columns, initial_indent=indent, subsequent_indent=indent + depth + _INDENT
                )
            )
        else:
            click.echo(line and indent + line)
