"""LogicGame's five measures, as docs/language-models.md defines them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import fsum

from rapidfuzz.distance import Levenshtein

from tutor.games.benchmark.answers import Solution, given_solution, joined
from tutor.games.benchmark.record_file import Record

BREAKDOWNS = ("kind", "level", "game")
MEASURES = ("a_acc", "p_acc", "ap_acc", "if_error", "js_error")


@dataclass(frozen=True, order=True)
class Accuracy:
    """The order says which of several references a response is held against."""

    both: bool = False
    answer: bool = False
    process: float = 0.0


@dataclass(frozen=True)
class Mark:
    accuracy: Accuracy | None  # None where the record has no reference
    if_error: bool = False
    js_error: bool = False
    missing: bool = False


@dataclass(frozen=True)
class Figures:
    """In percent. An accuracy is of the records that have a reference, and None if none has."""

    a_acc: float | None
    p_acc: float | None
    ap_acc: float | None
    if_error: float | None
    js_error: float | None
    records: int
    missing: int
    without_reference: int


@dataclass(frozen=True)
class Scores:
    overall: Figures
    breakdowns: Mapping[str, Sequence[tuple[str | int | None, Figures]]]


def score(records: Sequence[Record], responses: Mapping[str, str | None]) -> Scores:
    marks = [mark(record.references, responses.get(str(record.qid))) for record in records]

    def broken_down(by: str) -> Iterator[tuple[str | int | None, Figures]]:
        groups = defaultdict(list)
        for record, its in zip(records, marks, strict=True):
            groups[getattr(record, by)].append(its)
        for name in sorted(groups, key=lambda name: (name is None, isinstance(name, str), name)):
            yield name, _figures(groups[name])

    return Scores(_figures(marks), {by: list(broken_down(by)) for by in BREAKDOWNS})


def mark(references: Sequence[Solution], response: str | None) -> Mark:
    wrong = Accuracy() if references else None
    if response is None:
        return Mark(wrong, missing=True)
    given = given_solution(response)
    if given is None:
        return Mark(wrong, js_error=True)
    needs_process = bool(references and references[0].process)
    return Mark(
        max((_accuracy(given, reference) for reference in references), default=None),
        if_error=given.answer is None or (needs_process and given.process is None),
    )


def _accuracy(given: Solution, reference: Solution) -> Accuracy:
    right = given.answer == reference.answer
    if not reference.process:
        return Accuracy(right, right, float(right))
    if given.process is None:
        return Accuracy(answer=right)
    similarity = Levenshtein.normalized_similarity(joined(given.process), joined(reference.process))
    return Accuracy(right and given.process == reference.process, right, similarity)


def _figures(marks: Sequence[Mark]) -> Figures:
    accuracies = [one.accuracy for one in marks if one.accuracy]
    return Figures(
        _percent([one.answer for one in accuracies]),
        _percent([one.process for one in accuracies]),
        _percent([one.both for one in accuracies]),
        _percent([one.if_error for one in marks]),
        _percent([one.js_error for one in marks]),
        records=len(marks),
        missing=sum(one.missing for one in marks),
        without_reference=len(marks) - len(accuracies),
    )


def _percent(shares: Sequence[float]) -> float | None:
    return round(100 * fsum(shares) / len(shares), 2) if shares else None
