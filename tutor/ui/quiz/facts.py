"""The facts of a scenario, as boxes to tick, under each person's name."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.model.board import Board, SwitchGroup
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import Text
from tutor.ui.widgets.tick_box import TickBox


@dataclass(frozen=True)
class FactActions:
    toggle: Callable[[str], None]
    add: Callable[[], None]
    remove: Callable[[str], None]


class FactsView(Column):
    def __init__(self, look: Look, board: Board, actions: FactActions) -> None:
        theme = look.theme
        self._look, self._actions, self._shape = look, actions, _shape(board)
        self._syncing = False
        self.boxes: dict[str, TickBox] = {}
        parts = [self._group(group) for group in board.groups]
        self.add = (
            Button(theme, look.say("window.editor.add"), actions.add, name="add") if board.can_add else None
        )
        super().__init__(
            [*parts, *([Wrap([self.add], 0)] if self.add else [])], theme.space.tight + theme.space.hair
        )
        self.sync(board)

    def fits(self, board: Board) -> bool:
        """Whether the board has the same people and boxes, so that `sync` is enough."""
        return _shape(board) == self._shape

    def sync(self, board: Board) -> None:
        self._syncing = True
        for switch in (switch for group in board.groups for switch in group.switches):
            self.boxes[switch.fact].setChecked(switch.on)
            self.boxes[switch.fact].setAccessibleDescription(board.status)
        self._syncing = False

    def _toggled(self, fact: str, _: bool) -> None:
        if not self._syncing:
            self._actions.toggle(fact)

    def _group(self, group: SwitchGroup) -> QWidget:
        theme, say = self._look.theme, self._look.say
        for switch in group.switches:
            box = self.boxes[switch.fact] = TickBox(theme, switch.label, switch.sentence)
            box.setObjectName(f"fact-{switch.fact}")
            box.toggled.connect(partial(self._toggled, switch.fact))
        leave = []
        if group.removable and group.thing:
            label, remove = (
                say("window.editor.remove", name=group.title),
                partial(self._actions.remove, group.thing),
            )
            leave.append(Button(theme, label, remove, name=f"remove-{group.thing}", quiet=True))
        boxes = Wrap([self.boxes[switch.fact] for switch in group.switches], theme.space.tight)
        return Column(
            [Wrap([Text(theme, group.title, theme.bold())], theme.space.gap, leave), boxes], theme.space.hair
        )


def _shape(board: Board) -> list[tuple[str, bool, list[str]]]:
    return [(one.title, one.removable, [switch.fact for switch in one.switches]) for one in board.groups]
