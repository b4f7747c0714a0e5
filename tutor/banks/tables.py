"""A table with a question to a row, under headings in Italian or English."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tutor.authoring.own_question import OwnQuestion, tidy
from tutor.banks.bank import Bank, Place
from tutor.banks.keys import named_key, options_saying
from tutor.base.errors import FaultyInput
from tutor.base.messages import LANGUAGES, Messages
from tutor.model.selection import IMPORTED
from tutor.questions.topics import STORED_TOPICS
from tutor.rosters.table import quoted

_OPTION = "(?:risposta|opzione|alternativa|scelta|answer|option|choice)"
_RIGHT = "(?:corretta|esatta|giusta|correct|right)"
_WRONG = "(?:errata|sbagliata|distrattore|wrong|incorrect|distractor)"
_HEADINGS = {
    "question": "(?:testo (?:della |del )?)?(?:domand[ae]|quesit[oi])|questions?(?: ?text)?|stem|prompt",
    "text": "testo|text",
    "key": rf"(?:{_OPTION} ?|lettera )?{_RIGHT}(?: ?{_OPTION}| letter)?|(?:answer )?key|chiave",
    "answer": "risposta|answer",
    "solved": "soluzione|solution",
    "lettered": rf"(?:{_OPTION} ?)?[a-h]",
    "numbered": rf"(?:{_OPTION} ?)?[1-8]",
    "wrong": rf"(?:{_OPTION} )?{_WRONG}(?: ?{_OPTION})? ?\w?",
    "solution": "spiegazione|commento|explanation|feedback",
    "passage": "brano|passage",
    "topic": "argomento|topic",
}
_OPTIONS = ("lettered", "numbered", "wrong")
MOST_TITLE_ROWS = 30


@dataclass(frozen=True)
class Row:
    number: int
    cells: Sequence[str]
    fault: FaultyInput | None = None
    dates: frozenset[int] = frozenset()  # the columns whose cell the spreadsheet took for one


@dataclass(frozen=True)
class Header:
    columns: dict[str, int]
    options: list[int]
    style: str  # one of _OPTIONS
    width: int


def header_in(cells: Sequence[str]) -> Header | None:
    found: dict[str, list[tuple[str, int]]] = {}
    for at, cell in enumerate(cells):
        name = " ".join(re.findall(r"[^\W_]+", cell[:60].casefold()))
        if role := next((role for role, words in _HEADINGS.items() if re.fullmatch(words, name)), None):
            found.setdefault(role, []).append((name[-1], at))
    style = next((style for style in _OPTIONS if style in found), None)
    if style is None or not found.keys() & {"question", "text"}:
        return None
    columns = {role: named[0][1] for role, named in found.items() if len(named) == 1}
    for role, stand_in in (
        ("question", "text"),
        ("passage", "text"),
        ("key", "answer"),
        ("key", "solved"),
        ("solution", "solved"),
    ):
        if role not in found and role not in columns and stand_in in columns:
            columns[role] = columns.pop(stand_in)
    if style != "wrong":  # a letter with no column is an empty option, or the key would move
        first, at_of = ord("a" if style == "lettered" else "1"), dict(found[style])
        options = [at_of.get(chr(code), -1) for code in range(first, ord(max(at_of)) + 1)]
        if len(at_of) < len(found[style]):
            return None
    else:
        options = [columns.get("key", -1), *(at for _, at in found[style])]
    return Header(columns, options, style, len(cells)) if "question" in columns else None


def has_header(rows: Sequence[Row]) -> bool:
    return any(header_in(row.cells) for row in rows[:MOST_TITLE_ROWS])


def read_table(rows: Sequence[Row], bank: Bank, unit: str, sheet: str = "") -> None:
    """Rows above the headings are a title."""
    header = None
    for row in rows:
        if found := header_in(row.cells):
            header = found
        elif header and (filled := [cell for cell in row.cells if cell.strip()]):
            place = Place(unit, row.number, _cell(row, header.columns["question"]) or filled[0], sheet)
            if len(filled) == 1 and not row.fault and not filled[0].rstrip().endswith("?"):
                bank.note(place, "banks.not_a_question")
                continue
            with bank.reading(place):
                bank.add(place, _question(row, header, bank, place))


def _cell(row: Row, column: int) -> str:
    return tidy(row.cells[column]) if 0 <= column < len(row.cells) else ""


def _question(row: Row, header: Header, bank: Bank, place: Place) -> OwnQuestion:
    if row.fault:
        raise row.fault
    if any(cell.strip() for cell in row.cells[header.width :]):
        raise FaultyInput("banks.extra_cells")
    if row.dates.intersection(header.options):
        raise FaultyInput("banks.date")
    text, key, solution, passage, topic = (
        _cell(row, header.columns.get(role, -1))
        for role in ("question", "key", "solution", "passage", "topic")
    )
    options = [_cell(row, column) for column in header.options]
    if not key:
        raise FaultyInput("banks.no_key" if "key" in header.columns else "banks.no_key_column")
    if topic and topic.casefold() not in _topics():
        bank.note(place, "banks.unknown_topic", topic=quoted(topic))
    topic = _topics().get(topic.casefold(), IMPORTED)
    return OwnQuestion(text, options, _key(key, options, header.style), [], solution, passage, topic=topic)


def _key(written: str, options: Sequence[str], style: str) -> int:
    """A 2 or a B may be the place of one option and the words of another."""
    if style == "wrong":
        return 0
    if style == "numbered" and (number := re.fullmatch(rf"(?i)(?:{_OPTION} ?)?([1-8])", written)):
        key = int(number[1]) - 1
    else:
        key = named_key(written, options)
    if (same := options_saying(written, options)) and key not in same:
        raise FaultyInput("banks.key_ambiguous", key=quoted(written))
    return key


@cache
def _topics() -> dict[str, str]:
    return {
        name.casefold(): topic
        for topic in STORED_TOPICS
        for say in map(Messages, LANGUAGES)
        for name in (topic, say(f"{topic}.short"), say(f"{topic}.name"))
    }
