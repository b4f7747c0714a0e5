"""The one statement that the data support, or the one that they contradict."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.showing import added, pictured
from tutor.questions.kit.task import Answer, Task, in_order
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.data.sheet import Sheet, counts
from tutor.questions.source import QuestionSpec, Redraw
from tutor.wording.text import capitalised

_SIZE = 4
_CELLS = list(product(range(2), range(_SIZE)))
_COUNTING = ("together", "total", "double")  # the claims that say "fewer than"


@dataclass(frozen=True)
class _Claim:
    holds: bool
    identity: tuple[object, ...]
    words: Words  # at its kind, which has the messages "claim", "check", "brief" and "picture"


def _bounded(
    words: Words, value: int | Fraction, bound: int | Fraction, *identity: object
) -> Iterator[_Claim]:
    """Of "more than" and "less than", one holds. A wide gap would need no working."""
    if value != bound and abs(Fraction(value - bound)) <= max(value, bound) * Fraction(2, 5):
        less = "fewer" if words.path[-1] in _COUNTING else "less"
        for side, holds in (("more", value > bound), (less, value < bound)):
            known = words.knowing(
                side=words.of_topic(f"statements.{side}"), value=Fraction(value), bound=Fraction(bound)
            )
            known = known.knowing(truly=words.of_topic(f"statements.{'more' if value > bound else less}"))
            yield _Claim(holds, (side, bound, *identity), known)


def _cell(sheet: Sheet, kind: str, own: int, at: int) -> tuple[Words, int, int]:
    a, b = sheet.rows[own][at], sheet.rows[1 - own][at]
    words = sheet.words.knowing(own=sheet.name(own), other=sheet.name(1 - own), when=sheet.when(at), a=a, b=b)
    return words.at(kind), a, b


def _together(sheet: Sheet) -> Iterator[_Claim]:
    for at, off in product(range(_SIZE), (0, 20)):
        words, a, b = _cell(sheet, "together", 0, at)
        yield from _bounded(words, a + b, (a + b) // 20 * 20 + off, at)


def _total(sheet: Sheet) -> Iterator[_Claim]:
    for own, off in product(range(2), (0, 50)):
        words, row = _cell(sheet, "total", own, 0)[0], sheet.rows[own]
        yield from _bounded(words.knowing(sum=added(words, row)), sum(row), sum(row) // 50 * 50 + off, own)


def _mean(sheet: Sheet) -> Iterator[_Claim]:
    for own, off in product(range(2), (0, 10)):
        words, row = _cell(sheet, "mean", own, 0)[0], sheet.rows[own]
        known = words.knowing(sum=added(words, row), total=sum(row), size=_SIZE)
        yield from _bounded(known, Fraction(sum(row), _SIZE), sum(row) // _SIZE // 10 * 10 + off, own)


def _double(sheet: Sheet) -> Iterator[_Claim]:
    for own, at in _CELLS:
        words, a, b = _cell(sheet, "double", own, at)
        yield from _bounded(words, a, 2 * b, own, at) if a > b else ()


def _share(sheet: Sheet) -> Iterator[_Claim]:
    for (own, at), percent in product(_CELLS, (30, 40, 60, 70)):
        words, a, b = _cell(sheet, "share", own, at)
        yield from _bounded(
            words.knowing(percent=percent, total=a + b), a, Fraction(percent * (a + b), 100), own, at
        )


def _growth(sheet: Sheet) -> Iterator[_Claim]:
    for (own, at), percent in product(_CELLS, (10, 20, 30, 50, 80)):
        words, a, _ = _cell(sheet, "growth", own, at)
        if at and (before := sheet.rows[own][at - 1]) < a:
            known = words.knowing(percent=percent, before=before, span=sheet.span(at - 1, at))
            yield from _bounded(known, a - before, Fraction(percent * before, 100), own, at)


def _extreme(sheet: Sheet, words: Words, values: list[int], *identity: object) -> Iterator[_Claim]:
    """A claim about the first or second from either end, so that it is as often true as false."""
    order = sorted(range(_SIZE), key=values.__getitem__)
    for side, (best, second, *_) in (("lowest", order), ("highest", order[::-1])):
        for at in (best, second) if len(set(values)) == _SIZE else ():
            known = words.knowing(
                side=words.of_topic(f"statements.{side}"), when=sheet.when(at), value=values[at]
            )
            known = known.knowing(values=words.listed(values), best=values[best], best_when=sheet.when(best))
            yield _Claim(at == best, (side, at, *identity), known)


def _peak(sheet: Sheet) -> Iterator[_Claim]:
    for own in range(2):
        yield from _extreme(sheet, _cell(sheet, "peak", own, 0)[0], list(sheet.rows[own]), own)


def _peak_together(sheet: Sheet) -> Iterator[_Claim]:
    return _extreme(sheet, sheet.words.at("peak_together"), [a + b for a, b in zip(*sheet.rows, strict=True)])


def _gap(sheet: Sheet) -> Iterator[_Claim]:
    return _extreme(
        sheet, _cell(sheet, "gap", 0, 0)[0], [abs(a - b) for a, b in zip(*sheet.rows, strict=True)]
    )


_KINDS: dict[int, tuple[Callable[[Sheet], Iterator[_Claim]], ...]] = {
    1: (_together, _total, _double, _peak, _peak_together, _gap),
    2: (_total, _mean, _double, _share, _peak_together, _gap, _growth),
    3: (_mean, _double, _share, _growth, _peak_together, _gap),
}


def statements(spec: QuestionSpec) -> Puzzle:
    rng, words = spec.rng, Words(spec, "data", ("statements",))
    sheet = Sheet.of(words, counts(words, _SIZE), counts(words, _SIZE))
    wanted = spec.level < 3 or rng.random() < 0.5
    kinds = [claims for kind in _KINDS[spec.level] if (claims := list(kind(sheet)))]
    if len(kinds) < 5:
        raise Redraw
    key, *others = (
        rng.choice([one for one in claims if one.holds == (wanted if at == 0 else not wanted)])
        for at, claims in enumerate(rng.sample(kinds, 5))
    )
    words = sheet.words.at("true" if wanted else "false")

    def judged(claim: _Claim) -> str:
        return words.of_topic(
            f"statements.{'holds' if claim.holds else 'fails'}", check=capitalised(claim.words("check"))
        )

    claims = rng.sample(others[: len(spec.letters) - 1], len(spec.letters) - 1)
    claims.insert(spec.key_at, key)
    task = Task(
        facts=(*sheet.facts, wanted, key.words.path, key.identity),
        story=sheet.story(),
        stem=words("stem"),
        hints=(words("look"), words.of_topic("statements.first", check=others[0].words("check"))),
        method=[
            words.of_topic(
                f"statements.option.{'holds' if one.holds else 'fails'}",
                letter=letter,
                check=one.words("brief"),
            )
            for letter, one in zip(spec.letters, claims, strict=True)
        ],
    )
    answers = [
        Answer(one.words("claim"), judged(one), pictured(key.words) if one is key else None) for one in claims
    ]
    return in_order(words, task, answers)
