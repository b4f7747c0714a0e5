"""Tells a table's students from its other rows. No row that holds words is left out unannounced."""

from collections.abc import Sequence

from tutor.app.class_list import captions, headers, shapes
from tutor.app.class_list.blocks import Block
from tutor.app.class_list.headers import Layout
from tutor.app.class_list.limits import MAX_CLASS_LENGTH
from tutor.app.class_list.table import Row, Table, listed, quoted
from tutor.errors import TutorError
from tutor.immutable import immutable

_CLOSING_ROWS = 3


@immutable
class StudentRow:
    number: int
    name: str  # as written: the given name, or with no surname beside it the whole name
    surname: str
    class_name: str | None
    layout: Layout


class StudentRows:
    def __init__(self, table: Table, notes: list[TutorError]) -> None:
        self._table, self._source, self._notes = table, table.source, notes
        self._titles: set[str] = set()
        self._titled_class = shapes.class_in_title(table.source.sheet or "")
        self._class_announced = False
        self._closing = table.rows[-_CLOSING_ROWS:]

    def read(self, titles: Sequence[Row], blocks: Sequence[Block]) -> list[StudentRow]:
        for row in titles:
            # Sorting a sheet can carry its header down among the students.
            if _has_name_and_class(row, blocks[0].layout) and not captions.is_caption(row):
                raise self._source.fault("roster.above_header", row.number)
            self._titles.add(captions.text_of(row))
            self._leave_out(row)
        students = []
        for block in blocks:
            for row in block.rows:
                if self._is_student(row, block.layout):
                    students.append(self._student(row, block))
                else:
                    self._leave_out(row)
        classless = [student.number for student in students if student.class_name is None]
        if classless and len(classless) < len(students):
            self._note("roster.no_class", None, count=len(classless), rows=listed(classless))
        return students

    def _is_student(self, row: Row, layout: Layout) -> bool:
        name, surname, text = row.cell(layout.name), row.cell(layout.surname), captions.text_of(row)
        if text in self._titles or shapes.is_number(text) or captions.is_total(row):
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
            self._titled_class, self._class_announced = class_name, False
        elif text.casefold().startswith(("classe ", "classe:", "class ", "class:")) and self._class_announced:
            self._titled_class = ""  # another class begins, under a name that was not understood
        if not shapes.is_number(text) and not headers.is_header(row):
            words = next(cell for cell in row.filled if not shapes.is_number(cell))
            self._note("roster.left_out", row.number, text=quoted(words))

    def _student(self, row: Row, block: Block) -> StudentRow:
        layout = block.layout
        if self._table.delimited and block.header and any(row.cells[len(block.header.cells) :]):
            raise self._source.fault("roster.extra_cells", row.number)
        name, surname = (shapes.without_list_mark(row.cell(at)) for at in (layout.name, layout.surname))
        class_name = shapes.class_with_section(row.cell(layout.class_name), row.cell(layout.section))
        if layout.class_name is None and not class_name:
            name, class_name = shapes.split_off_class(name)
        if not name and not surname:
            raise self._source.fault("roster.name_missing", row.number)
        if layout.surname is not None and not (name and surname):
            key = "roster.surname_missing" if name else "roster.given_missing"
            raise self._source.fault(key, row.number, text=quoted(name or surname))
        for part in filter(None, (surname, name)):
            self._check_name(part, row)
        return StudentRow(row.number, name, surname, self._class(class_name, row), layout)

    def _check_name(self, text: str, row: Row) -> None:
        if shapes.holds_other_data(text):
            raise self._source.fault("roster.other_data", row.number, text=quoted(text))
        if shapes.is_number(text) or shapes.is_class(text) or shapes.is_spreadsheet_error(text):
            raise self._source.fault("roster.not_a_name", row.number, text=quoted(text))

    def _class(self, written: str, row: Row) -> str | None:
        if (
            len(written) > MAX_CLASS_LENGTH
            or not written.isprintable()
            or shapes.holds_other_data(written)  # Excel takes "5 A" for five in the morning
            or shapes.is_spreadsheet_error(written)
        ):
            raise self._source.fault("roster.not_a_class", row.number, text=quoted(written))
        if any(map(str.isalnum, written)):
            return written
        if not self._titled_class:
            return None
        if not self._class_announced:
            self._note("roster.class_from_title", row.number, class_name=self._titled_class)
            self._class_announced = True
        return self._titled_class

    def _note(self, key: str, row: int | None, /, **values: object) -> None:
        self._notes.append(self._source.note(key, row, **values))


def _has_name_and_class(row: Row, layout: Layout) -> bool:
    class_name = shapes.class_with_section(row.cell(layout.class_name), row.cell(layout.section))
    names = [row.cell(column) for column in (layout.name, layout.surname) if column is not None]
    return (shapes.is_class(class_name) or bool(shapes.class_in_title(class_name))) and all(
        map(shapes.is_name, names)
    )
