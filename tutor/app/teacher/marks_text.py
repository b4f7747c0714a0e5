"""A sheet of marks, in the words that the window, the terminal and the files share."""

from tutor.app.text.exams import points_text
from tutor.app.text.topics import topic_text
from tutor.base.messages import Messages
from tutor.explain.mistake_names import mistake_name
from tutor.model.marking import Marking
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


def result_text(paper: Paper, say: Messages) -> str:
    if paper.mark is None:
        return say("teacher.assign.not_begun")
    points, mark = points_text(paper.points, say), points_text(paper.mark, say)
    return say(
        "marks.result", right=paper.right, wrong=paper.wrong, blank=paper.blank, points=points, mark=mark
    )


def remarks_text(paper: Paper, total: int, say: Messages) -> str:
    """What a teacher should know before trusting the mark."""
    work = paper.work
    remarks = [
        say("teacher.assign.begun", done=work.done, total=total)
        if paper.answers and work.done < total
        else "",
        say("marks.three_options") if work.tally.three_option_questions else "",
        say("marks.met_before", count=work.met_before) if work.met_before else "",
    ]
    return " ".join(filter(None, remarks))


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
