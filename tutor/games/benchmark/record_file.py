"""Reads game records: ours, and LogicGame's, which may have no reference and no examples."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tutor.base.errors import FaultyInput
from tutor.base.textfile import read_bytes
from tutor.games.benchmark.answers import MAX_NESTING, Solution, joined, solution_in
from tutor.games.benchmark.kinds import kind_of
from tutor.games.benchmark.lines import MAX_FILE_BYTES, items_in, name_in, qid_of

MAX_REFERENCE_LENGTH = 10_000  # with the limit on a line, this bounds the time for an edit distance
MAX_ALTERNATIVES = 100


@dataclass(frozen=True)
class Record:
    qid: str | int
    contexts: tuple[str, ...]
    examples: tuple[str, ...]
    references: tuple[Solution, ...]  # every legitimate one; none if they are withheld
    kind: str | None
    level: str | int | None
    game: str | None

    def prompt(self, shots: int) -> str:
        """The examples are marked by tags, not by words, since the record may be in any language."""
        examples = [f"<example>\n{example}\n</example>" for example in self.examples[:shots]]
        return "\n\n".join([*examples, *self.contexts])


def read_records(path: Path, faults: list[FaultyInput]) -> list[Record]:
    seen: set[str] = set()

    def first_of_its_qid(fields: Mapping[str, object]) -> Record:
        record = _record(fields)
        if str(record.qid) in seen:
            raise FaultyInput("bench.repeated_record", qid=record.qid)
        seen.add(str(record.qid))
        return record

    return list(items_in(read_bytes(path, MAX_FILE_BYTES), path, first_of_its_qid, faults))


def _record(fields: Mapping[str, object]) -> Record:
    qid, contexts = qid_of(fields), _texts(fields, "contexts")
    if not contexts:
        raise FaultyInput("bench.missing_field", field="contexts")
    game, kind, level = (name_in(fields, field) for field in ("category", "kind", "level"))
    return Record(
        qid,
        contexts,
        _texts(fields, "examples"),
        _references(fields),
        str(kind) if kind else kind_of(str(game)),
        int(level) if str(level).isdecimal() and level else level,
        None if game is None else str(game),
    )


def _texts(fields: Mapping[str, object], field: str) -> tuple[str, ...]:
    given = fields.get(field)
    texts = [] if given is None else given if isinstance(given, list) else [given]
    if not all(isinstance(text, str) for text in texts):
        raise FaultyInput("bench.not_texts", field=field)
    return tuple(text for text in map(str, texts) if text.strip())


def _references(fields: Mapping[str, object]) -> tuple[Solution, ...]:
    if fields.get("reference") is None:
        return ()
    alternatives = fields.get("alternatives") or []
    if not isinstance(alternatives, list) or len(alternatives) > MAX_ALTERNATIVES:
        raise FaultyInput("bench.not_alternatives", limit=MAX_ALTERNATIVES)
    return (
        _reference(fields["reference"], "reference"),
        *(_reference(one, "alternatives") for one in alternatives),
    )


def _reference(data: object, field: str) -> Solution:
    try:
        solution = solution_in(data)
    except ValueError:
        raise FaultyInput("bench.reference_too_deep", field=field, limit=MAX_NESTING) from None
    if solution.answer is None:
        raise FaultyInput("bench.not_a_reference", field=field)
    if len(joined(solution.process or ())) > MAX_REFERENCE_LENGTH:
        raise FaultyInput("bench.reference_too_long", field=field, limit=MAX_REFERENCE_LENGTH)
    return solution
