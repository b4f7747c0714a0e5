"""The rows of Today: what is paused, the steps of the plan, and assignments."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tutor.app.student.agenda import Item
from tutor.app.student.course import Paused, PausedLesson
from tutor.app.student.homework import Task
from tutor.app.text.assignments import due_text
from tutor.app.text.exams import exam_name
from tutor.app.text.plan import step_text
from tutor.app.text.topics import topic_text
from tutor.model.exam import Sitting
from tutor.questions.topics import group_of, icon_of
from tutor.ui.style.look import Look
from tutor.ui.widgets.entry import Entry
from tutor.ui.widgets.text import note

_ICONS = {"review": "refresh", "lesson": "bulb", "exam": "stopwatch"}


def step_row(look: Look, item: Item, buttons: Sequence[QWidget]) -> Entry:
    theme, say, step = look.theme, look.say, item.step
    if item.state != "to_do":
        icon, tone = ("check", theme.verdict(True)) if item.state == "done" else ("minus", theme.tone())
        return Entry(theme, icon, tone, *step_text(step, say), [note(theme, say(f"course.{item.state}"))])
    tone = theme.tone(group_of(step.topic) if step.topic and step.kind != "review" else "")
    return Entry(
        theme, _ICONS.get(step.kind) or icon_of(step.topic or ""), tone, *step_text(step, say), buttons
    )


def paused_row(look: Look, paused: Paused, buttons: Sequence[QWidget]) -> Entry:
    say = look.say
    if isinstance(paused, PausedLesson):
        name = say("course.paused.lesson", title=paused.heading.title(say))
        where = [say("course.paused.step", number=paused.step + 1, total=paused.heading.steps)]
    elif isinstance(paused, Sitting):
        name = say("course.paused.exam")
        where = [
            exam_name(paused.name, say),
            say("practice.position", number=paused.current + 1, total=len(paused.marks)),
        ]
    else:
        kind = (
            "assignment"
            if paused.assignment
            else "review"
            if paused.mode == "redo"
            else paused.purpose or "quiz"
        )
        name, topic = say(f"course.paused.{kind}"), paused.selection.topic
        where = [
            *([topic_text(topic, say)] if topic else []),
            say("practice.position", number=len(paused.showings), total=paused.selection.count),
        ]
    return Entry(look.theme, "player-pause", look.theme.tone(), name, " · ".join(where), buttons)


def task_row(look: Look, task: Task, button: QWidget) -> Entry:
    theme, say, assignment = look.theme, look.say, task.assignment
    about = " · ".join([say("homework.count", count=assignment.count), due_text(assignment, say)])
    return Entry(
        theme,
        "school",
        theme.tone("patterns"),
        say("course.assignment", title=assignment.title),
        about,
        [button],
    )
