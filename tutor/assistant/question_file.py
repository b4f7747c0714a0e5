"""Reads the questions of `tutor ask`: one JSON object a line, or a CLUTRR table."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from tutor.assistant import clutrr
from tutor.assistant.memory import Memory, Statement, one_line
from tutor.assistant.pasted import language_of, split_question
from tutor.assistant.replies import VERDICTS
from tutor.assistant.solver import NO_OPTION, lack
from tutor.base.allowance import Allowance
from tutor.base.errors import FaultyInput, TutorError
from tutor.logic.problem import ASKS
from tutor.logic.problem_file import numbered_lines, read_record

MAX_FILE_BYTES = 50 * 2**20
MAX_MEGABYTES_KEPT = 100
MAX_LINES = 100_000


@dataclass(frozen=True)
class Entry:
    line: int
    id: object
    question: Memory | FaultyInput
    expected: str | None = None


def all_entries(text: str, name: str, lang: str) -> list[Entry]:
    if max(map(text.count, "\r\n")) > MAX_LINES:
        raise TutorError("common.too_many_lines", path=name, limit=MAX_LINES)
    return list(map(Allowance(name, MAX_MEGABYTES_KEPT).kept, entries_in(text, lang)))


def entries_in(text: str, lang: str) -> Iterator[Entry]:
    """`lang` is for a question whose language cannot be told."""
    if clutrr.is_a_table(text):
        yield from (_entry(number, row, lang) for number, row in clutrr.rows(text))
        return
    for number, line in numbered_lines(text):
        try:
            yield _entry(number, read_record(line), lang)
        except FaultyInput as fault:
            unreadable = fault.key in ("logic.not_json", "logic.not_an_object")
            yield Entry(
                number, None, FaultyInput("assistant.file.not_json") if unreadable else fault.detached()
            )


def _entry(number: int, record: Mapping[str, object], lang: str) -> Entry:
    try:
        if "story" in record and "premises_text" not in record:
            memory, expected = clutrr.question_of(record)
        else:
            memory = _question(record, lang)
            expected = _expected(record.get("expected"), memory)
        return Entry(number, record.get("id"), lack(memory) or memory.within_limits(), expected)
    except FaultyInput as fault:
        return Entry(number, record.get("id"), fault.detached())


def _question(record: Mapping[str, object], lang: str) -> Memory:
    if "premises_text" not in record and isinstance(text := record.get("text"), str):
        return split_question(text, lang)
    premises = _sentences(record, "premises_text")
    options = _sentences(record, "options_text") if record.get("options_text") is not None else ()
    conclusion = None
    if record.get("conclusion_text") is not None or not options:
        conclusion = _sentence(record.get("conclusion_text"), "conclusion_text")
    memory = Memory(lang, premises, conclusion, options).within_limits()
    if options:
        ask = next((known for known in ASKS if known == (record.get("ask") or "follows")), None)
        if ask is None:
            raise FaultyInput("logic.unknown_ask", asks=", ".join(ASKS))
        memory = replace(memory, ask=ask)
    return replace(memory, lang=language_of(" ".join(one.text for one in memory.statements.values()), lang))


def _sentences(record: Mapping[str, object], field: str) -> tuple[Statement, ...]:
    if not isinstance(texts := record.get(field), list):
        raise FaultyInput("assistant.file.not_a_list", field=field)
    return tuple(_sentence(text, f"{field}[{position}]") for position, text in enumerate(texts))


def _sentence(text: object, field: str) -> Statement:
    if not isinstance(text, str) or not (line := one_line(text)):
        raise FaultyInput("assistant.file.not_a_sentence", field=field)
    return Statement(line)


def _expected(value: object, memory: Memory) -> str | None:
    """A verdict; or, for options, a letter or the positions from 0 as `tutor solve` gives them."""
    labels = list(memory.labelled_options)
    if value is None:
        return None
    if not labels:
        verdict = str(value).strip().lower().replace("unknown", "uncertain")
        if verdict in (*VERDICTS, "inconsistent"):
            return verdict
        raise FaultyInput("assistant.file.expected_verdict")
    if isinstance(value, str) and value.upper() in labels:
        return value.upper()
    positions = value if isinstance(value, list) else [value]
    if all(type(at) is int and 0 <= at < len(labels) for at in positions):
        return "+".join(label for at, label in enumerate(labels) if at in positions) or NO_OPTION
    raise FaultyInput("assistant.file.expected_option")
