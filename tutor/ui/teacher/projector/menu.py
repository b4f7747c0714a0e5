"""The choice of what to project."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.teacher.projecting import endless_questions, topics_to_project
from tutor.app.text.topics import topic_text
from tutor.course.lessons.catalogue import headings
from tutor.model.selection import LEVELS
from tutor.questions.topics import group_of, icon_of
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.teacher.projector.flow import Projection
from tutor.ui.teacher.projector.lesson import project_lesson
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.entry import Entry
from tutor.ui.widgets.panels import Card


@dataclass
class Choice:
    topics: Sequence[str]
    level: int = 2
    latest: str = ""  # the name of the button to come back to


def open_projector(desk: Desk) -> None:
    desk.run(partial(topics_to_project, desk.area), lambda topics: _show(desk, Choice(topics)))


def _show(desk: Desk, choice: Choice) -> None:
    desk.show(partial(ProjectorMenuPage, desk=desk, choice=choice))


class ProjectorMenuPage(TeacherPage):
    def __init__(self, look: Look, desk: Desk, choice: Choice) -> None:
        super().__init__(look, desk, "projector")
        self._choice, theme, say = choice, look.theme, look.say
        labels = {level: say(f"ui.level.{level}") for level in LEVELS}
        levels = chips(
            theme, "level", say("ui.home.level"), labels, choice.level, partial(setattr, choice, "level")
        )
        top = self.introduction(say("teacher.section.projector"), say("projector.about"), [levels])
        self.set_content([top, Grid(map(self._topic, choice.topics), theme.space.gap, theme.width.column)])
        if choice.latest and (latest := self.findChild(Button, choice.latest)):
            self.first_focus = latest

    def enter(self) -> None:
        super().enter()
        self.reveal(self.first_focus)

    def _topic(self, topic: str) -> QWidget:
        theme, say, name = self.look.theme, self.look.say, topic_text(topic, self.look.say)
        ask = Button(theme, say("exam.questions"), partial(self._ask, topic), name=topic, tinted=True)
        ask.setAccessibleName(say("projector.questions_on", topic=name))
        lessons = []
        for lesson in (one for one in headings() if one.topic == topic):
            teach = partial(
                project_lesson, self.desk, lesson, partial(self._come_back, f"lesson-{lesson.id}")
            )
            lessons.append(
                Button(theme, lesson.title(say), teach, name=f"lesson-{lesson.id}", quiet=True, icon="book")
            )
            lessons[-1].setAccessibleName(say("course.step.lesson", title=lesson.title(say)))
        head = Entry(theme, icon_of(topic), theme.tone(group_of(topic)), name, say(f"{topic}.about"), [ask])
        return Card(
            theme,
            [head, Wrap(lessons, theme.space.hair)],
            theme.space.hair,
            (theme.space.pad, theme.space.gap),
        )

    def _ask(self, topic: str) -> None:
        desk, back = self.desk, partial(self._come_back, topic)
        questions = partial(endless_questions, desk.area, topic, self._choice.level, desk.say.lang)
        desk.run(questions, lambda more: Projection(desk, back, more).step(1))

    def _come_back(self, name: str) -> None:
        self._choice.latest = name
        _show(self.desk, self._choice)
