"""Tells a table's students from its other rows. No row that holds words is left out unannounced."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.base.errors import TutorError
from tutor.model.classes import class_key, standard_class
from tutor.rosters import captions, headers, shapes
from tutor.rosters.blocks import Block
from tutor.rosters.headers import Layout
from tutor.rosters.student_row import StudentRow, student_in
from tutor.rosters.table import Row, Table, listed, quoted

_CLOSING_ROWS = 3


class StudentRows:
    def __init__(self, table: Table, sheet_class: str, notes: list[TutorError]) -> None:
        self._table, self._source, self._notes = table, table.source, notes
        self._titles: set[str] = set()
        self._titled_class = sheet_class
        self._class_announced = False
        self._closing = table.rows[-_CLOSING_ROWS:]
        self._students: list[StudentRow] = []
        self._nameless: list[TutorError] = []

    def read(self, titles: Sequence[Row], blocks: Sequence[Block]) -> list[StudentRow]:
        for row in titles:
            # Sorting a sheet can carry its header down among the students.
            if _has_name_and_class(row, blocks[0].layout) and not captions.is_caption(row):
                self._take(row, blocks[0], self._source.note("roster.above_header", row.number))
            else:
                self._titles.add(captions.text_of(row))
                self._leave_out(row)
        for block in blocks:
            for row in block.rows:
                if self._is_student(row, block.layout):
                    self._take(row, block)
                else:
                    self._leave_out(row)
        if self._nameless and not self._students:
            raise self._source.refusal(self._nameless[0])
        classless = [student.number for student in self._students if student.class_name is None]
        if classless and len(classless) < len(self._students):
            self._note("roster.no_class", None, count=len(classless), rows=listed(classless))
        return self._students

    def _take(self, row: Row, block: Block, *doubts: TutorError) -> None:
        student = student_in(row, block, self._table)
        if isinstance(student, TutorError):
            self._nameless.append(student)
            self._notes.append(TutorError("roster.row_left_out", reason=student))
            return
        class_name = student.class_name or self._class_from_title(row)
        self._students.append(replace(student, class_name=class_name, doubts=(*doubts, *student.doubts)))

    def _is_student(self, row: Row, layout: Layout) -> bool:
        name, surname, text = row.cell(layout.name), row.cell(layout.surname), captions.text_of(row)
        if text in self._titles or shapes.is_number(text) or captions.is_total(row):
            return False
        if captions.is_of_a_gradebook(f"{name} {surname}"):
            return False
        if _has_name_and_class(row, layout) and (layout.surname is not None or " " in name):
            return True
        if captions.is_caption(row) or self._is_closing(row):
            return False
        if not name and not surname:
            return bool(row.cell(layout.class_name))  # a student whose name is missing
        # A sentence in the first cell of a wider table is a footnote.
        lone = len(row.filled) == 1 and len(layout.columns) > 1
        return not (lone and (":" in text or text[0] in "*(" or len(text.split()) > 6))

    def _is_closing(self, row: Row) -> bool:
        if row.number < self._closing[0].number:
            return False
        if row is self._closing[-1] and any(map(captions.is_signed_below, self._closing[-2:-1])):
            return not row.filled[0][0].isdigit()
        return captions.is_place_and_date(row)

    def _leave_out(self, row: Row) -> None:
        text = captions.text_of(row)
        if class_name := shapes.class_in_title(text):
            # The sheet's name may tell this class from another of the same year and section.
            if not class_key(self._titled_class).startswith(class_key(class_name)) or self._class_announced:
                self._titled_class, self._class_announced = class_name, False
        elif text.casefold().startswith(("classe ", "classe:", "class ", "class:")) and self._class_announced:
            self._titled_class = ""  # another class begins, under a name that was not understood
        if not shapes.is_number(text) and not headers.is_header(row):
            words = next(cell for cell in row.filled if not shapes.is_number(cell))
            self._note("roster.left_out", row.number, text=quoted(words))

    def _class_from_title(self, row: Row) -> str | None:
        if not self._titled_class:
            return None
        if not self._class_announced:
            self._note("roster.class_from_title", row.number, class_name=standard_class(self._titled_class))
            self._class_announced = True
        return self._titled_class

    def _note(self, key: str, row: int | None, /, **values: object) -> None:
        self._notes.append(self._source.note(key, row, **values))


def _has_name_and_class(row: Row, layout: Layout) -> bool:
    class_name = layout.class_of(row)
    names = [row.cell(column) for column in (layout.name, layout.surname) if column is not None]
    return (shapes.is_class(class_name) or bool(shapes.class_in_title(class_name))) and all(
        map(shapes.is_name, names)
    )
