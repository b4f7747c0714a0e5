"""What can be done from the shelf of templates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tutor.app.teacher import templates
from tutor.authoring.clashes import Clash, OnClash
from tutor.authoring.draft import Draft
from tutor.authoring.incoming import Verdict
from tutor.authoring.shelf import Item, Shelf
from tutor.base.messages import Message
from tutor.questions.library import load_library
from tutor.questions.templates.template_format import TemplateEntry
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.files import open_files, save_file
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.templates.editing import Editing
from tutor.ui.teacher.templates.editor import Editor
from tutor.ui.teacher.templates.shelf import ShelfActions, ShelfPage


def open_templates(desk: Desk) -> None:
    _Shelving(desk).browse(False, 0)


@dataclass
class _Shelving:
    desk: Desk
    page: int = 0

    def browse(
        self, bundled: bool, page: int, notice: Message | None = None, verdicts: Sequence[Verdict] = ()
    ) -> None:
        desk = self.desk
        actions = ShelfActions(
            browse=self.browse,
            new=partial(self._edit, None, copy=True),
            edit=partial(self._edit, copy=False),
            copy=partial(self._edit, copy=True),
            delete=self._delete,
            switch=self._switch,
            add_file=partial(self._pick, "authoring.add_file", self._add),
            add_with_words=partial(self._pick, "authoring.add_file", self._pick_words),
            save_file=lambda: save_file(
                desk.window,
                desk.say("authoring.save_file"),
                desk.say("authoring.shelf.own"),
                ".json",
                self._export,
            ),
        )

        def show(shelf: Shelf) -> None:
            self.page = 0 if bundled else shelf.page
            desk.show(
                partial(ShelfPage, desk=desk, shelf=shelf, actions=actions, notice=notice, verdicts=verdicts)
            )

        desk.run(partial(templates.shelf, desk.area, page, bundled=bundled), show)

    def _back(self, notice: Message | None = None, verdicts: Sequence[Verdict] = ()) -> None:
        self.browse(False, self.page, notice, verdicts)

    def _edit(self, item: Item | None, *, copy: bool) -> None:
        desk, entry = self.desk, item.entry if item else None
        replacing = None if copy or item is None else item.id

        def load() -> Editing:
            draft = (
                Draft.of(entry, replacing or f"{entry.id[:58]}-2")
                if isinstance(entry, TemplateEntry)
                else Draft()
            )
            draft = draft.with_words(templates.collection(desk.area).words)
            editing = Editing(desk, load_library().lexicon, draft, draft, replacing)
            editing.bench("it")  # a file edited by hand is refused here, and not while its page is built
            return editing

        desk.run(load, lambda editing: Editor(editing, self._back).show())

    def _switch(self, item: Item, on: bool) -> None:
        item.on = on
        self.desk.tasks.in_background(partial(templates.switch, self.desk.area, item.id, on=on))

    def _delete(self, item: Item) -> None:
        desk = self.desk
        delete = partial(desk.run, partial(templates.remove, desk.area, item.id), lambda _: self._back())
        warning = Message("authoring.delete_warning", name=item.id)
        desk.ask(
            Dialogue("authoring.delete", [warning], [("authoring.delete_yes", delete)], cancel=self._back)
        )

    def _pick(self, title: str, chosen: Callable[[Path], None]) -> None:
        open_files(self.desk.window, self.desk.say(title), "*.json", lambda paths: chosen(paths[0]))

    def _pick_words(self, path: Path) -> None:
        self._pick("authoring.word_file", partial(self._add, path))

    def _add(self, path: Path, words: Path | None = None, on_clash: OnClash = "refuse") -> None:
        area, lang = self.desk.area, self.desk.say.lang

        def add() -> list[Verdict] | Clash:
            try:
                return templates.add_file(area, path, words, lang, on_clash)
            except Clash as clash:
                return clash

        def added(verdicts: list[Verdict] | Clash) -> None:
            if isinstance(verdicts, Clash):
                self._settle(verdicts, partial(self._add, path, words))
            elif faulty := [one for one in verdicts if one.exit_status]:
                self._back(Message("authoring.none_added"), faulty)
            else:
                self._back(Message("authoring.added", count=len(verdicts)), verdicts)

        self.desk.run(add, added)

    def _settle(self, clash: Clash, add: Callable[[OnClash], None]) -> None:
        actions = [
            ("authoring.keep_both", partial(add, "keep-both")),
            ("authoring.replace", partial(add, "replace")),
        ]
        lines = [clash, Message("authoring.clash_choice")]
        self.desk.ask(Dialogue("authoring.clash_title", lines, actions, cancel=self._back))

    def _export(self, path: Path) -> None:
        self.desk.run(
            partial(templates.export, self.desk.area, path),
            lambda _: self._back(Message("authoring.exported", path=path)),
        )
