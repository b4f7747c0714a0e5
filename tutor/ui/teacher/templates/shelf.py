"""The teacher's templates, and the bundled ones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.authoring.incoming import Verdict
from tutor.authoring.shelf import Item, Shelf
from tutor.base.messages import Message
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.teacher.templates.editing import tick
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.lines import Lines
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, aside, heading


@dataclass(frozen=True)
class ShelfActions:
    browse: Callable[[bool, int], None]  # whether the bundled ones, and which page of them
    new: Callable[[], None]
    edit: Callable[[Item], None]
    copy: Callable[[Item], None]
    delete: Callable[[Item], None]
    switch: Callable[[Item, bool], None]
    add_file: Callable[[], None]
    add_with_words: Callable[[], None]
    save_file: Callable[[], None]


class ShelfPage(TeacherPage):
    def __init__(
        self,
        look: Look,
        desk: Desk,
        shelf: Shelf,
        actions: ShelfActions,
        notice: Message | None,
        verdicts: Sequence[Verdict],
    ) -> None:
        super().__init__(look, desk, "templates")
        self._actions, theme, say = actions, look.theme, look.say
        which = "bundled" if shelf.bundled else "own"
        steps: dict[str, Callable[[], None]] = {"to_own": partial(actions.browse, False, 0)}
        if not shelf.bundled:
            steps = {
                "new": actions.new,
                "to_bundled": partial(actions.browse, True, 0),
                "add_file": actions.add_file,
                "add_with_words": actions.add_with_words,
                "save_file": actions.save_file,
            }
        buttons = [
            Button(theme, say(f"authoring.{name}"), step, name=name, primary=name == "new")
            for name, step in steps.items()
        ]
        parts = [
            self.introduction(
                say(f"authoring.shelf.{which}"), say(f"authoring.shelf_about.{which}"), buttons, notice
            )
        ]
        if lines := [
            (line.strip(), None if one.exit_status else True)
            for one in verdicts
            for line in one.text(say).splitlines()
        ]:
            parts.append(Card(theme, [Lines(look, lines)], 0))
        cards = [self._card(item, own=not shelf.bundled) for item in shelf.items]
        parts.append(
            Grid(cards, theme.space.gap, theme.width.form * 2 // 3, 3)
            if cards
            else aside(theme, say("authoring.shelf_empty"))
        )
        turns = [
            Button(theme, say(f"authoring.{name}"), partial(actions.browse, shelf.bundled, page), name=name)
            for name, page in (("previous", shelf.page - 1), ("next", shelf.page + 1))
            if 0 <= page < shelf.pages
        ]
        self.set_content([*parts, Wrap(turns, theme.space.gap)])

    def _card(self, item: Item, *, own: bool) -> QWidget:
        theme, say, actions = self.look.theme, self.look.say, self._actions
        notes = [
            say(f"{item.entry.topic}.name"),
            *(say(f"authoring.state.{state}") for state in item.states),
        ]
        steps = {"edit": actions.edit} if own and item.editable else {}
        steps |= {"copy": actions.copy} if item.editable else {}
        steps |= {"delete": actions.delete} if own else {}
        controls: list[QWidget] = []
        if not {"draft", "faulty"}.intersection(item.states):
            controls.append(
                tick(
                    self.look,
                    f"on-{item.id}",
                    say("authoring.in_use"),
                    item.on,
                    partial(actions.switch, item),
                    item.id,
                )
            )
        for name, step in steps.items():
            controls.append(
                Button(
                    theme, say(f"authoring.{name}"), partial(step, item), name=f"{name}-{item.id}", quiet=True
                )
            )
            controls[-1].setAccessibleName(f"{say(f'authoring.{name}')}, {item.id}")
        controls[0].setAccessibleDescription(f"{', '.join(notes)}. {item.gist(say.lang)}")
        words = [heading(theme, item.id), aside(theme, " · ".join(notes)), Text(theme, item.gist(say.lang))]
        return Card(theme, [*words, Wrap(controls, theme.space.tight)], theme.space.tight)
