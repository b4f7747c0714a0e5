"""Cases or options, each answered as soon as it is picked."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton

from tutor.course.lessons.tasks.picking import Picking
from tutor.model.lesson_steps import unstressed
from tutor.model.question import LETTERS
from tutor.ui.lesson.facts import CaseCard, in_pairs
from tutor.ui.lesson.steps.view import Context
from tutor.ui.lesson.steps.written import WrittenView
from tutor.ui.widgets.button import ARROW_STEPS
from tutor.ui.widgets.option_button import OptionButton
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.rich import stressing


class PickingView(WrittenView):
    _task: Picking

    def __init__(self, context: Context, task: Picking) -> None:
        super().__init__(context, task)
        look, theme = self._look, self._look.theme
        self._cards: list[CaseCard] = []
        self._options: list[OptionButton] = []
        for at, (letter, offer) in enumerate(zip(LETTERS, task.offers, strict=False)):
            pick = partial(self._pick, at)
            if offer.case:
                self._cards.append(CaseCard(look, letter, offer.case, offer.right, pick))
                continue
            name = look.say("reading.option_label", letter=letter)
            option = OptionButton(stressing(theme, offer.text), letter, name, unstressed(offer.text))
            option.setObjectName(f"option-{at}")
            option.setCheckable(False)  # pressing it is the answer, and several may be right
            option.setAutoExclusive(False)
            option.clicked.connect(pick)
            self._options.append(option)
        self._buttons: list[QAbstractButton] = [*self._options, *(card.button for card in self._cards)]
        self._latest = -1
        self.set_controls(
            in_pairs(theme, self._cards) if self._cards else Column(self._options, theme.space.gap)
        )
        self._show_tried()

    def confirm(self) -> None:
        if focused := next((one for one in self._buttons if one.hasFocus()), None):
            focused.click()

    def show_answer(self) -> None:
        self._answer()
        self._show_tried()

    def handle_key(self, event: QKeyEvent) -> bool:
        if 0 <= (position := event.key() - Qt.Key.Key_A) < len(self._buttons):
            self._pick(position)
        elif (step := ARROW_STEPS.get(event.key())) and not self._task.is_solved(self._work):
            self._browse(step)
        else:
            return False
        return True

    def _browse(self, step: int) -> None:
        count = len(self._buttons)
        here = next((at for at, one in enumerate(self._buttons) if one.hasFocus()), self._latest)
        start = max(here, 0) if step < 0 else here
        onward = (self._buttons[(start + step * moves) % count] for moves in range(1, count + 1))
        following = next(one for one in onward if one.isVisible())
        self._context.changed(
            following, [following.parentWidget() or following] if self._cards else [following]
        )

    def _pick(self, position: int) -> None:
        self._latest = position
        self._task.pick(self._work, position)
        self.show_answer()

    def _show_tried(self) -> None:
        for at in self._work.tried:
            right = self._task.offers[at].right
            if self._cards:
                self._cards[at].show_tried()
            else:
                self._options[at].set_verdict(
                    right, self._look.say("ui.question.right" if right else "window.not_this_one")
                )
