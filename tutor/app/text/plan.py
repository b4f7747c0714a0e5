"""The plan of a day, in the words that both front ends use."""

from tutor.app.student.outlook import Outlook
from tutor.app.text.topics import topic_text
from tutor.base.messages import Messages
from tutor.course.day_plan import Step
from tutor.course.lessons.catalogue import heading_of


def countdown_text(outlook: Outlook, say: Messages) -> str:
    """Empty where the student has named neither a test nor a day."""
    goal = outlook.goal
    match goal.days_left(outlook.standing.today):
        case None:
            return say("course.preparing", test=goal.test.name) if goal.chosen else ""
        case 0:
            return say("course.exam_today")
        case days:
            return say(
                "course.days_left_to" if goal.chosen else "course.days_left", count=days, test=goal.test.name
            )


def step_text(step: Step, say: Messages) -> tuple[str, str]:
    """Its name, and a line about it."""
    lesson, minutes = heading_of(step.lesson or ""), say("course.minutes", minutes=step.minutes)
    if step.kind == "review":
        return say("course.step.review"), say("course.step.review_about", count=step.questions)
    if step.kind == "lesson" and lesson:
        why = say("course.step.cures") if step.mistake else topic_text(lesson.topic, say)
        return say("course.step.lesson", title=lesson.title(say)), f"{minutes} · {why}"
    questions = say("homework.count", count=step.questions)
    if step.kind == "exam":
        return say("course.step.exam"), f"{questions} · {minutes}"
    subject = lesson.title(say) if lesson else topic_text(step.topic or "", say)
    return say("course.step.practice", title=subject), questions
