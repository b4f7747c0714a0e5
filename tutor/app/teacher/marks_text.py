"""A sheet of marks, in the words that the window, the terminal and the files share."""

from collections import Counter
from math import ceil

from tutor.app.dates import moment_text
from tutor.app.text.exams import points_text
from tutor.app.text.topics import topic_text
from tutor.base.messages import Message, Messages
from tutor.explain.mistake_names import mistake_name
from tutor.model.marking import Marking
from tutor.reports.entrants import Entrant, Sat
from tutor.reports.marks import Hardest, MarkSheet, Paper
from tutor.store.records import Student
from tutor.wording.text import listed


def name_text(student: Student, sheet: MarkSheet) -> str:
    """With the class, where the work was set for several."""
    class_name = not sheet.assignment.class_name and student.class_name
    return f"{student.register_name} ({class_name})" if class_name else student.register_name


def marking_text(marking: Marking, say: Messages) -> str:
    right, wrong = (
        points_text(marking.scoring.points(correct), say, signed=True) for correct in (True, False)
    )
    rule = say("marks.rule", right=right, wrong=wrong, minimum=marking.minimum)
    if not marking.void:
        return rule
    numbers = listed([str(at + 1) for at in marking.void], say("feedback.and"))
    return f"{rule} {say('marks.voided', count=len(marking.void), numbers=numbers)}"


def stage_text(sheet: MarkSheet, say: Messages) -> str:
    """Of a test."""
    if names := [name_text(one, sheet) for one in sheet.reopened_for]:
        return say("running.open_again", names=listed(names, say("feedback.and")))
    return say(f"running.{sheet.stage}")


def tally_text(sheet: MarkSheet, say: Messages) -> str:
    if sheet.test is None:
        finished = sum(one.work.done >= sheet.assignment.count for one in sheet.papers)
        return say("teacher.assign.tally", finished=finished, total=len(sheet.papers))
    states = Counter(one.state for one in sheet.entrants)
    key = "running.tally" if sheet.stage == "under_way" else "running.tally_closed"
    return say(key, handed_in=states["handed_in"], begun=states["begun"], not_begun=states["not_begun"])


def result_text(paper: Paper, say: Messages) -> str:
    if paper.mark is None:
        return say("teacher.assign.not_begun")
    points, mark = points_text(paper.points, say), points_text(paper.mark, say)
    return say(
        "marks.result", right=paper.right, wrong=paper.wrong, blank=paper.blank, points=points, mark=mark
    )


def remarks_text(paper: Paper, total: int, say: Messages) -> str:
    """What a teacher should know before trusting the mark."""
    if paper.entrant:
        return entrant_text(paper.entrant, total, say)
    work = paper.work
    remarks = [
        say("teacher.assign.begun", done=work.done, total=total)
        if paper.answers and work.done < total
        else "",
        unverified_text(paper, say),
        say("marks.three_options") if work.tally.three_option_questions else "",
        say("marks.met_before", count=work.met_before) if work.met_before else "",
    ]
    return " ".join(filter(None, remarks))


def unverified_text(paper: Paper, say: Messages) -> str:
    return say("marks.unverified", count=paper.unverified) if paper.unverified else ""


def register_warnings(sheet: MarkSheet) -> list[Message]:
    """What the register's file cannot say, since one more column would break its import."""
    names = [name_text(one.student, sheet) for one in sheet.papers if one.unverified]
    return [Message("marks.unverified_of", names=", ".join(names))] if names else []


def entrant_text(entrant: Entrant, total: int, say: Messages) -> str:
    seat, answered = entrant.seat, entrant.counted.saved.answered if entrant.counted else 0
    state = "not_handed_in" if entrant.state == "begun" and seat.closed else entrant.state
    remarks = [
        say(f"tests.state.{state}", done=answered, total=total),
        say("tests.extra", count=seat.extra_minutes) if seat.extra_minutes else "",
        say("tests.late") if entrant.is_late else "",
        say("tests.several", count=len(entrant.sittings)) if len(entrant.sittings) > 1 else "",
    ]
    return " ".join(filter(None, remarks))


def sitting_text(sat: Sat, say: Messages) -> str:
    saved = sat.saved
    return say(
        "tests.sitting",
        start=moment_text(saved.started_at, say),
        minutes=ceil(saved.seconds / 60),
        answered=saved.answered,
        right=sum(bool(one.correct) for one in sat.answers),
        state=say("tests.state.handed_in" if saved.handed_in else "tests.left_unfinished"),
    )


def hardest_text(hardest: Hardest, say: Messages) -> tuple[str, str]:
    """Its name, and what went wrong."""
    example = hardest.example
    name = (
        say("marks.hardest_topic", topic=topic_text(example.topic, say))
        if hardest.position is None
        else say("marks.hardest", number=hardest.position + 1)
    )
    wrong = say("marks.hardest_wrong", wrong=hardest.wrong, asked=hardest.asked)
    return name, f"{wrong} · {mistake_name(example.mistake, say)}" if example.mistake else wrong
