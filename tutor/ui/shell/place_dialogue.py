"""Asks where a class is: a folder, typed or picked, or a server's address."""

from collections.abc import Callable, Sequence
from pathlib import Path

from tutor.base.messages import Message
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.shell.files import open_folder
from tutor.ui.shell.window import Window
from tutor.ui.widgets.fields import Draft, Field


def ask_for_place(
    window: Window,
    title: str,
    lines: Sequence[Message],
    submit: Callable[[Draft], None],  # which finds the text under "place", and may refuse it
    cancel: Callable[[], None],
    draft: Draft | None = None,
    others: Sequence[Action] = (),
) -> None:
    typed = draft or Draft()

    def picked(folder: Path) -> None:
        typed.typed["place"] = str(folder)
        ask_for_place(window, title, lines, submit, cancel, typed, others)

    actions: list[Action] = [
        ("classes.next", lambda: submit(typed)),
        ("classes.browse", lambda: open_folder(window, window.page.look.say("teacher.setup.folder"), picked)),
        *others,
    ]
    window.turn_page(Dialogue(title, lines, actions, [Field("place", "classes.place")], typed, cancel=cancel))
