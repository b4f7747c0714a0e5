"""The first page on a computer of a class. It shows no names, except of cards that the computer remembers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.base.messages import Message
from tutor.ui.start.page import StartActions, StartPage
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.fields import Draft, Field, FieldSet
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, aside, heading
from tutor.ui.widgets.tick_box import TickBox
from tutor.ui.widgets.tile import Tile


@dataclass
class CardState:
    place: str  # as it may be shown; empty where the computer has none
    can_move: bool  # false where the administrator has set the place
    remembered: Sequence[tuple[str, str]] = ()  # each name, with its code
    notice: Message | None = None
    mine: bool = False
    draft: Draft = field(default_factory=Draft)


class CardPage(StartPage):
    def __init__(self, look: Look, state: CardState, actions: StartActions) -> None:
        super().__init__(look, actions)
        theme, say = look.theme, look.say
        mine = TickBox(theme, say("classes.mine"), say("classes.mine"))
        mine.setObjectName("mine")
        mine.setChecked(state.mine)
        mine.toggled.connect(partial(setattr, state, "mine"))
        form = FieldSet(
            look,
            state.draft,
            [Field("code", say("classes.code"))],
            say("ui.profiles.start"),
            lambda: actions.by_code(state.draft["code"]),
            others=[Button(theme, say("classes.open_card"), actions.by_file, name="card-file")],
        )
        self.first_focus = form.edits[0]
        told = [state.notice.text(say)] if state.notice else []
        self.first_focus.setAccessibleDescription(" ".join([*told, say("classes.code_help")]))
        parts: list[QWidget] = [Text(theme, one, theme.bold(), fill=theme.colours.lit) for one in told]
        if state.remembered:
            tiles = (Tile(theme, name, partial(actions.by_code, code)) for name, code in state.remembered)
            parts.append(Grid(tiles, theme.space.gap, theme.width.form // 4))
        asking = [
            heading(theme, say("ui.profiles.title")),
            aside(theme, say("classes.code_help")),
            form,
            mine,
        ]
        parts.append(Card(theme, asking, theme.space.gap))
        buttons = [Button(theme, say("classes.no_card"), actions.switch, name="no-card")]
        if state.place and state.can_move:
            parts.append(aside(theme, say("classes.place_in_use", place=state.place)))
            buttons.append(Button(theme, say("classes.change_place"), actions.change_place, name="place"))
        self.set_start(parts, buttons)

    def scanned_first(self) -> list[QWidget]:
        return [*self.findChildren(Tile), *super().scanned_first()]
