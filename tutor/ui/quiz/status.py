"""Says where a question stands: its place in the quiz, each option's verdict, and what Enter will do."""

from collections.abc import Sequence
from time import monotonic

from PySide6.QtWidgets import QWidget

from tutor.app.text.topics import topic_text
from tutor.base.messages import Messages
from tutor.ui.quiz.state import QuestionState
from tutor.ui.style.look import Look
from tutor.ui.widgets.countdown import Countdown
from tutor.ui.widgets.option_button import OptionButton
from tutor.ui.widgets.progress_strip import ProgressStrip
from tutor.ui.widgets.text import Text, aside

SECONDS_A_QUESTION = 120  # about the exam's pace
_ODD_ONE_OUT = ("not-follows", "impossible")  # here a wrong option may well be a true sentence


def place_in_quiz(look: Look, state: QuestionState) -> list[QWidget]:
    theme, say, turn = look.theme, look.say, state.turn
    position = say("practice.position", number=turn.number, total=turn.total)
    topic = Text(theme, topic_text(turn.question.topic, say), theme.bold())
    strip = ProgressStrip(theme, turn.number, turn.total)
    if not look.settings.timer:
        return [
            topic,
            strip,
            aside(theme, f"{say('practice.level', level=turn.question.level)} · {position}"),
        ]
    end = state.since + look.settings.with_extra_time(SECONDS_A_QUESTION)
    return [topic, strip, aside(theme, position), Countdown(look, lambda: end - monotonic())]


def show_verdicts(options: Sequence[OptionButton], state: QuestionState, say: Messages) -> None:
    turn = state.turn
    wrong = "window.not_this_one" if turn.question.ask in _ODD_ONE_OUT else "ui.question.wrong"
    for position, option in enumerate(options):
        right = turn.question.options[position].correct
        if position in turn.choices:
            option.set_verdict(right, say("ui.question.right" if right else wrong))
        elif right and turn.revealed:
            option.set_verdict(True, say("exam.key"))
        elif position == turn.ruled_out:
            option.set_verdict(None, say("window.hint.ruled_out"))
        else:
            option.set_struck(say("window.strike.struck") if position in state.struck else "")


def next_step(state: QuestionState, say: Messages, lines: int, solved_prompt: str) -> tuple[str, str]:
    """The main button's label, and the prompt above it."""
    turn = state.turn
    if state.lines_shown:
        return say("window.more"), say("window.lines", shown=state.lines_shown, total=lines)
    lesson = turn.lesson if turn.repeats_a_mistake else None
    offer = say("course.habit.repeated", title=lesson.title(say)) if lesson else ""
    if turn.over:
        label = "ui.question.finish" if turn.number == turn.total else "ui.question.next"
        return say(label), offer or say(solved_prompt)
    return say(
        "ui.question.check"
    ), f"{say('ui.question.try_again')} {offer}".strip() if state.selected in turn.choices else ""
