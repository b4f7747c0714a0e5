"""The sheets of an XLSX file, with numbers as they are shown: calamine would give 0.25 for 25%."""

import io
import re
import warnings
from contextlib import closing
from fractions import Fraction
from typing import Any

import openpyxl

from tutor.banks.bank import Bank
from tutor.banks.limits import MAX_COLUMNS
from tutor.banks.tables import MOST_TITLE_ROWS, Row
from tutor.base.messages import Messages
from tutor.rosters.archive import check_archive
from tutor.rosters.table import Source

_ITALIAN = re.compile("domand|quesit|rispost|opzion", re.IGNORECASE)


def sheets_of(data: bytes, bank: Bank) -> dict[str, list[Row]]:
    """The visible ones, by name."""
    check_archive(io.BytesIO(data), Source(bank.name))
    sheets, count = {}, 0
    with (
        warnings.catch_warnings(action="ignore"),  # of the features that openpyxl would not save again
        closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as workbook,
    ):
        for sheet in (one for one in workbook.worksheets if one.sheet_state == "visible"):
            sheet.reset_dimensions()
            filled = []
            for number, cells in enumerate(sheet.iter_rows(), 1):
                if number > 2**20:
                    break
                if any(cell.value is not None for cell in cells):
                    filled.append((number, cells[:MAX_COLUMNS]))
                    bank.check_length(count := count + 1)
            top = " ".join(str(cell.value) for _, cells in filled[:MOST_TITLE_ROWS] for cell in cells)
            say = Messages("it" if _ITALIAN.search(top) else "en")
            sheets[sheet.title] = [_row(number, cells, say) for number, cells in filled]
    return sheets


def _row(number: int, cells: Any, say: Messages) -> Row:
    dates = frozenset(at for at, cell in enumerate(cells) if cell.value is not None and cell.is_date)
    return Row(number, [_shown(cell, say) for cell in cells], dates=dates)


def _shown(cell: Any, say: Messages) -> str:
    value = cell.value
    if isinstance(value, bool):
        return say("banks.true" if value else "banks.false")
    if not isinstance(value, int | float):
        return "" if value is None else str(value).replace("_x000D_", "")
    style = (cell.number_format or "").partition(";")[0]
    if fraction := re.search(r"\?/([?\d]{1,4})", style):
        return str(Fraction(value).limit_denominator(10 ** len(fraction[1]) - 1))
    percent = "%" in re.sub(r'"[^"]*"|\\.', "", style)
    value *= 100 if percent else 1
    decimals = re.search(r"0\.(0+)", style)
    digits = f"{value:.{len(decimals[1])}f}" if decimals else f"{value:.15g}"
    unit = "%" if "%" in style else " €" if "€" in style else ""
    return (digits.replace(".", ",") if say.lang == "it" else digits) + unit
