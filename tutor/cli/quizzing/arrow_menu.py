"""Choosing an option with the arrow keys."""

import textwrap
from functools import partial
from typing import cast

import questionary
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent, merge_key_bindings
from questionary.prompts.common import InquirerControl

from tutor.app.student.quiz import Turn
from tutor.base.messages import Messages
from tutor.cli.output import showable, terminal_columns
from tutor.cli.quizzing.answers import SIGNS, Answer, Marked, Request
from tutor.model.question import LETTERS

_INDENT = " " * 6  # the pointer and "A. "
_LABELS = {
    Request.HINT: "terminal.hint",
    Request.LESSON: "terminal.lesson",
    Request.CASE: "terminal.case",
    Request.DETAILS: "terminal.details",
    Request.SOLUTION: "terminal.solution",
}
_MARK = "mark"


class ArrowMenu:
    def __init__(self, messages: Messages) -> None:
        self._messages = messages

    def introduce(self, turn: Turn) -> None:
        """The options are in the menu."""

    def ask(self, turn: Turn, *, has_cases: bool) -> Answer:
        offered = {
            Request.HINT: turn.can_hint,
            Request.LESSON: True,
            Request.CASE: has_cases,
            Request.SOLUTION: True,
        }
        offered[Request.DETAILS] = bool(turn.choices and turn.feedback_on(turn.choices[-1]).details)
        marking = (
            [questionary.Choice(self._messages("terminal.mark"), _MARK)] if turn.question.countables else []
        )
        count = len(turn.question.options)
        menu = questionary.select(
            self._messages("terminal.choose"),
            choices=[
                *(questionary.Choice(self._title(turn, position), position) for position in range(count)),
                *(
                    questionary.Choice(f"{sign}  {self._messages(_LABELS[request])}", request)
                    for sign, request in SIGNS.items()
                    if offered[request]
                ),
                *marking,
                questionary.Choice(self._messages("terminal.skip"), Request.SKIP),
                questionary.Choice(self._messages("terminal.stop"), Request.STOP),
            ],
            instruction=self._messages("terminal.keys", last=LETTERS[count - 1]),
            pointer=">",
            use_jk_keys=False,
            erase_when_done=True,
        )
        _add_keys(menu, LETTERS[:count])
        try:
            answer = menu.unsafe_ask()
            return self._marks(turn) if answer == _MARK else cast(Answer, answer)
        except EOFError:
            return Request.STOP

    def _marks(self, turn: Turn) -> Marked:
        labels = [one.label for one in turn.question.countables]
        boxes = questionary.checkbox(
            self._messages("terminal.mark"),
            [questionary.Choice(label, checked=label in turn.jottings.counted) for label in labels],
            instruction=self._messages("terminal.mark_keys"),
            pointer=">",
        )
        return Marked(tuple(boxes.unsafe_ask()))

    def _title(self, turn: Turn, position: int) -> str:
        """Wrapped here, since the menu would cut a long option off."""
        text = turn.question.options[position].text
        if position in turn.choices:
            text = f"{text} [✗ {self._messages('terminal.tried')}]"
        elif position == turn.ruled_out:
            text = f"{text} [{self._messages('terminal.ruled_out')}]"
        width = terminal_columns() - len(_INDENT) - 1
        return f"{LETTERS[position]}. " + f"\n{_INDENT}".join(textwrap.wrap(showable(text), width))


def _add_keys(menu: questionary.Question, letters: str) -> None:
    """A letter points at its option, in either case; a sign acts at once, and Ctrl+D ends the input."""
    application = menu.application
    control = next(one for one in application.layout.find_all_controls() if isinstance(one, InquirerControl))

    def point_at(position: int, _: KeyPressEvent) -> None:
        control.pointed_at = position

    def ask_for(request: Request, event: KeyPressEvent) -> None:
        event.app.exit(result=request)

    keys = KeyBindings()
    for position, letter in enumerate(letters):
        for key in (letter, letter.lower()):
            keys.add(key, eager=True)(partial(point_at, position))
    for key, request in {**SIGNS, "c-d": Request.STOP}.items():
        keys.add(key, eager=True)(partial(ask_for, request))
    application.key_bindings = merge_key_bindings([application.key_bindings or KeyBindings(), keys])
