"""Saves a typed question, takes in its picture, and lets nothing unsaved go unasked."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tutor.app.teacher import banks
from tutor.app.teacher.keys import check_bank
from tutor.authoring.own_question import OwnQuestion
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.questions.fixed.entry import OwnPicture
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.files import open_files
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.templates.editing import object_to_closing
from tutor.ui.teacher.templates.keys_page import KeysPage
from tutor.ui.teacher.templates.question_page import QuestionActions, QuestionEditorPage, Typing


@dataclass
class QuestionEditor:
    desk: Desk
    typing: Typing
    bank: str
    replacing: str | None
    leave: Callable[[Message | None], None]

    def show(self) -> None:
        actions = QuestionActions(
            self._choose_picture,
            partial(self._set_picture, None),
            self._save,
            partial(self._save, go_on=True),
            self._close,
            self._check_key,
        )
        self.desk.window.objection = partial(object_to_closing, self.desk.window, self._ask_if_unsaved)
        self.desk.show(partial(QuestionEditorPage, typing=self.typing, actions=actions))

    def _check_key(self) -> None:
        question, lang = self.typing.question, self.desk.say.lang
        self.desk.tasks.attempt(
            lambda: check_bank([question.entry(self.bank)], lang),
            lambda checked: self.desk.show(partial(KeysPage, checked=checked, back=self.show)),
            partial(self._refused, "reader.keys.not_checked"),
        )

    def _choose_picture(self) -> None:
        def chosen(paths: list[Path]) -> None:
            refused = partial(self._refused, "banks.picture_refused")
            self.desk.tasks.attempt(partial(banks.picture_in, paths[0]), self._set_picture, refused)

        open_files(self.desk.window, self.desk.say("banks.picture"), "*.png *.jpg *.jpeg *.gif *.bmp", chosen)

    def _set_picture(self, data: str | None) -> None:
        self.typing.chosen.picture = OwnPicture(data=data, description="") if data else None
        self.typing.outcome = None
        if button := self.desk.window.page.findChild(QWidget, "picture"):
            button.setFocus()  # which a redrawn page keeps
        self.desk.window.redraw()

    def _refused(self, key: str, fault: TutorError) -> None:
        self.typing.outcome = Message(key, reason=fault.text(self.desk.say).removesuffix(".")), False
        self.show()

    def _save(self, *, go_on: bool = False) -> None:
        typing, question = self.typing, self.typing.question
        shared = typing.opened.passage if typing.in_others else ""

        def saved(_: None) -> None:
            if not go_on:
                self._leave(Message("banks.saved"))
                return
            self.typing = Typing(OwnQuestion(passage=question.passage, topic=question.topic))
            self.typing.outcome, self.replacing = (Message("banks.saved_next"), True), None
            self.show()

        self.desk.tasks.attempt(
            partial(
                banks.save_question, self.desk.area, question, self.bank, self.replacing, passage_of=shared
            ),
            saved,
            partial(self._refused, "banks.not_saved"),
        )

    def _leave(self, notice: Message | None = None) -> None:
        self.desk.window.objection = None
        self.leave(notice)

    def _close(self) -> None:
        if not self._ask_if_unsaved(self._leave):
            self._leave()

    def _ask_if_unsaved(self, discard: Callable[[], None]) -> bool:
        if unsaved := self.typing.question != self.typing.opened:
            actions = [("banks.save", self._save), ("authoring.discard", discard)]
            self.desk.ask(Dialogue("banks.editor", [Message("authoring.unsaved")], actions, cancel=self.show))
        return unsaved
