"""Every topic with its lessons. Nothing is locked."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from tutor.app.student.outlook import Outlook
from tutor.app.text.readiness import topic_state
from tutor.app.text.topics import topic_text
from tutor.course.day_plan import next_to_learn
from tutor.course.lessons.catalogue import Heading, headings
from tutor.questions.topics import TOPICS, group_of, icon_of
from tutor.ui.shell.page import Page
from tutor.ui.student.gains import Ways
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.entry import Entry
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, aside, title


class CourseMapPage(Page):
    """It opens at `start`, which is a group or a lesson."""

    place = "course"

    def __init__(self, look: Look, outlook: Outlook, topics: Sequence[str], ways: Ways, start: str) -> None:
        super().__init__(look)
        self._outlook, self._ways = outlook, ways
        theme, say = look.theme, look.say
        self.first_focus = name = title(theme, say("course.place.course"), focusable=True)
        about = f"{say('course.map.about')} {say('course.map.not_all')}"
        name.say_also(about)
        words = Column([name, aside(theme, about)], 0)
        parts = [Wrap([words], theme.space.gap, list(self._suggestion()), stretch=True)]
        groups = (self._group(group, members) for group, members in groupby(topics, group_of))
        self.set_scrolling_body([*parts, *groups], theme.width.page)
        self._start = self.findChild(QWidget, f"at-{start}")
        self.first_focus = self._start or name

    def enter(self) -> None:
        super().enter()
        if self._start:
            self.scroller.reveal(
                self._start,
                height=self.look.theme.space.pad if isinstance(self._start, Text) else self.height() // 2,
            )

    def _suggestion(self) -> Iterator[QWidget]:
        theme, say = self.look.theme, self.look.say
        if (advice := next_to_learn(self._outlook.standing, self._outlook.advice)) and (
            lesson := advice.lesson
        ):
            label = say("course.map.suggested", title=lesson.title(say))
            yield Button(
                theme,
                label,
                partial(self._ways.learn, lesson.id),
                name="suggested",
                primary=True,
                icon="bulb",
            )

    def _group(self, group: str, topics: Iterable[str]) -> QWidget:
        theme = self.look.theme
        name = Text(
            theme,
            self.look.say(f"ui.group.{group}"),
            theme.bold(theme.text.heading),
            theme.tone(group).ink,
            focusable=True,
        )
        name.setObjectName(f"at-{group}")
        cards = Grid(map(self._topic, topics), theme.space.gap, theme.width.column, 2)
        return Column([name, cards], theme.space.tight, (0, theme.space.tight))

    def _topic(self, topic: str) -> QWidget:
        theme, say, space = self.look.theme, self.look.say, self.look.theme.space
        name = topic_text(topic, say)
        practise = Button(
            theme, say("course.practise"), partial(self._ways.practise, topic), name=topic, tinted=True
        )
        practise.setAccessibleName(say("course.practise_topic", topic=name))
        state = topic_state(self._outlook, topic, say) if topic in TOPICS else say(f"{topic}.about")
        head = Entry(theme, icon_of(topic), theme.tone(group_of(topic)), name, state, [practise])
        practise.setAccessibleDescription(spoken(state, say(f"{topic}.about")))
        lessons = Column((Wrap([self._lesson(one)], 0) for one in headings() if one.topic == topic), 0)
        return Card(theme, [head, lessons], space.hair, (space.pad, space.gap + space.hair))

    def _lesson(self, lesson: Heading) -> QWidget:
        say, done = self.look.say, lesson.id in self._outlook.learnt
        action = partial(self._ways.learn, lesson.id)
        button = Button(
            self.look.theme,
            lesson.title(say),
            action,
            name=f"at-{lesson.id}",
            quiet=True,
            icon="check" if done else "book",
            ink=self.look.theme.colours.good if done else None,
        )
        button.setAccessibleName(say("course.step.lesson", title=lesson.title(say)))
        about = spoken(
            say("course.map.finished") if done else "",
            lesson.about(say),
            say("course.minutes", minutes=lesson.minutes),
        )
        button.setAccessibleDescription(about)
        button.setToolTip(about)
        return button
