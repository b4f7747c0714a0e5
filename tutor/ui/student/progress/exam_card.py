"""Where the student sets or removes the date of their exam."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QLineEdit

from tutor.app.dates import date_text, read_exam_date
from tutor.base.errors import TutorError
from tutor.reports.standing import Standing
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.text import Text, heading

_MOST_CHARACTERS = 40


@dataclass
class ExamDraft:
    typed: str = ""  # outlives a change of language or size


class ExamCard(Card):
    def __init__(self, look: Look, standing: Standing, draft: ExamDraft, save: Callable[[str], None]) -> None:
        theme, say, exam = look.theme, look.say, standing.exam
        status = say("ui.exam.set", date=date_text(exam, say)) if exam else say("ui.exam.help")
        super().__init__(theme, [], theme.space.tight)
        self._say, self._today, self._draft, self._save = say, standing.today, draft, save
        self.status = Text(theme, status, colour=theme.colours.muted, focusable=True)
        self._complaint = Text(theme, "", theme.bold(), theme.colours.bad, mark=Mark.CROSS)
        self._field = self._date_field(look)
        controls = [self._field, Button(theme, say("ui.exam.save"), self._submit, name="save-exam")]
        if exam:
            controls.append(Button(theme, say("ui.exam.remove"), lambda: save(""), name="remove-exam"))
        words = Column([heading(theme, say("ui.exam.title")), self.status], theme.space.hair)
        self.box.insertWidget(0, Wrap([words], theme.space.gap, controls, stretch=True))
        self.box.insertWidget(1, self._complaint)
        self._complaint.hide()

    def _date_field(self, look: Look) -> QLineEdit:
        field = QLineEdit(self._draft.typed)
        field.setObjectName("exam")
        field.setFont(look.theme.font())
        field.setMaxLength(_MOST_CHARACTERS)
        field.setMinimumHeight(look.theme.space.target)
        field.setPlaceholderText(look.say("ui.exam.format"))
        field.setAccessibleName(f"{look.say('ui.exam.title')} ({look.say('ui.exam.format')})")
        field.textChanged.connect(self._typed)
        field.returnPressed.connect(self._submit)
        return field

    def _typed(self, text: str) -> None:
        self._draft.typed = text
        self._complaint.hide()
        self._field.setAccessibleDescription("")

    def _submit(self) -> None:
        try:
            day = read_exam_date(self._field.text(), self._today)
        except TutorError as problem:
            self._complaint.setText(problem.text(self._say))
            self._complaint.show()
            self._field.setAccessibleDescription(self._complaint.text())
            self._field.setFocus()
        else:
            self._save(day.isoformat())
