"""The expected score over time, with its range, the mock exams, the target and the day of the test."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel

from tutor.app.text.exams import points_text
from tutor.app.text.readiness import day_text
from tutor.course.goal import Goal
from tutor.course.readiness import Readiness
from tutor.ui.style.look import Look
from tutor.ui.widgets.paint import draw_focus, smooth_painter
from tutor.ui.widgets.paragraph import Paragraph

_HEIGHT = 230  # of the plot
_LEAST_DAYS = 7


@dataclass(frozen=True)
class Series:
    days: Sequence[tuple[date, Readiness]]  # ending with today
    mocks: Sequence[tuple[date, float]]
    goal: Goal


class ReadinessChart(QLabel):
    def __init__(self, look: Look, series: Series, in_words: str) -> None:
        super().__init__()
        self._look, self._series = look, series
        self._first, self._today = min(day for day, _ in (*series.days, *series.mocks)), series.days[-1][0]
        self._last = series.goal.day or self._today + timedelta(days=_LEAST_DAYS)
        self._worst = min(0, *(one.low for _, one in series.days), *(score for _, score in series.mocks))
        self._line = self._text("0").line_height
        self.setAccessibleName(in_words)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(_HEIGHT + 2 * self._line)

    def sizeHint(self) -> QSize:
        return QSize(self._look.theme.width.column, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, say, goal = self._look.theme, self._look.say, self._series.goal
        colours, scale = (
            theme.colours,
            {one: self._text(points_text(one, say)) for one in (0, goal.test.out_of)},
        )
        left = max(one.natural_width for one in scale.values()) + theme.space.gap + theme.space.tight
        self._plot = QRectF(left, self._line // 2, self.width() - left - theme.space.gap, _HEIGHT)
        self._taken: list[QRect] = []
        with smooth_painter(self) as painter:
            self._paint_estimate(painter)
            for score, label in scale.items():
                self._rule(
                    painter,
                    self._at(self._first, score),
                    self._at(self._last, score),
                    QPen(QColor(colours.track)),
                )
                self._write(
                    painter, label, theme.space.tight, self._at(self._first, score).y() - self._line / 2
                )
            self._paint_goal(painter)
            self._paint_marks(painter)
            self._write_days(painter)
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)

    def _paint_estimate(self, painter: QPainter) -> None:
        colours, days = self._look.theme.colours, self._series.days
        highs, lows = ([self._at(day, getattr(one, side)) for day, one in days] for side in ("high", "low"))
        shows = colours.accent_tint != colours.surface and colours.surface != colours.page
        painter.setPen(QPen(QColor(colours.accent_tint if shows else colours.line), 1))
        painter.setBrush(QColor(colours.accent_tint))
        painter.drawPolygon(QPolygonF([*highs, *reversed(lows)]))
        painter.setPen(QPen(QColor(colours.accent), 3))
        painter.drawPolyline([self._at(day, one.expected) for day, one in days])

    def _paint_goal(self, painter: QPainter) -> None:
        colours, say, goal = self._look.theme.colours, self._look.say, self._series.goal
        if goal.day:
            self._rule(
                painter,
                self._at(goal.day, self._worst),
                self._at(goal.day, goal.test.out_of),
                QPen(QColor(colours.ink), 2),
            )
        if goal.target is not None:
            start, end = self._at(self._first, goal.target), self._at(self._last, goal.target)
            self._rule(painter, start, end, QPen(QColor(colours.good), 2, Qt.PenStyle.DashLine))
            label = self._text(say("course.chart.target", target=points_text(goal.target, say)), colours.good)
            top = start.y() - self._line if start.y() > self._line else start.y()
            self._write(painter, label, end.x() - label.natural_width - self._look.theme.space.gap, top)

    def _paint_marks(self, painter: QPainter) -> None:
        theme, say, latest = self._look.theme, self._look.say, self._series.days[-1][1]
        size, today = theme.space.bar, self._at(self._today, latest.expected)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.colours.accent))
        painter.drawEllipse(today, size - 1, size - 1)
        painter.setBrush(QColor(theme.colours.lit_line))
        for day, score in self._series.mocks:
            corners = (QPointF(x, y) * size for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0)))
            painter.drawPolygon(QPolygonF([self._at(day, score) + corner for corner in corners]))
        label = self._text(
            say("course.chart.today", expected=points_text(latest.expected, say)), theme.colours.accent
        )
        fits = today.x() + theme.space.pad + label.natural_width < self.width()
        top = today.y() - self._line / 2 if fits else today.y() + size
        self._write(painter, label, today.x() + theme.space.gap, top)
        for day, score in reversed(self._series.mocks):
            label, at = self._text(points_text(score, say), theme.colours.lit_line), self._at(day, score)
            self._write(painter, label, at.x() - label.natural_width / 2, at.y() - size - self._line)

    def _write_days(self, painter: QPainter) -> None:
        say, goal = self._look.say, self._series.goal
        names = {self._first: day_text(self._first, say), self._today: day_text(self._today, say)}
        ending = {goal.day: say("course.chart.exam", day=day_text(goal.day, say))} if goal.day else {}
        for day, name in (*ending.items(), *names.items()):
            label = self._text(name)
            self._write(
                painter,
                label,
                self._at(day, 0).x() - label.natural_width / 2,
                self._plot.bottom() + self._line / 2,
            )

    def _at(self, day: date, score: float) -> QPointF:
        across = (day - self._first).days / max(1, (self._last - self._first).days)
        up = (score - self._worst) / (self._series.goal.test.out_of - self._worst)
        return QPointF(
            self._plot.left() + across * self._plot.width(), self._plot.bottom() - up * self._plot.height()
        )

    def _text(self, text: str, colour: str | None = None) -> Paragraph:
        theme = self._look.theme
        return Paragraph(
            theme,
            text,
            theme.bold(theme.text.small) if colour else theme.font(theme.text.small),
            colour or theme.colours.muted,
        )

    def _rule(self, painter: QPainter, start: QPointF, end: QPointF, pen: QPen) -> None:
        painter.setPen(pen)
        painter.drawLine(start, end)

    def _write(self, painter: QPainter, label: Paragraph, left: float, top: float) -> None:
        """Moved inside the chart; left out where it would cover another. The words above say it all."""
        wide = label.natural_width
        place = QRect(round(max(0, min(left, self.width() - wide))), round(max(0, top)), wide, self._line)
        if self.rect().contains(place) and not any(map(place.intersects, self._taken)):
            self._taken.append(place.adjusted(-self._line // 2, 0, self._line // 2, 0))
            label.paint(painter, place.x(), place.y(), wide)
