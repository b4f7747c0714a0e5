"""Offers the latest backup in place of a results file that is damaged or lost."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tutor.app.recovery import backups_in, restore, restored_text, when_taken
from tutor.base.clock import system_clock
from tutor.base.errors import TutorError
from tutor.base.messages import Message, Messages
from tutor.store.backup_series import Backup
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import Window


@dataclass(frozen=True)
class Recovery:
    window: Window
    tasks: Tasks
    folder: Path
    reopen: Callable[[], None]  # the store, once its file has been replaced
    start_again: Callable[[], None]

    def offer(self, damage: TutorError) -> None:
        self.tasks.wait_for(backups_in(self.folder).latest_good, partial(self._ask, damage))

    def _ask(self, damage: TutorError, backup: Backup | None) -> None:
        say = self.window.page.look.say
        line, main = Message("store.no_backup", folder=self.folder), "store.recovery.afresh"
        if backup:
            line, main = (
                Message("store.recovery.offer", when=when_taken(backup, say)),
                "store.recovery.restore",
            )
        actions: list[Action] = [
            (main, partial(self.tasks.when_free, partial(self._recover, backup, say), self._recovered)),
            ("ui.problem.retry", self.start_again),
        ]
        if damage.key == "store.lost":
            self.window.turn_page(Dialogue("store.recovery.lost_title", [damage, line], actions))
        else:
            lines = [damage, line, Message("store.recovery.kept")]
            self.window.turn_page(Dialogue("store.recovery.title", lines, actions))
        self.tasks.failure = damage  # for the exit status, until something works

    def _recover(self, backup: Backup | None, say: Messages) -> list[Message]:
        if backup:
            lines = restored_text(restore(self.folder, backup, system_clock()), say)
        else:
            aside = backups_in(self.folder).recover(None, system_clock())
            lines = [Message("store.recovery.aside", aside=aside)] if aside else []
        self.reopen()
        return lines

    def _recovered(self, lines: list[Message]) -> None:
        self.window.turn_page(Dialogue("store.recovery.done", lines, [("window.more", self.start_again)]))
