"""Takes in the files that students have handed in."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tutor.app.teacher.area import Collected
from tutor.app.teacher.students import class_list, doubts
from tutor.base.messages import Message
from tutor.store.records import HAND_IN_SUFFIX
from tutor.ui.shell.files import open_files, open_folder
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.lines import Lines
from tutor.ui.widgets.panels import Card


def open_collecting(desk: Desk, collected: Sequence[Collected] = (), unsure: int = 0) -> None:
    desk.show(partial(CollectPage, desk=desk, collected=collected, unsure=unsure))


class CollectPage(TeacherPage):
    def __init__(self, look: Look, desk: Desk, collected: Sequence[Collected], unsure: int) -> None:
        super().__init__(look, desk, "collect")
        theme, say = look.theme, look.say
        files, folder, collect = (
            say("teacher.collect.files"),
            say("teacher.collect.folder"),
            partial(_collect, desk),
        )
        buttons = [
            Button(
                theme,
                files,
                partial(open_files, desk.window, files, f"*{HAND_IN_SUFFIX}", collect, several=True),
                name="files",
                primary=not unsure,
            ),
            Button(
                theme,
                folder,
                partial(open_folder, desk.window, folder, lambda path: collect([path])),
                name="folder",
            ),
        ]
        if unsure:
            buttons.append(
                Button(
                    theme,
                    say("teacher.collect.match", count=unsure),
                    partial(desk.open, "students"),
                    name="match",
                    primary=True,
                )
            )
        refused = sum(one.fault is not None for one in collected)
        notice = (
            Message("teacher.collect.done", taken=len(collected) - refused, refused=refused)
            if collected
            else None
        )
        lines = [
            (one.text(say), one.fault is None) for one in sorted(collected, key=lambda one: one.fault is None)
        ]
        introduction = self.introduction(
            say("teacher.section.collect"), say("teacher.collect.about"), buttons, notice
        )
        self.set_content([introduction, *([Card(theme, [Lines(look, lines)], 0)] if lines else [])])


def _collect(desk: Desk, paths: Sequence[Path]) -> None:
    done = [0]

    def job() -> tuple[list[Collected], int]:
        return desk.area.collect(paths, done.append), len(doubts(class_list(desk.area)))

    desk.run(
        job,
        lambda result: open_collecting(desk, *result),
        lambda: desk.say("teacher.collect.progress", count=done[-1]),
    )
