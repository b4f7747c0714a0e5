"""The name and the class in one student's row. What is amiss becomes a doubt, and the student is kept."""

from collections.abc import Callable
from dataclasses import dataclass

from tutor.base.errors import TutorError
from tutor.model.names import clean_name
from tutor.rosters import shapes
from tutor.rosters.blocks import Block
from tutor.rosters.headers import Layout
from tutor.rosters.limits import MAX_CLASS_LENGTH
from tutor.rosters.model import Order
from tutor.rosters.table import Row, Table, quoted

_Doubt = Callable[[str, str], None]  # a message's key, and the text that it quotes


@dataclass(frozen=True)
class StudentRow:
    number: int
    name: str  # as written: the given name, or with no surname beside it the whole name
    surname: str
    class_name: str | None
    layout: Layout
    order: Order | None  # of a whole name, if its column tells
    doubts: tuple[TutorError, ...]


def student_in(row: Row, block: Block, table: Table) -> StudentRow | TutorError:
    """Or, where there is no name to keep, the reason."""
    layout, source = block.layout, table.source
    doubts: list[TutorError] = []

    def doubt(key: str, text: str = "") -> None:
        doubts.append(source.note(key, row.number, text=quoted(text)))

    if row.stray_quote:
        doubt("roster.open_quote")
    if pushed := bool(table.delimited and block.header and any(row.cells[len(block.header.cells) :])):
        doubt("roster.extra_cells")
        row = _rejoined(row, layout)
    name, surname = (shapes.without_list_mark(row.cell(at)) for at in (layout.name, layout.surname))
    class_name = layout.class_of(row)
    if pushed and not shapes.is_class(class_name):
        class_name = shapes.class_among(row.cells)
    if layout.class_name is None and not class_name:
        name, class_name = shapes.split_off_class(name)
    class_name = _class(class_name, doubt) or shapes.class_among([name, surname])
    name, surname, order = _name(name, doubt), _name(surname, doubt), layout.order
    if not name and not surname:
        return doubts[-1] if doubts else source.note("roster.name_missing", row.number)
    if layout.surname is not None and not (name and surname):
        doubt("roster.surname_missing" if name else "roster.given_missing", name or surname)
        name, surname, order = name or surname, "", "given-first" if name else "surname-first"
    try:
        clean_name(f"{name} {surname}")
    except TutorError as problem:
        return source.note("roster.bad_name", row.number, reason=problem)
    return StudentRow(row.number, name, surname, class_name or None, layout, order, tuple(doubts))


def _rejoined(row: Row, layout: Layout) -> Row:
    """Without its quotation marks, "Neri, Ada" is two cells of a CSV file."""
    at, cells = layout.name, row.cells
    if (
        layout.surname is not None
        or not shapes.is_name(row.cell(at + 1))
        or shapes.is_class(row.cell(at + 1))
    ):
        return row
    return Row(row.number, (*cells[:at], f"{cells[at]}, {cells[at + 1]}", *cells[at + 2 :]))


def _name(written: str, doubt: _Doubt) -> str:
    text = shapes.without_other_data(written)
    if not any(map(str.isalpha, text)) or shapes.is_class(text) or shapes.is_spreadsheet_error(text):
        if any(map(str.isalnum, written)):
            doubt("roster.not_a_name", written)
        return ""
    if text != written:
        doubt("roster.other_data", text)
    return text


def _class(written: str, doubt: _Doubt) -> str:
    if (
        len(written) > MAX_CLASS_LENGTH
        or not written.isprintable()
        or shapes.holds_other_data(written)  # Excel takes "5 A" for five in the morning
        or shapes.is_spreadsheet_error(written)
    ):
        doubt("roster.not_a_class", written)
        return ""
    return written if any(map(str.isalnum, written)) else ""
