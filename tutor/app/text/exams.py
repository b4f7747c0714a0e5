"""How a mock exam went, in words."""

from tutor.base.messages import Messages
from tutor.model.exam import PENALTY, Item, Result


def points_text(points: float, say: Messages, *, signed: bool = False) -> str:
    figure = f"{points:+g}" if signed and points else f"{points + 0:g}"
    return figure.replace(".", say("common.decimal_mark")).replace("-", "−")


def exam_name(name: str, say: Messages) -> str:
    return name or say("exam.custom")


def exam_score_text(result: Result, say: Messages) -> str:
    return say("exam.score", points=points_text(result.score, say), total=len(result.items))


def counts_text(result: Result, say: Messages) -> str:
    wrong, lost = result.count(False), points_text(-PENALTY * result.count(False) or 0, say)
    return say("exam.counts", right=result.count(True), wrong=wrong, lost=lost, blank=result.count(None))


def guessing_text(result: Result, say: Messages) -> str:
    if not (guesses := result.guesses):
        return f"{say('exam.no_guesses')} {say('exam.guessing_advice')}"
    net, right = sum(item.points for item in guesses), sum(bool(item.correct) for item in guesses)
    effect = "gained" if net > 0 else "lost" if net < 0 else "even"
    return " ".join(
        [
            say("exam.guesses", total=len(guesses), right=right),
            say(f"exam.guesses_{effect}", points=points_text(abs(net), say), count=abs(net)),
            say("exam.guessing_advice"),
        ]
    )


def item_text(item: Item, say: Messages) -> str:
    verdict = {True: "exam.item.right", False: "exam.item.wrong", None: "exam.item.blank"}[item.correct]
    guess = [say("exam.guessed")] if item.guessed and item.correct is not None else []
    return ", ".join([f"{say(verdict)} ({points_text(item.points, say, signed=True)})", *guess])


def duration_text(milliseconds: int, say: Messages) -> str:
    minutes, seconds = divmod(round(milliseconds / 1000), 60)
    key = "exam.seconds" if not minutes else "exam.minutes_and_seconds" if seconds else "exam.whole_minutes"
    return say(key, minutes=minutes, seconds=seconds)
