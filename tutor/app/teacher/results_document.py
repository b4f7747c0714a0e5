"""What the printed reports say, as plain text that `exports` lays out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from tutor.app.dates import date_text
from tutor.app.teacher import results_text as words
from tutor.app.text.exams import counts_text, exam_name, exam_score_text
from tutor.app.text.games import figure_pairs, named_games
from tutor.app.text.topics import column_text, topic_text
from tutor.base.local_time import local_day
from tutor.base.messages import Messages
from tutor.model.selection import LEVELS
from tutor.reports.classroom.class_report import ClassReport, commonest_mistakes
from tutor.reports.classroom.figures import Figures
from tutor.reports.classroom.hardest import HardTemplate
from tutor.reports.classroom.student_report import StudentReport
from tutor.reports.games import GameFigures, overall
from tutor.wording.text import capitalised

_MOST_MISTAKES = 8


@dataclass(frozen=True)
class Cell:
    text: str
    band: words.Band | None = None
    bar: float | None = None  # a share, drawn in place of the text
    bold: bool = False


@dataclass(frozen=True)
class Table:
    shares: Sequence[float]  # of the width
    rows: Sequence[Sequence[Cell]]
    head: Sequence[str] = ()  # repeated on each page. A table that has one centres its figures


@dataclass(frozen=True)
class Section:
    heading: str
    parts: Sequence[str | Table]
    note: str = ""
    new_page: bool = False  # unless it is the first


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    sections: Sequence[Section]
    landscape: bool = False


def class_document(report: ClassReport, hardest: Sequence[HardTemplate], say: Messages) -> Document:
    sections = [
        Section(say("results.table"), [_class_table(report, say)], words.legend(report, say)),
        _needs(report, say),
        Section(say("results.mistakes"), _class_mistakes(report, say), say("results.mistakes_about")),
        Section(say("results.hardest"), list(_hardest(hardest, say)), say("results.hardest_about")),
        _games([(words.name_text(row, report), overall(row.games)) for row in report.rows if row.games], say),
    ]
    return Document(
        words.class_text(report.scope.class_name, say),
        _subtitle([words.period_text(report.scope.period, say)], report.today, say),
        [one for one in sections if one.parts] if report.rows else [Section(say("results.no_students"), [])],
        landscape=True,
    )


def student_document(report: StudentReport, today: date, say: Messages) -> Document:
    """It names no other student, so it can go to the family."""
    row = report.row
    trend = [
        [Cell(when), Cell("", bar=point.figures.share), Cell(how)]
        for point in report.trend
        for when, how in [words.point_text(point, report.unit, say)]
    ]
    mistakes = [
        [Cell(words.mistake_text(one.id, say)), Cell(words.times_text(one, say))]
        for one in commonest_mistakes([row])[:_MOST_MISTAKES]
    ]
    exams = [
        [
            Cell(f"{exam_name(one.name, say)}, {date_text(local_day(one.finished_at), say)}"),
            Cell(exam_score_text(one, say), bold=True),
            Cell(counts_text(one, say)),
        ]
        for one in report.exams
    ]
    star = say("results.star") if row.figures.three_option_questions else ""
    sections = [
        Section(say("results.summary"), list(words.summary(report, say))),
        Section(say("results.may_need_help"), words.reasons(row, say)),
        Section(say("results.table"), _topics(report, say), star),
        Section(say("results.trend"), [Table((3, 2, 5), trend)] if trend else []),
        Section(say("results.mistakes"), [Table((1, 1), mistakes)] if mistakes else []),
        Section(say("results.exams"), [Table((3, 2.5, 4.5), exams)] if exams else []),
        _games(named_games(row.games, say), say),
    ]
    about = [words.class_text(row.student.class_name or "", say), words.period_text(report.period, say)]
    return Document(row.student.name, _subtitle(about, today, say), [one for one in sections if one.parts])


def _games(lines: Sequence[tuple[str, GameFigures]], say: Messages) -> Section:
    head = ["", *(label for label, _ in figure_pairs(GameFigures(), say))]
    rows = [[Cell(name), *(Cell(text) for _, text in figure_pairs(one, say))] for name, one in lines]
    table = Table([1.6, *[1] * (len(head) - 1)], rows, head)
    return Section(say("games.title"), [table] if rows else [], say("games.score.about"))


def _subtitle(parts: Sequence[str], today: date, say: Messages) -> str:
    line = " · ".join([*parts, say("results.printed", date=date_text(today, say))])
    return capitalised(line)


def _shaded(figures: Figures) -> Cell:
    return Cell(words.cell_text(figures), words.band_of(figures))


def _class_table(report: ClassReport, say: Messages) -> Table:
    lines = [
        (
            words.name_text(row, report) + " (!)" * row.needs.flagged,
            row.needs.flagged,
            row.figures,
            row.topics,
        )
        for row in report.rows
    ]
    rows = [
        [
            Cell(name, bold=bold),
            Cell(words.starred(figures.questions, figures.three_option_questions)),
            _shaded(figures),
            *(_shaded(topics.get(topic, Figures())) for topic in report.topics),
        ]
        for name, bold, figures, topics in [
            (say("results.everyone"), True, report.figures, report.topics),
            *lines,
        ]
    ]
    head = [column_text(name, say) for name in ("name", "questions", "overall", *report.topics)]
    return Table([2.3, *[1] * (len(head) - 1)], rows, head)


def _needs(report: ClassReport, say: Messages) -> Section:
    flagged = [
        [
            Cell(f"{words.name_text(row, report)} (!)", bold=True),
            Cell(" ".join([*words.reasons(row, say), words.effort_text(row.figures, say)])),
        ]
        for row in report.flagged
    ]
    idle = [
        [Cell(words.name_text(row, report)), Cell(words.last_seen_text(row.last_seen, say))]
        for row in report.idle
    ]
    parts: list[str | Table] = [Table((1, 4), flagged) if flagged else say("results.nobody_flagged")]
    if idle:
        parts.append(Table((1, 4), [[Cell(say("results.inactive"), bold=True), Cell("")], *idle]))
    return Section(say("results.may_need_help"), parts, " ".join(words.rules(say)))


def _class_mistakes(report: ClassReport, say: Messages) -> list[Table]:
    rows = [
        [
            Cell(words.mistake_text(one.id, say)),
            Cell("", bar=one.students / report.active),
            Cell(words.spread_text(one, report.active, say)),
        ]
        for one in report.mistakes[:_MOST_MISTAKES]
    ]
    return [Table((4, 2, 4), rows)] if rows else []


def _hardest(hardest: Sequence[HardTemplate], say: Messages) -> Iterator[str | Table]:
    for hard in hardest:
        right = say("results.right_first_time", figure=words.count_text(hard.figures, say))
        rows = [[Cell(words.template_text(hard, say), bold=True), Cell(""), Cell(right, bold=True)]]
        for one in hard.distractors:
            name, figure = words.distractor_text(one, say)
            rows.append([Cell(name), Cell("", bar=one.chosen / one.offered), Cell(figure)])
        yield Table((4, 2, 4), rows)
    if any(hard.figures.three_option_questions for hard in hardest):
        yield say("results.star")


def _topics(report: StudentReport, say: Messages) -> list[Table]:
    row = report.row
    rows = [
        [
            Cell(topic_text(topic, say)),
            Cell(words.starred(figures.questions, figures.three_option_questions)),
            _shaded(figures),
            *(_shaded(words.at_level(row, topic, level)) for level in LEVELS),
            Cell(words.classmates_text(row, topic)),
        ]
        for topic, figures in row.topics.items()
    ]
    head = [
        *(column_text(name, say) for name in ("topic", "questions", "overall")),
        *(say("practice.level", level=level) for level in LEVELS),
        say("results.classmates"),
    ]
    return [Table((2.4, 1, 1, 1, 1, 1, 1.6), rows, head)] if rows else []
