"""The teacher's templates, and the bundled ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.text.topics import topic_text
from tutor.authoring.incoming import Verdict
from tutor.authoring.naming import name_of
from tutor.authoring.shelf import BankItem, Item, Shelf
from tutor.base.messages import Message
from tutor.questions.fixed.bank_ids import bank_title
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
    open_bank: Callable[[str], None]  # or, with no name, leave it
    new: Callable[[], None]
    new_question: Callable[[], None]
    edit: Callable[[Item], None]
    copy: Callable[[Item], None]
    delete: Callable[[Item | BankItem], None]
    switch: Callable[[Item | BankItem, bool], None]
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
        title, about = say(f"authoring.shelf.{which}"), say(f"authoring.shelf_about.{which}")
        if shelf.bank:
            title, about = say("banks.bank", name=bank_title(shelf.bank)), say("banks.bank_about")
            steps = {"new_question": actions.new_question, "to_own": partial(actions.open_bank, "")}
        elif not shelf.bundled:
            about = f"{about} {say('banks.also')}"
            steps = {
                "new": actions.new,
                "new_question": actions.new_question,
                "to_bundled": partial(actions.browse, True, 0),
                "add_file": actions.add_file,
                "add_with_words": actions.add_with_words,
                "save_file": actions.save_file,
            }
        buttons = [
            Button(theme, say(f"authoring.{name}"), step, name=name, primary=name == "new")
            for name, step in steps.items()
        ]
        parts = [self.introduction(title, about, buttons, notice)]
        if lines := [
            (line.strip(), None if one.exit_status else True)
            for one in verdicts
            for line in one.text(say).splitlines()
        ]:
            parts.append(Card(theme, [Lines(look, lines)], 0))
        cards = [
            self._bank(item) if isinstance(item, BankItem) else self._card(item, own=not shelf.bundled)
            for item in shelf.items
        ]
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
        say, actions = self.look.say, self._actions
        notes = [topic_text(item.entry.topic, say), *(say(f"authoring.state.{one}") for one in item.states)]
        steps = {"edit": partial(actions.edit, item)} if own and item.editable else {}
        steps |= {"copy": partial(actions.copy, item)} if item.editable else {}
        steps |= {"delete": partial(actions.delete, item)} if own else {}
        on = None if {"draft", "faulty"}.intersection(item.states) else item.on
        return self._face(item, name_of(item.entry), notes, item.gist(say.lang), on, steps)

    def _bank(self, item: BankItem) -> QWidget:
        say, actions = self.look.say, self._actions
        steps = {"open": partial(actions.open_bank, item.id), "delete": partial(actions.delete, item)}
        name = say("banks.bank", name=bank_title(item.id))
        counts = say("banks.counts", total=item.count, in_use=item.in_use)
        return self._face(item, name, [say("authoring.state.unverified")], counts, item.in_use > 0, steps)

    def _face(
        self,
        item: Item | BankItem,
        name: str,
        notes: Sequence[str],
        gist: str,
        on: bool | None,
        steps: Mapping[str, Callable[[], None]],
    ) -> QWidget:
        """With `on` None, it cannot be put in use."""
        theme, say = self.look.theme, self.look.say
        controls: list[QWidget] = []
        if on is not None:
            switch = partial(self._actions.switch, item)
            controls.append(tick(self.look, f"on-{item.id}", say("authoring.in_use"), on, switch, name))
        for key, step in steps.items():
            label = say(f"authoring.{key}")
            controls.append(Button(theme, label, step, name=f"{key}-{item.id}", quiet=True))
            controls[-1].setAccessibleName(f"{label}, {name}")
        controls[0].setAccessibleDescription(f"{', '.join(notes)}. {gist}")
        words = [heading(theme, name), aside(theme, " · ".join(notes)), Text(theme, gist)]
        return Card(theme, [*words, Wrap(controls, theme.space.tight)], theme.space.tight)
