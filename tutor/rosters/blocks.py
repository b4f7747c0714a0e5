"""Divides a table at its headers, or works out the columns of one that has none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tutor.base.errors import TutorError
from tutor.rosters import captions, full_names, headers, shapes
from tutor.rosters.headers import Layout
from tutor.rosters.limits import MAX_HEADERS
from tutor.rosters.model import Order
from tutor.rosters.table import Row, Table, listed, quoted

_MOST_TITLE_ROWS = 12
_SAMPLE_ROWS = 500


@dataclass(frozen=True)
class Block:
    layout: Layout
    header: Row | None
    rows: Sequence[Row]


def first_header(table: Table) -> int | None:
    """Its index. "Alunni" or "Nome; Liceo Volta" is a title if a plainer header soon follows."""
    rows = table.rows
    for at, row in enumerate(rows):
        if headers.is_header(row) and (headers.is_plain_header(row) or not _is_a_value(at, rows)):
            soon = range(at, min(at + _MOST_TITLE_ROWS, len(rows)))
            plain = next((later for later in soon if headers.is_plain_header(rows[later])), at)
            below = rows[plain + 1 : plain + 2]
            return plain + 1 if below and headers.is_plain_header(below[0]) else plain
    return None


def _is_a_value(at: int, rows: Sequence[Row]) -> bool:
    """As in "Studente" down a column of roles, or an "Alunni" that stands over a table with no header."""
    row, near = rows[at], [*rows[max(at - 1, 0) : at], *rows[at + 1 : at + 2]]
    if len(row.cells) == 1:
        return any(len(other.filled) > 1 for other in rows[at + 1 : at + 2])
    named = [column for column, cell in enumerate(row.cells) if headers.role_of(cell)]
    return any(other.cell(column) == row.cells[column] for other in near for column in named)


def headed_blocks(table: Table, start: int, notes: list[TutorError]) -> list[Block]:
    rows = table.rows
    starts = [start]
    for at in range(start + 1, len(rows)):
        if rows[at].filled == rows[starts[-1]].filled or headers.is_plain_header(rows[at]):
            starts.append(at)
    if len(starts) > MAX_HEADERS:
        raise table.source.fault("roster.too_many_cells")
    blocks: list[Block] = []
    for at, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        header, body = rows[at], rows[at + 1 : end]
        if at and rows[at - 1].number == header.number - 1:
            header = headers.stacked(rows[at - 1], header)
        layout = headers.layout_of(header, body, table.source)
        block = Block(layout, header, body)
        _check_for_lost_surnames(block, header, table)
        blocks.append(block)
    ignored = dict.fromkeys(
        quoted(cell)
        for block in blocks
        if block.header
        for column, cell in enumerate(block.header.cells)
        if cell and column not in block.layout.columns
    )
    if ignored:
        notes.append(table.source.note("roster.ignored_columns", count=len(ignored), columns=listed(ignored)))
    return blocks


def _check_for_lost_surnames(block: Block, header: Row, table: Table) -> None:
    """Single words under "Nome", beside more names under a misspelt or missing heading."""
    layout, rows = block.layout, block.rows
    if layout.surname is None and _mostly(
        lambda cell: not full_names.could_be_whole(cell), layout.name, rows
    ):
        for column in (layout.name - 1, layout.name + 1):
            if column >= 0 and column not in layout.columns and _mostly(_is_long_name, column, rows):
                raise table.source.fault("roster.unknown_name_column", header.number, column=column + 1)


def unheaded_block(table: Table, order: Order | None, notes: list[TutorError]) -> Block:
    source = table.source
    rows = [row for row in table.rows if not captions.is_caption(row)]
    if not rows:
        raise source.fault("roster.no_students")
    columns = range(max(len(row.cells) for row in rows))
    # Tried without the first row too, which may be a header in another language.
    classes = [at for at in columns if any(_mostly(shapes.is_class, at, part) for part in (rows, rows[1:]))]
    names = [column for column in columns if column not in classes and _mostly(_is_long_name, column, rows)]
    if len(columns) == 1 and not classes:
        names = [0]
    if len(names) not in (1, 2) or len(classes) > 1:
        raise source.fault("roster.header_needed", rows[0].number)
    class_name = classes[0] if classes else None
    top = rows[0]
    # An unknown header shows as words above a column of classes or of numbers.
    for column in set(columns) - set(names):
        worded = _is_long_name(top.cell(column)) and not shapes.is_class(top.cell(column))
        if worded and _mostly(lambda cell: any(map(str.isdigit, cell)), column, rows[1:]):
            raise source.fault("roster.header_needed", top.number)
    used = {*names, *classes}
    if ignored := [at + 1 for at in columns if at not in used and any(row.cell(at) for row in rows)]:
        notes.append(source.note("roster.ignored_columns", count=len(ignored), columns=listed(ignored)))
    if len(names) == 1:
        return Block(Layout(names[0], None, class_name), None, table.rows)
    if len(rows) > 1 and any(_mostly(full_names.could_be_whole, column, rows, 0.8) for column in names):
        raise source.fault("roster.header_needed", top.number)  # whole names, beside a town or a parent
    shown = [any(full_names.opens_as_surname(row.cell(column)) for row in rows) for column in names]
    if not order and shown[0] == shown[1]:
        order = full_names.order_of_given_names([[row.cell(column) for column in names] for row in rows])
    turned = order == "given-first" or (not order and shown == [False, True])
    surname, given = names[::-1] if turned else names
    notes.append(source.note("roster.assumed_columns", surname=surname + 1, given=given + 1))
    return Block(Layout(given, surname, class_name), None, table.rows)


def _is_long_name(cell: str) -> bool:
    """Not the M or F of a column of sexes, nor a section's letter."""
    name = shapes.without_list_mark(cell)
    return shapes.is_name(name) and not (len(name) == 1 and name.isascii())


def _mostly(test: Callable[[str], bool], column: int, rows: Sequence[Row], share: float = 0.5) -> bool:
    values = [row.cell(column) for row in rows[:_SAMPLE_ROWS] if row.cell(column)]
    return sum(map(test, values)) > share * len(values)
