"""`tutor lessons`: the list of the lessons, or one of them as text."""

from collections.abc import Iterable, Iterator

import click

from tutor.app.text.topics import topic_text
from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.course.lessons.catalogue import Heading, heading_of, headings
from tutor.course.lessons.lesson import prepared
from tutor.course.lessons.tasks.answering import Answering
from tutor.course.lessons.tasks.arranging import Arranging
from tutor.course.lessons.tasks.filling import Filling
from tutor.course.lessons.tasks.picking import Picking
from tutor.course.lessons.tasks.task import Task
from tutor.model.lesson_steps import Work, unstressed
from tutor.model.question import LETTERS
from tutor.model.selection import Presentation


@click.command("lessons")
@click.argument("lesson_id", metavar="[ID]", required=False)
@click.option("--plain", is_flag=True, help="Use short sentences and everyday words.")
@json_option
@language_option
def command(lesson_id: str | None, plain: bool, as_json: bool, messages: Messages) -> None:
    """List the lessons, or print one with its answers."""
    messages = Messages(messages.lang, plain)
    if lesson_id and as_json:
        lines = lesson_lines(lesson_id, messages.lang, plain)
        print_json({**_record(_heading(lesson_id), messages), "text": "\n".join(lines)})
    elif lesson_id:
        click.echo("\n".join(lesson_lines(lesson_id, messages.lang, plain)))
    elif as_json:
        for heading in headings():
            print_json(_record(heading, messages))
    else:
        for topic in dict.fromkeys(one.topic for one in headings()):
            own = (f"  {one.id} · {one.title(messages)}" for one in headings() if one.topic == topic)
            click.echo("\n".join([topic_text(topic, messages), *own]))


def lesson_lines(lesson_id: str, lang: str, plain: bool = False) -> list[str]:
    """With its answers, and its pictures in words. A line is a paragraph, not yet wrapped."""
    say, heading = Messages(lang, plain), _heading(lesson_id)
    lines = [say("lessons.heading", title=heading.title(say)), heading.about(say)]
    for number, step in enumerate(prepared(heading, lang, Presentation(plain=plain)).steps, 1):
        title, *rest = _question(step, say) if isinstance(step, Answering) else _written(step, say)
        lines += ["", f"{number}. {title}", *filter(None, rest)]
    return lines


def _heading(lesson_id: str) -> Heading:
    if heading := heading_of(lesson_id):
        return heading
    raise FaultyInput("lessons.unknown", name=lesson_id)


def _record(heading: Heading, say: Messages) -> dict[str, object]:
    return {"lesson": heading.id, "topic": heading.topic, "title": heading.title(say), "steps": heading.steps}


def _lettered(texts: Iterable[str]) -> Iterator[str]:
    return (f"  {letter}) {text}" for letter, text in zip(LETTERS, texts, strict=False))


def _pictured(task: Task, work: Work) -> Iterator[str]:
    return (f"  - {line}" for one in task.illustrations(work) for line in one.description)


def _written(task: Task, say: Messages) -> Iterator[str]:
    page, work = task.page, Work()
    yield from map(unstressed, (page.title, *(f"  {quote}" for quote in task.quotes), page.text))
    if not isinstance(task, Filling | Arranging):
        yield from _pictured(task, work)
    while not task.is_solved(work):
        task.reveal(work)
    if isinstance(task, Picking):
        yield from _lettered(unstressed(offer.text) for offer in task.offers)
        for key in task.keys:
            yield say("lessons.text.key", letter=LETTERS[key], reason=unstressed(task.offers[key].reply))
    elif isinstance(task, Filling | Arranging):
        yield say("lessons.text.solution")
        if isinstance(task, Filling):
            yield from (f"  {unstressed(line)}" for line in task.workings(work))
        yield from _pictured(task, work)
    yield unstressed(page.done)
    if page.remember:
        yield f"{say('lessons.remember')}: {unstressed(page.remember)}"


def _question(step: Answering, say: Messages) -> Iterator[str]:
    question = step.question
    yield say("lessons.role.example" if step.is_example else "lessons.role.question")
    yield from question.text.splitlines()
    yield from _lettered(option.text for option in question.options)
    if question.unnumbered:
        yield say("questions.sentences")
        yield from (f"  {line}" for line in question.unnumbered)
    if step.is_example:
        yield from question.solution_text.splitlines()
    yield say(
        "lessons.text.key",
        letter=LETTERS[question.key],
        reason=question.options[question.key].feedback.opening,
    )
