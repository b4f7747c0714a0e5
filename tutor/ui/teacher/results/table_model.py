"""The class table's cells: the totals, then a page of students."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, Qt

from tutor.app.teacher import results_text as words
from tutor.reports.classroom.class_report import ClassReport, StudentRow
from tutor.ui.teacher.results.columns import NAME, QUESTIONS, Columns, figures_in
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.table import Index

_Role = Qt.ItemDataRole


def is_flagged(whose: StudentRow | ClassReport) -> bool:
    return isinstance(whose, StudentRow) and whose.needs.flagged


class ClassModel(QAbstractTableModel):
    def __init__(self, columns: Columns, report: ClassReport, students: Sequence[StudentRow]) -> None:
        super().__init__()
        self.columns, self._report, self._say = columns, report, columns.look.say
        self.keys = (NAME, *columns.keys)
        self.rows: tuple[StudentRow | ClassReport, ...] = (report, *students)

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.keys)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if role != _Role.DisplayRole:
            return None
        across = orientation == Qt.Orientation.Horizontal
        return self.columns.label(self.keys[section]) if across else self.name(self.rows[section])

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        whose, key = self.rows[index.row()], self.keys[index.column()]
        if role == _Role.DisplayRole:
            return self.name(whose) if key == NAME else self.columns.text(whose, key)
        if role == _Role.AccessibleDescriptionRole and key == NAME:
            return self._in_words(whose)
        return None

    def name(self, whose: StudentRow | ClassReport) -> str:
        if isinstance(whose, ClassReport):
            return self._say("results.everyone")
        return words.name_text(whose, self._report)

    def _in_words(self, whose: StudentRow | ClassReport) -> str:
        """The whole row, so that nobody has to walk its cells."""
        columns, say = self.columns, self._say
        tried = ((key, figures_in(whose, key)) for key in columns.keys if key != QUESTIONS)
        figures = [
            f"{columns.label(key)}: {words.count_text(one, say)}" for key, one in tried if one.questions
        ]
        flag = say("results.may_need_help") if is_flagged(whose) else ""
        return spoken(flag, *(figures or [say("results.no_answers")]))
