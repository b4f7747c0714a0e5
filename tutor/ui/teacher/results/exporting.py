"""Asks where to save a report, writes it, and says so on the page."""

from collections.abc import Callable
from pathlib import Path

from tutor.app.outputs import save_output
from tutor.ui.shell.files import save_file
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.results.base import PageState


def export(
    desk: Desk, state: PageState, name: str, suffix: str, make: Callable[[], bytes], show: Callable[[], None]
) -> None:
    def write(path: Path) -> None:
        def written(_: None) -> None:
            state.saved, state.focus = path, "saved"
            show()

        desk.run(lambda: save_output(path, make()), written)

    save_file(desk.window, desk.window.page.look.say("results.save_as"), name, suffix, write)
