"""The two small cards beside the plan: the score to expect, and the week."""

from collections.abc import Callable, Mapping
from datetime import date

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.app.student.outlook import Outlook
from tutor.app.text.readiness import grounds_text, readiness_text, scores_in_words
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.gauge import Gauge
from tutor.ui.widgets.paint import Mark, draw_box, draw_mark, smooth_painter
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.text import Text, aside, note


def readiness_card(look: Look, outlook: Outlook, place: Callable[[], None] | None) -> Card:
    """`place` starts the placement, which is offered while there is too little to go on."""
    theme, say, readiness, goal = look.theme, look.say, outlook.readiness, outlook.goal
    head = Text(theme, say("course.if_today"), theme.bold(), focusable=True)
    head.say_also(readiness_text(outlook, say))
    parts: list[QWidget] = [head]
    if readiness:
        scores, grounds = scores_in_words(readiness, goal, say), grounds_text(readiness, goal, say)
        head.say_also(grounds)
        figure = Text(theme, scores["expected"], theme.bold(theme.text.title * 3 // 2))
        parts += [
            Wrap([figure, aside(theme, say("course.of_and_range", **scores))], theme.space.gap),
            Gauge(theme, readiness.expected, goal.target, goal.test.out_of),
            note(theme, grounds),
        ]
    else:
        parts.append(aside(theme, readiness_text(outlook, say)))
        if place:
            parts.append(Wrap([Button(theme, say("course.place_now"), place, name="place", tinted=True)], 0))
    return Card(theme, parts, 2 * theme.space.hair, (theme.space.pad, theme.space.gap + theme.space.hair))


def week_card(look: Look, outlook: Outlook) -> Card:
    theme, say, week = look.theme, look.say, outlook.week
    names = dict(zip(week, say("dates.weekdays").split(), strict=True))
    worked = [names[day] for day in week if week[day]]
    count = say("course.week", count=len(worked)) if worked else say("course.week_empty")
    head = Text(theme, count, theme.bold(), focusable=True)
    if worked:
        head.say_also(", ".join(worked))
    days = _Days(look, week, {day: name[0].upper() for day, name in names.items()}, outlook.standing.today)
    return Card(theme, [head, days], theme.space.hair, (theme.space.pad, theme.space.gap + theme.space.hair))


class _Days(QWidget):
    """A tick for each day of practice, and a ring round today. A day without is only left plain."""

    def __init__(
        self, look: Look, week: Mapping[date, bool], initials: Mapping[date, str], today: date
    ) -> None:
        super().__init__()
        self._theme = theme = look.theme
        self._week, self._today, small = week, today, theme.font(theme.text.small)
        self._initials = {day: Paragraph(theme, initials[day], small, theme.colours.muted) for day in week}
        self._line, self._side = self._initials[today].line_height, theme.text.small + theme.space.pad

    def sizeHint(self) -> QSize:
        return QSize(self._theme.width.tile // 2, self._line + self._side)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, colours, pitch = self._theme, self._theme.colours, self.width() // len(self._week)
        side = min(self._side, pitch - theme.space.hair)
        with smooth_painter(self) as painter:
            for at, (day, worked) in enumerate(self._week.items()):
                initial, middle = self._initials[day], at * pitch + pitch // 2
                initial.paint(painter, middle - initial.natural_width / 2, 0, initial.natural_width)
                circle = QRect(middle - side // 2, self._line, side, side)
                ring = colours.accent if day == self._today else None
                draw_box(
                    painter,
                    circle,
                    side / 2,
                    colours.good_tint if worked else colours.track,
                    ring,
                    theme.space.hair,
                )
                if worked:
                    draw_mark(
                        painter, Mark.TICK, middle - side / 4, self._line + side / 2, side / 2, colours.good
                    )
