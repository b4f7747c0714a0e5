"""How a mock exam went, in words."""

from tutor.base.messages import Messages
from tutor.model.exam import ExamKind, Item, Result, Scoring
from tutor.wording.text import listed


def points_text(points: float, say: Messages, *, signed: bool = False) -> str:
    figure = f"{points:+g}" if signed and points else f"{points + 0:g}"
    return figure.replace(".", say("common.decimal_mark")).replace("-", "−")


def exam_name(name: str, say: Messages) -> str:
    return name or say("exam.custom")


def kind_text(kind: ExamKind, say: Messages) -> list[str]:
    """How it is scored, its language if that is not the student's, and what is left out of it."""
    right, wrong = (points_text(kind.scoring.points(correct), say, signed=True) for correct in (True, False))
    lines = [say("exam.scoring", right=right, wrong=wrong)]
    if kind.language not in (None, say.lang):
        lines.append(say(f"exam.in_language.{kind.language}"))
    if kind.uncovered:
        parts = [say.get(f"exam.part.{part}") or part for part in kind.uncovered]
        lines.append(say("exam.uncovered", parts=listed(parts, say("feedback.and"))))
    return lines


def exam_score_text(result: Result, say: Messages) -> str:
    return say("exam.score", points=points_text(result.score, say), total=points_text(result.out_of, say))


def counts_text(result: Result, say: Messages) -> str:
    wrong, lost = result.count(False), points_text(-result.scoring.penalty * result.count(False) or 0, say)
    return say("exam.counts", right=result.count(True), wrong=wrong, lost=lost, blank=result.count(None))


def target_text(result: Result, target: float | None, say: Messages) -> str:
    if target is None:
        return say("course.mock.no_target")
    short = round(target - result.score, 2)
    verdict = "below" if short > 0 else "above" if short < 0 else "level"
    points, aim = points_text(short, say), points_text(target, say)
    return say(f"course.mock.{verdict}", points=points, count=short, target=aim)


def time_text(result: Result, pace: int | None, say: Messages) -> str:
    """`pace` is the milliseconds that the test allows a question, where that is known."""
    taken = say("exam.time", total=duration_text(result.milliseconds, say))
    if pace is None:
        return taken
    verdict = (
        "course.mock.in_time" if result.milliseconds <= pace * len(result.items) else "course.mock.too_slow"
    )
    return f"{taken} {say(verdict, time=duration_text(pace, say))}"


def guessing_text(result: Result, say: Messages) -> str:
    needed = result.scoring.to_rule_out
    advice = say("exam.guessing_advice", count=needed) if needed else say("exam.guessing_pays")
    if not (guesses := result.guesses):
        return f"{say('exam.no_guesses')} {advice}"
    net, right = result.points(guesses), sum(bool(item.correct) for item in guesses)
    effect = "gained" if net > 0 else "lost" if net < 0 else "even"
    return " ".join(
        [
            say("exam.guesses", total=len(guesses), right=right),
            say(f"exam.guesses_{effect}", points=points_text(abs(net), say), count=abs(net)),
            advice,
        ]
    )


def item_text(item: Item, scoring: Scoring, say: Messages) -> str:
    verdict = {True: "exam.item.right", False: "exam.item.wrong", None: "exam.item.blank"}[item.correct]
    guess = [say("exam.guessed")] if item.guessed and item.correct is not None else []
    return ", ".join(
        [f"{say(verdict)} ({points_text(scoring.points(item.correct), say, signed=True)})", *guess]
    )


def duration_text(milliseconds: int, say: Messages) -> str:
    minutes, seconds = divmod(round(milliseconds / 1000), 60)
    key = "exam.seconds" if not minutes else "exam.minutes_and_seconds" if seconds else "exam.whole_minutes"
    return say(key, minutes=minutes, seconds=seconds)
