"""The way in: a file becomes a `Bank`. Its content decides the format, since most are saved as `.txt`."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from xml.parsers import expat

from tutor.banks import delimited, tables
from tutor.banks.bank import Bank, Place
from tutor.banks.blocks import KEY, Line
from tutor.banks.gift import read_gift
from tutor.banks.lettered import read_lettered
from tutor.banks.limits import MAX_BYTES, MAX_UNPACKED_BYTES
from tutor.banks.moodle import read_moodle
from tutor.base.errors import TutorError
from tutor.base.textfile import read_bytes, text_in
from tutor.model.selection import IMPORTED
from tutor.questions.fixed.reading import slug_of

_JSON = re.compile(rb'[\xef\xbb\xbf\xff\xfe\0\s]*(?:\{[\0\s]*["}]|\[[\0\s]*[{\]"])')
_XML = re.compile(r"\s*<(?:\?xml|!--|!DOCTYPE quiz|quiz\b|question\s)")
_GIFT = re.compile(r"(?im)^[ \t]*(?:::|\$CATEGORY:)|\{\s*+(?:[=~#]|(?:T|F|TRUE|FALSE)\s*+[#}])")
_OTHER_FORMATS = (b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")
# What zipfile, the XML parsers, python-docx and openpyxl raise for a damaged file.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, expat.ExpatError, SyntaxError, EOFError, OSError, RuntimeError),
    *(LookupError, ValueError, TypeError, AttributeError, ArithmeticError),
)


def is_bank(path: Path) -> bool:
    """As against templates in JSON."""
    return path.suffix.lower() != ".json" and path.is_file() and not _JSON.match(read_bytes(path, MAX_BYTES))


def read_bank(path: Path, lang: str) -> Bank:
    """Raises if the file cannot be used at all."""
    bank, data = Bank(str(path), f"{IMPORTED}-{slug_of(path.stem)}"), read_bytes(path, MAX_BYTES)
    if data.startswith(_OTHER_FORMATS):
        raise TutorError("banks.other_format", path=path)
    if data.startswith(b"PK\x03\x04"):
        _read_archive(data, bank)
    else:
        _read_text(re.sub(r"\r\n?", "\n", text_in(data, bank.name)), path.suffix.lower(), bank, lang)
    if not bank.questions and not bank.faults:
        is_table = path.suffix.lower() in (".csv", ".tsv", ".xlsx")
        raise TutorError("banks.no_headings" if is_table else "banks.nothing", path=path)
    return bank


def _read_text(text: str, suffix: str, bank: Bank, lang: str) -> None:
    if _XML.match(text):
        read_moodle(text, bank, lang)
        return
    bank.check_length(text.count("\n"))
    lines = text.split("\n")
    if rows := delimited.rows_of(lines):
        tables.read_table(rows, bank, "line")
    elif len(_GIFT.findall(text)) + (suffix == ".gift") > sum(bool(KEY.match(line)) for line in lines):
        read_gift(lines, bank, lang)
    else:
        read_lettered(
            _filled(Line(number, line.strip()) for number, line in enumerate(lines, 1)), bank, "line"
        )


def _read_archive(data: bytes, bank: Bank) -> None:
    from tutor.banks import word, workbook  # noqa: PLC0415, as their libraries are slow to import

    with _opening(bank), zipfile.ZipFile(io.BytesIO(data)) as archive:
        names, size = archive.namelist(), sum(part.file_size for part in archive.infolist())
    if size > MAX_UNPACKED_BYTES:
        raise TutorError("banks.too_large_unpacked", path=bank.name, megabytes=MAX_UNPACKED_BYTES // 2**20)
    if "xl/workbook.xml" in names:
        with _opening(bank):
            sheets = workbook.sheets_of(data, bank)
        for name, rows in sheets.items():
            if tables.has_header(rows):
                tables.read_table(rows, bank, "row", name if len(sheets) > 1 else "")
            elif rows:
                bank.note(Place("row", rows[0].number, sheet=name), "banks.sheet_left_out")
    elif any(name.startswith("word/") for name in names):
        with _opening(bank):
            document = word.Document(data, bank)
        read_lettered(_filled(document.lines), bank, "paragraph")
        for rows in document.tables:
            tables.read_table(rows, bank, "row")
    else:
        raise TutorError("banks.other_format", path=bank.name)


@contextmanager
def _opening(bank: Bank) -> Iterator[None]:
    try:
        yield
    except TutorError as limit:  # for a class list, these are faults of a file that was read
        raise TutorError(limit.key, **limit.values) from limit
    except _DAMAGE as problem:
        raise TutorError("banks.damaged", path=bank.name) from problem


def _filled(lines: Iterable[Line]) -> list[Line]:
    kept, gap = [], False
    for line in lines:
        if filled := bool(line.text or line.pictures or line.unreadable):
            kept.append(replace(line, text=line.text.replace("\xa0", " "), after_gap=gap))
        gap = not filled
    return kept
