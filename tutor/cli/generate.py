"""`tutor generate`: questions with their keys."""

from dataclasses import asdict, replace
from random import SystemRandom

import click

from tutor.app.text.topics import topic_text
from tutor.base.location import data_folder
from tutor.base.messages import Messages
from tutor.cli.options import json_option, language_option, selection_options
from tutor.cli.output import print_json, print_problems
from tutor.model.question import LETTERS, Option, Question
from tutor.model.selection import Selection
from tutor.questions.library import library_in
from tutor.questions.stream import question_stream


@click.command("generate")
@selection_options
@json_option
@click.option("--feedback", is_flag=True, help="Print each option's feedback too (JSON always has it).")
@language_option
def command(selection: Selection, as_json: bool, feedback: bool, messages: Messages) -> None:
    """Print verified questions with their keys."""
    if selection.seed is None:
        selection = replace(selection, seed=SystemRandom().getrandbits(48))
    library = library_in(data_folder())
    questions = question_stream(library, selection, messages.lang)
    print_problems(library.problems, messages)
    for number, question in enumerate(questions, 1):
        if as_json:
            print_json(_record(question))
        else:
            click.echo(_as_text(number, question, feedback, messages))


def _record(question: Question) -> dict[str, object]:
    record: dict[str, object] = {
        "id": question.id,
        "template": question.template,
        "topic": question.topic,
        "level": question.level,
        "steps": question.steps,
        "ask": question.ask,
        "verified": question.verified,
        "text": question.text,
        "premises": question.premises if question.exercise else None,
        "statement": question.statement,
        "statements": question.statements or None,
        "counts": "not-certain" if question.counts_the_rest else None,
        "sentences": [str(line) for line in question.unnumbered] or None,
        "statement_feedback": [one.feedback.text for one in question.countables] or None,
        "asp": question.asp,
        "hints": [hint.text for hint in question.hints],
        "solution": question.solution_text,
        "options": [_option_record(option) for option in question.options],
    }
    return _without_nulls(record)


def _option_record(option: Option) -> dict[str, object]:
    scenario = option.feedback.scenario
    record: dict[str, object] = {
        "text": option.text,
        "correct": option.correct,
        "formula": option.formula,
        "value": option.value,
        "positions": option.positions,
        "mistake": option.mistake,
        "reason": option.feedback.opening,
        "feedback": option.feedback.text,
        "details": option.feedback.details_text or None,
        "scenario": asdict(scenario) if scenario else None,
    }
    return _without_nulls(record)


def _without_nulls(record: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in record.items() if value is not None}


def _as_text(number: int, question: Question, feedback: bool, messages: Messages) -> str:
    topic = topic_text(question.topic, messages)
    lines = [
        messages(
            "questions.heading", number=number, topic=topic, level=question.level, template=question.template
        ),
        question.text,
    ]
    if feedback and question.unnumbered:
        lines += [messages("questions.sentences"), *(f"  {line}" for line in question.unnumbered)]
    for letter, option in zip(LETTERS, question.options, strict=False):
        lines.append(f"  {letter}) {option.text}")
        if feedback:
            lines += [f"       {line}" for line in option.feedback.text.splitlines()]
    lines.append(messages("questions.key", letter=LETTERS[question.key]))
    if feedback and question.solution:
        lines += [f"  {line}" for line in question.solution_text.splitlines()]
    return "\n".join([*lines, ""])
