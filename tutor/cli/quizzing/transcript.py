"""What the terminal quiz prints. Only the line that acknowledges a stored attempt starts with ✓ or ✗."""

import sys
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

import click

from tutor.app.dates import date_text
from tutor.app.student.quiz import Summary, Turn
from tutor.app.text.outcomes import mistakes_text, score_text
from tutor.app.text.standing import commonest_mistakes, trend_text
from tutor.app.text.topics import topic_text
from tutor.base.messages import Messages
from tutor.cli.output import showable, terminal_columns
from tutor.explain.praise import without_praise
from tutor.model.board import Board
from tutor.model.derivation import Derivation
from tutor.model.feedback import Block, Feedback
from tutor.model.lesson import Lesson
from tutor.model.question import LETTERS, Line, Question
from tutor.reports.standing import Standing

_MAX_COLUMNS = 100
_INDENT = "  "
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
        _heading(" · ".join(heading))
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
        _paragraphs(without_praise(question).solution_text + "\n", _INDENT)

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

    def lesson(self, lesson: Lesson) -> None:
        say, example = self._messages, lesson.example
        _heading(say("terminal.lesson_title", topic=topic_text(lesson.topic, say)))
        _paragraphs("\n".join(f"- {point}" for point in lesson.points), _INDENT)
        _paragraphs(say("terminal.trap", text=lesson.trap), _INDENT)
        _heading(say("terminal.example"))
        _paragraphs(example.text, _INDENT)
        self.options(example)
        waiting, self._unnumbered = self._unnumbered, example.unnumbered
        self.solution(example)
        self._unnumbered = waiting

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

    def standing(self, standing: Standing) -> None:
        say = self._messages
        _heading(say("ui.progress.by_topic"))
        for topic, mastery in standing.topics.items():
            parts = (
                topic_text(topic, say),
                say("ui.progress.mastery", percent=mastery.percent),
                say("ui.progress.suited", level=mastery.level),
            )
            _paragraphs(" · ".join(parts), _INDENT)
        _heading(say("ui.trend.title"))
        _paragraphs(trend_text(standing, say), _INDENT)
        _heading(say("ui.mistakes.title"))
        mistakes = "\n".join(f"{name}. {details}" for name, details in commonest_mistakes(standing, say))
        _paragraphs(mistakes or say("ui.mistakes.empty"), _INDENT)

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
    for line in text.split("\n"):
        if sys.stdout.isatty():
            depth = " " * min(len(line) - len(line.lstrip()), columns // 4)  # of a step within a supposition
            click.echo(
                textwrap.fill(
                    line, columns, initial_indent=indent, subsequent_indent=indent + depth + _INDENT
                )
            )
        else:
            click.echo(line and indent + line)
