"""A row for each student, as Excel reads it on an Italian computer."""

import csv
import io
import re
from collections.abc import Iterator

from tutor.app.text.topics import topic_text
from tutor.base.messages import Messages
from tutor.questions.topics import TOPICS
from tutor.reports.classroom.class_report import ClassReport, StudentRow
from tutor.reports.classroom.figures import Figures
from tutor.reports.games import overall

Value = str | int | float | None

_FIELDS = (
    *("student", "student_id", "class", "questions", "first_try", "failed_attempts"),
    *("three_option_questions", "three_option_first_try", "redone", "redone_first_try", "new_percent"),
    *("hints", "skips", "minutes", "last_practice", "may_need_help", "inactive"),
    *("games", "games_answer_first_try", "games_process_percent", "new_questions"),
)
_OF_A_TOPIC = ("new_questions", "questions", "first_try", "percent", "three_option_questions")
# After a separator too: a spreadsheet that is set up for another one starts a cell there.
_FORMULA = re.compile(r"(^|[,;\t\r\n])(?=\s*[=+\-@＝＋－＠]|[\t\r])")


def record_of(row: StudentRow) -> dict[str, Value]:
    """The first eight fields count redone questions too. Counts are of questions tried.

    Shares are of `new_questions`, which has the skipped ones too, as the window does.
    """
    student, figures, games = row.student, row.with_redone, overall(row.games)
    values: tuple[Value, ...] = (
        *(student.name, student.id, student.class_name),
        *(figures.tried, figures.first_try, figures.failed_attempts),
        *(figures.three_option_tried, figures.three_option_first_try),
        *(row.redone.tried, row.redone.first_try, _percent(row.figures)),
        *(row.figures.hints, row.figures.skips, round(row.figures.milliseconds / 60_000, 1)),
        row.last_seen.isoformat() if row.last_seen else None,
        *(row.needs.flagged, row.idle),
        *(games.plays, games.answers, games.process if games.plays else None),
        row.figures.questions,
    )
    return {**dict(zip(_FIELDS, values, strict=True)), "unverified": row.unverified}


def class_csv(report: ClassReport, say: Messages | None) -> bytes:
    """With `say` the headings are words; without, the names that a script can rely on."""
    text = io.StringIO(newline="")
    writer = csv.writer(text, delimiter=";")
    writer.writerow(_headings(say))
    writer.writerows(map(cell_text, _values(row)) for row in report.rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def _headings(say: Messages | None) -> list[str]:
    if say is None:
        return [*_FIELDS, *(f"{topic}_{field}" for topic in TOPICS for field in _OF_A_TOPIC), "unverified"]
    return [
        *(say(f"results.field.{field}") for field in _FIELDS),
        *(
            say(f"results.topic_field.{field}", topic=topic_text(topic, say))
            for topic in TOPICS
            for field in _OF_A_TOPIC
        ),
        say("results.field.unverified"),
    ]


def _values(row: StudentRow) -> Iterator[Value]:
    yield from map(record_of(row).get, _FIELDS)
    for figures in (row.topics.get(topic, Figures()) for topic in TOPICS):
        yield figures.questions
        yield from (figures.tried, figures.first_try, _percent(figures), figures.three_option_tried)
    yield row.unverified


def _percent(figures: Figures) -> float | None:
    return round(100 * figures.share, 1) if figures.questions else None


def cell_text(value: Value) -> str:
    if isinstance(value, str):
        return _FORMULA.sub(r"\1'", value)
    if isinstance(value, float):
        return f"{value:.1f}".replace(".", ",")
    return "" if value is None else str(int(value))
