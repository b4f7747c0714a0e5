"""What can be done from the shelf of templates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tutor.app.teacher import banks, templates
from tutor.authoring.clashes import Clash, OnClash
from tutor.authoring.draft import Draft
from tutor.authoring.incoming import Verdict
from tutor.authoring.naming import name_of
from tutor.authoring.own_question import OwnQuestion
from tutor.authoring.shelf import BankItem, Item, Shelf
from tutor.base.messages import Message
from tutor.questions.fixed.bank_ids import bank_title
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.library import load_library
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.files import open_files, save_file
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.templates.editing import Editing
from tutor.ui.teacher.templates.editor import Editor
from tutor.ui.teacher.templates.importing import PATTERNS, import_file
from tutor.ui.teacher.templates.question_editor import QuestionEditor
from tutor.ui.teacher.templates.question_page import Typing
from tutor.ui.teacher.templates.shelf import ShelfActions, ShelfPage


def open_templates(desk: Desk) -> None:
    _Shelving(desk).browse(False, 0)


@dataclass
class _Shelving:
    desk: Desk
    page: int = 0
    bank: str = ""  # the one that is open

    def browse(
        self, bundled: bool, page: int, notice: Message | None = None, verdicts: Sequence[Verdict] = ()
    ) -> None:
        desk = self.desk
        actions = ShelfActions(
            browse=self.browse,
            open_bank=self._open_bank,
            new=partial(self._edit, None, copy=True),
            new_question=partial(self._type, OwnQuestion(), None),
            edit=partial(self._edit, copy=False),
            copy=partial(self._edit, copy=True),
            delete=self._delete,
            switch=self._switch,
            add_file=partial(self._pick, "authoring.add_file", self._import, PATTERNS),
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
            self.page, self.bank = 0 if bundled else shelf.page, shelf.bank
            desk.show(
                partial(ShelfPage, desk=desk, shelf=shelf, actions=actions, notice=notice, verdicts=verdicts)
            )

        desk.run(partial(templates.shelf, desk.area, page, bundled=bundled, bank=self.bank), show)

    def _back(self, notice: Message | None = None, verdicts: Sequence[Verdict] = ()) -> None:
        self.browse(False, self.page, notice, verdicts)

    def _open_bank(self, bank: str) -> None:
        self.bank = bank
        self.browse(False, 0)

    def _type(self, question: OwnQuestion, replacing: str | None) -> None:
        def show(sharing: int) -> None:
            typing = Typing(question, max(0, sharing - 1))
            QuestionEditor(self.desk, typing, self.bank, replacing, self._back).show()

        self.desk.run(partial(banks.sharing, self.desk.area, question.passage if replacing else ""), show)

    def _edit(self, item: Item | None, *, copy: bool) -> None:
        desk, entry = self.desk, item.entry if item else None
        replacing = None if copy or item is None else item.id
        if isinstance(entry, FixedEntry):
            self._type(OwnQuestion.of(entry), replacing)
            return

        def load() -> Editing:
            draft = (
                Draft.of(entry, f"{name_of(entry)[:58]} 2" if copy else name_of(entry)) if entry else Draft()
            )
            draft = draft.with_words(templates.collection(desk.area).words)
            editing = Editing(desk, load_library().lexicon, draft, draft, replacing)
            editing.bench("it")  # a file edited by hand is refused here, and not while its page is built
            return editing

        desk.run(load, lambda editing: Editor(editing, self._back).show())

    def _switch(self, item: Item | BankItem, on: bool) -> None:
        switch = partial(templates.switch, self.desk.area, item.id, on=on)
        if isinstance(item, Item):
            item.on = on
        else:
            item.in_use = item.count * on
            self.desk.window.redraw()
        self.desk.tasks.in_background(switch)

    def _delete(self, item: Item | BankItem) -> None:
        desk = self.desk
        delete = partial(desk.run, partial(templates.remove, desk.area, item.id), lambda _: self._back())
        if isinstance(item, BankItem):
            warning = Message("banks.delete_warning", name=bank_title(item.id), total=item.count)
        else:
            warning = Message("authoring.delete_warning", name=name_of(item.entry))
        desk.ask(
            Dialogue("authoring.delete", [warning], [("authoring.delete_yes", delete)], cancel=self._back)
        )

    def _pick(self, title: str, chosen: Callable[[Path], None], patterns: str = "*.json") -> None:
        open_files(self.desk.window, self.desk.say(title), patterns, lambda paths: chosen(paths[0]))

    def _import(self, path: Path) -> None:
        import_file(self.desk, path, partial(self.browse, False, 0), partial(self._add, path))

    def _pick_words(self, path: Path) -> None:
        self._pick("authoring.word_file", partial(self._add, path))

    def _add(self, path: Path, words: Path | None = None, on_clash: OnClash = "refuse") -> None:
        area, lang = self.desk.area, self.desk.say.lang

        def add() -> list[Verdict] | Clash:
            try:
                return templates.by_name(area, templates.add_file(area, path, words, lang, on_clash))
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
        lines = [clash.titled, Message("authoring.clash_choice")]
        self.desk.ask(Dialogue("authoring.clash_title", lines, actions, cancel=self._back))

    def _export(self, path: Path) -> None:
        self.desk.run(
            partial(templates.export, self.desk.area, path),
            lambda _: self._back(Message("authoring.exported", path=path)),
        )
