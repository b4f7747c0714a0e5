"""Choosing an option with the arrow keys."""

import textwrap
from functools import partial

import questionary
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent, merge_key_bindings
from questionary.prompts.common import InquirerControl

from tutor.app.quiz import Turn
from tutor.cli.answers import Request
from tutor.cli.output import showable, terminal_columns
from tutor.messages import Messages
from tutor.model.question import LETTERS

_INDENT = " " * 6  # the pointer and "A. "


class ArrowMenu:
    def __init__(self, messages: Messages) -> None:
        self._messages = messages

    def ask(self, turn: Turn) -> int | Request:
        count = len(turn.question.options)
        menu = questionary.select(
            self._messages("terminal.choose"),
            choices=[
                *(questionary.Choice(self._title(turn, position), position) for position in range(count)),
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
            answer: int | Request = menu.unsafe_ask()
        except EOFError:
            return Request.STOP
        return answer

    def _title(self, turn: Turn, position: int) -> str:
        """Wrapped here, since the menu would cut a long option off."""
        text = turn.question.options[position].text
        if position in turn.choices:
            text = f"{text} [✗ {self._messages('terminal.tried')}]"
        width = terminal_columns() - len(_INDENT) - 1
        return f"{LETTERS[position]}. " + f"\n{_INDENT}".join(textwrap.wrap(showable(text), width))


def _add_keys(menu: questionary.Question, letters: str) -> None:
    """A letter points at its option, in either case, and Ctrl+D ends the input as it does elsewhere."""
    application = menu.application
    control = next(one for one in application.layout.find_all_controls() if isinstance(one, InquirerControl))

    def point_at(position: int, _: KeyPressEvent) -> None:
        control.pointed_at = position

    keys = KeyBindings()
    for position, letter in enumerate(letters):
        for key in (letter, letter.lower()):
            keys.add(key, eager=True)(partial(point_at, position))
    keys.add("c-d", eager=True)(lambda event: event.app.exit(result=Request.STOP))
    application.key_bindings = merge_key_bindings([application.key_bindings or KeyBindings(), keys])
