"""One student: how it is going, and every question that they have met."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.teacher import results_text as words
from tutor.app.teacher.results import PastQuestion
from tutor.app.text.exams import counts_text, exam_name, exam_score_text
from tutor.app.text.excerpt import excerpt
from tutor.app.text.games import named_games
from tutor.app.text.outcomes import outcome_text
from tutor.app.text.topics import topic_text
from tutor.model.exam import Result
from tutor.model.selection import FEWER_OPTIONS, LEVELS
from tutor.reports.classroom.class_report import commonest_mistakes
from tutor.reports.classroom.student_report import StudentReport
from tutor.store.records import Outcome, Replay
from tutor.ui.results.games import game_results
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.results.base import PageState, ResultsPage
from tutor.ui.teacher.results.exam_trend import exam_trend
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.dates import moment_text
from tutor.ui.widgets.figures_card import FiguresCard
from tutor.ui.widgets.pager import pager
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, aside, heading, note, title
from tutor.ui.widgets.tile import Tile
from tutor.ui.widgets.trend_chart import Point, TrendChart

QUESTIONS_TO_A_PAGE = 12
_EXAMS_TO_A_PAGE = 8
_MOST_MISTAKES = 4


@dataclass
class StudentState(PageState):
    report: StudentReport
    past: Sequence[PastQuestion]  # the page that is shown
    start: int = 0
    only_missed: bool = False
    exams_start: int = 0


@dataclass(frozen=True)
class StudentActions:
    list_questions: Callable[[bool, int], None]  # whether only those missed, and from which
    replay: Callable[[int], None]  # its position on the page
    open_exam: Callable[[Result], None]
    export_pdf: Callable[[], None]
    back: Callable[[], None]


class StudentPage(ResultsPage):
    def __init__(self, look: Look, desk: Desk, state: StudentState, actions: StudentActions) -> None:
        super().__init__(look, desk, state, actions.back)
        self.state, self._actions = state, actions
        theme, say, report = look.theme, look.say, state.report
        student, gap = report.row.student, theme.space.gap
        about = f"{words.class_text(student.class_name or '', say)} · {words.period_text(report.period, say)}"
        self.first_focus = name = title(theme, student.name, focusable=True)
        name.say_also(about)
        export = Button(theme, say("results.export_pdf"), actions.export_pdf, name="pdf")
        self.set_content(
            [
                Wrap([self.way_back(actions.back), name, aside(theme, about)], theme.space.pad, [export]),
                Grid([self._summary(), *self._trend(), *self._mistakes()], gap, theme.width.tile * 4 // 3),
                *self._topics(),
                *self._exams(),
                *game_results(look, named_games(report.row.games, say)),
                *self._questions(),
            ]
        )

    def _card(self, name: str, lines: Sequence[Text]) -> QWidget:
        theme = self.look.theme
        top = heading(theme, name, focusable=True)
        top.say_also(spoken(*(line.text() for line in lines)))
        return Card(theme, [top, *lines], theme.space.tight)

    def _summary(self) -> QWidget:
        theme, say, report = self.look.theme, self.look.say, self.state.report
        lines = [Text(theme, line) for line in words.summary(report, say)]
        if reasons := words.reasons(report.row, say):
            lines.append(Text(theme, spoken(say("results.may_need_help"), *reasons), fill=theme.colours.lit))
        if not report.showings:
            lines.append(aside(theme, say("results.student_empty")))
        return self._card(say("results.summary"), lines)

    def _trend(self) -> Iterator[QWidget]:
        theme, say, report = self.look.theme, self.look.say, self.state.report
        if not report.trend:
            return
        told = [words.point_text(point, report.unit, say) for point in report.trend]
        points = [
            Point(point.figures.share, words.cell_text(point.figures), ": ".join(said))
            for point, said in zip(report.trend, told, strict=True)
        ]
        parts = [
            heading(theme, say("results.trend")),
            note(theme, say(f"results.trend.{report.unit}")),
            TrendChart(theme, points),
            *(note(theme, ": ".join(said)) for said in dict.fromkeys([told[0], told[-1]])),
        ]
        if any(point.figures.three_option_questions for point in report.trend):
            parts.append(note(theme, say("results.star")))
        yield Card(theme, parts, theme.space.tight)

    def _mistakes(self) -> Iterator[QWidget]:
        theme, say = self.look.theme, self.look.say
        lines = [
            Text(theme, f"{words.mistake_text(one.id, say)}: {words.times_text(one, say)}")
            for one in commonest_mistakes([self.state.report.row])[:_MOST_MISTAKES]
        ]
        if lines:
            yield self._card(say("results.mistakes"), lines)

    def _topics(self) -> Iterator[QWidget]:
        theme, say, row = self.look.theme, self.look.say, self.state.report.row
        cards = []
        for topic, figures in row.topics.items():
            pairs = [(say("results.short.overall"), words.count_text(figures, say))]
            pairs += (
                (say("practice.level", level=level), words.count_text(there, say))
                for level in LEVELS
                if (there := words.at_level(row, topic, level)).questions
            )
            if found := row.needs.by_topic.get(topic):
                pairs.append((say("results.classmates"), words.expected_text(found, say)))
            cards.append(FiguresCard(theme, topic_text(topic, say), pairs, figures.share))
        if cards:
            yield heading(theme, say("results.table"))
            yield Grid(cards, theme.space.gap, theme.width.tile, 4)

    def _exams(self) -> Iterator[QWidget]:
        look, theme, say, state = self.look, self.look.theme, self.look.say, self.state
        if not (exams := state.report.exams):
            return
        tiles = []
        for result in exams[::-1][state.exams_start : state.exams_start + _EXAMS_TO_A_PAGE]:
            name = f"exam-{result.id}"
            tiles.append(
                Tile(
                    theme,
                    f"{exam_name(result.name, say)} · {moment_text(result.finished_at, say)}",
                    self.remembering(name, partial(self._actions.open_exam, result)),
                    subtitle=exam_score_text(result, say),
                    caption=counts_text(result, say),
                )
            )
            tiles[-1].setObjectName(name)
        yield heading(theme, say("results.exams"))
        yield from exam_trend(look, exams)
        yield from pager(look, "exams", state.exams_start, _EXAMS_TO_A_PAGE, len(exams), self._turn_exams)
        yield Grid(tiles, theme.space.gap, theme.width.tile, 4)

    def _turn_exams(self, start: int) -> None:
        self.state.exams_start = start
        self.desk.window.redraw()

    def _questions(self) -> Iterator[QWidget]:
        look, theme, say, state = self.look, self.look.theme, self.look.say, self.state
        if not state.report.showings:
            return
        count = len(state.report.missed if state.only_missed else state.report.showings)
        labels = {False: say("results.all_questions"), True: say("results.only_missed")}
        show = self._actions.list_questions
        which = chips(
            theme, "missed", say("results.past"), labels, state.only_missed, lambda only: show(only, 0)
        )
        pages = pager(look, "past", state.start, QUESTIONS_TO_A_PAGE, count, partial(show, state.only_missed))
        yield heading(theme, say("results.past"))
        yield aside(theme, say("results.past_about" if count else "results.none_missed"))
        yield Wrap([which], theme.space.pad, pages)
        tiles = (self._question(at, one.replay) for at, one in enumerate(state.past))
        yield Grid(tiles, theme.space.gap, theme.width.tile, 4)

    def _question(self, position: int, replay: Replay) -> QWidget:
        theme, say, showing = self.look.theme, self.look.say, replay.showing
        question, solved = showing.question, any(one.correct for one in replay.attempts)
        failed = sum(not one.correct for one in replay.attempts)
        outcome = Outcome(
            question,
            showing.shown_at,
            failed,
            solved,
            replay.skipped,
            len(replay.hints_proper),
            replay.revealed,
        )
        verdict = outcome_text(outcome, say)
        if showing.mode == "exam":
            verdict = say("exam.item.right" if solved else "exam.item.wrong" if failed else "exam.item.blank")
        caption = [verdict, moment_text(showing.shown_at, say)]
        caption += [say("results.mode.exam")] if showing.mode == "exam" else []
        caption += [say("results.mode.redo")] if showing.id in self.state.report.redone else []
        caption += [say("results.three_options")] if len(question.options) == FEWER_OPTIONS else []
        tile = Tile(
            theme,
            f"{topic_text(question.topic, say)} · {say('practice.level', level=question.level)}",
            self.remembering(f"past-{position}", partial(self._actions.replay, position)),
            subtitle=excerpt(question),
            caption=" · ".join(caption),
            mark=Mark.TICK if solved else Mark.CROSS if failed else Mark.DASH,
            caption_colour=theme.colours.good if outcome.first_try else None,
        )
        tile.setObjectName(f"past-{position}")
        return tile
