"""A chain from a known value: its far end is asked for, by itself or in relation to another."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from tutor.model.brevity import fitting_reason
from tutor.questions.kit.blending import blended
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.reckoning import Reached
from tutor.questions.kit.register import varied
from tutor.questions.kit.task import Answer, Role, Task, among, in_order, role_of_the_last
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.arithmetic.offsets.ladder import Ladder
from tutor.questions.source import QuestionSpec, Redraw
from tutor.wording.text import capitalised

_UNDETERMINED_SHARE = 0.4


def offset_value(spec: QuestionSpec) -> Puzzle:
    role = role_of_the_last(spec, _UNDETERMINED_SHARE if spec.level > 1 else 0)
    ladder, end = _chain(spec, role)
    words = _telling(ladder, end)
    task = _task(ladder, words, end, ladder.stem("stem", end))
    if role == "key":
        return _undetermined(ladder, words, task, end)
    key = ladder.values[end]

    def refute(amount: Fraction) -> Reached:
        if not _is_plain(amount - ladder.values[end - 1]):
            raise Redraw
        return Reached(amount, _misses(ladder, end, amount, ladder.fact(end - 1)))

    slips = [Reached(amount, why, slip=name) for name, amount, why, _ in _slips(ladder, words, end)]
    right = Reached(
        key,
        _reason(ladder, words, end, ("reason", "reason.listed")),
        drawn(words, ladder.picture(range(end + 1))),
    )
    enough = words("enough", aside=ladder.subjects[end + 1], following=ladder.subjects[1])
    last = Answer(words.shared("undetermined"), enough, slip="gave-up") if role == "wrong" else None
    return blended(words, task, ladder.scale, right, slips, refute, last)


def offset_relation(spec: QuestionSpec) -> Puzzle:
    rng, (ladder, end) = spec.rng, _chain(spec, "absent", has_a_like=False)
    words, values = _telling(ladder, end), ladder.values
    others = [at for at in range(len(values)) if at not in (end - 1, end)]

    def misses(amount: Fraction, beside: int) -> list[Answer]:
        lead = values[end - 1] - values[beside]
        if not _is_plain(lead) or not _is_plain(amount - values[end - 1]):
            return []
        neighbour = f"{ladder.opening(end - 1)} {ladder.offset(lead, beside)}"
        return [
            Answer(ladder.offset(amount - values[beside], beside), _misses(ladder, end, amount, neighbour))
        ]

    other = rng.choice([at for at in others if at < end])
    by = values[end] - values[other]
    wrong, slips = [], [*_slips(ladder, words, end)]
    for name, amount, why, thing in rng.sample(slips, len(slips)):
        beside = rng.choice(others)
        if (
            amount not in (values[end], values[beside] if name == "other-quantity" else None)
            and amount in ladder.scale
            and _is_plain(amount - values[beside])
        ):
            text = ladder.offset(amount - values[beside], beside)
            if name == "other-quantity":
                why = words("slip.other-quantity", fact=f"{ladder.opening(thing)} {text}")
            # A slip that moves both of the things compared does not lead to this option.
            leads = name == "other-quantity" or {thing - 1, thing} <= set(ladder.route(beside, end))
            wrong += [Answer(text, why, slip=name)] if leads else misses(amount, beside)
    for beside in rng.sample(others, len(others)):
        amount = values[end] + rng.choice((-1, 1)) * ladder.any_gap()
        if amount in ladder.scale and _is_plain(amount - values[beside]):
            wrong += misses(amount, beside)
    if not _is_plain(by):
        raise Redraw
    clause = f"{ladder.opening(end)} {ladder.offset(by, other)}"
    key = Answer(
        ladder.offset(by, other),
        _reason(ladder, words.knowing(clause=clause), end, ("reason.spoken", "reason.relation")),
        drawn(words, ladder.picture(range(end + 1))),
    )
    stem = varied(words.knowing(opening=ladder.opening(end)), "relation.stem")
    task = _task(ladder, words, end, capitalised(stem))
    task = replace(
        task,
        facts=(*task.facts, other),
        method=[*task.method, words("compared", fact=ladder.fact(other), clause=clause)],
    )
    return among(words, task, key, list({one.text: one for one in wrong}.values()))


def _is_plain(gap: Fraction) -> bool:
    """The units are written in the plural."""
    return not 0 < abs(gap) < 2


def _misses(ladder: Ladder, end: int, amount: Fraction, neighbour: str) -> str:
    """What a wrong amount makes of the last clue. `neighbour` places the thing before the end."""
    claim = f"{ladder.opening(end)} {ladder.offset(amount - ladder.values[end - 1], end - 1)}"
    return ladder.words("misses", neighbour=neighbour, claim=claim)


def _chain(spec: QuestionSpec, role: Role, *, has_a_like: bool = True) -> tuple[Ladder, int]:
    """Things 0 to the end in a row, and one more to the side that is not needed."""
    rng, end = spec.rng, spec.level + 1
    ladder = Ladder(spec, end + 2)
    vague = rng.randrange(1, end) if role == "key" else None
    ends_alike = has_a_like and role != "key" and rng.random() < 0.3 * (spec.level - 1)
    for base in range(end):
        if ends_alike and base == end - 1:
            ladder.hang(base, abs(ladder.values[2] - ladder.values[0]), like=(0, 2))
        else:
            ladder.hang(base, rng.choice((-1, 1)) * ladder.any_gap(), is_vague=base == vague)
    # A vague clue is there whenever "it cannot be determined" is, so that it gives nothing away.
    ladder.hang(rng.randrange(end - 1), rng.choice((-1, 1)) * ladder.any_gap(), is_vague=role == "wrong")
    values = ladder.values
    if len(set(values)) < len(values) or not all(one in ladder.scale for one in values):
        raise Redraw
    if abs(values[end] - values[end - 1]) < 2:
        raise Redraw
    return ladder, end


def _telling(ladder: Ladder, end: int) -> Words:
    words = ladder.words.knowing(anchor=ladder.fact(0), first=ladder.subjects[0], asked=ladder.subjects[end])
    return words.knowing(second=ladder.fact(1), origin=f"{ladder.labels[0]} {ladder.value(ladder.values[0])}")


def _reason(ladder: Ladder, words: Words, end: int, names: tuple[str, str]) -> str:
    """In whole sentences if there is room, or else as a list of sums."""

    def told(name: str, along: Callable[[Sequence[int]], str]) -> str:
        route = range(end + 1)
        if not (like := ladder.links[end - 1].like):
            return words(name, hops=along(route))
        one, two = (ladder.labels[at] for at in like)
        gap = ladder.gap(abs(ladder.values[end] - ladder.values[end - 1]))
        hops = words("hops.like", hops=along(route[:-1]), one=one, two=two, gap=gap, last=along(route[-2:]))
        return words(name, hops=hops)

    return fitting_reason(map(told, names, (ladder.spoken, ladder.hops)), words.plain)


def _task(ladder: Ladder, words: Words, end: int, stem: str) -> Task:
    strides = [ladder.stride(*pair) for pair in pairwise(range(end + 1))]
    return Task(
        facts=ladder.facts,
        story=ladder.story(),
        stem=stem,
        hints=(words("look"), words("next")),
        method=[words("start"), *strides],
    )


def _slips(ladder: Ladder, words: Words, end: int) -> Iterator[tuple[str, Fraction, str, int]]:
    """Each with the thing at which it goes wrong."""
    values, key = ladder.values, ladder.values[end]
    copied = [sorted(link.like) for link in ladder.links[:end] if link.like]
    for link in ladder.links[:end]:
        by = values[link.to] - values[link.base]
        # A slip inside a gap that another link copies would count twice.
        if not link.like and not any(low < link.to <= high for low, high in copied):
            yield (
                "wrong-direction",
                key - 2 * by,
                words("slip.wrong-direction", clause=ladder.clause(link)),
                link.to,
            )
            if link.to < end:
                yield (
                    "link-skipped",
                    key - by,
                    words("slip.link-skipped", clause=ladder.clause(link)),
                    link.to,
                )
    for thing in (end - 1, *[end + 1] * (not ladder.links[end].is_vague)):
        yield "other-quantity", values[thing], words("slip.other-quantity", fact=ladder.fact(thing)), thing


def _undetermined(ladder: Ladder, words: Words, task: Task, end: int) -> Puzzle:
    """Every value offered is one that the clues allow."""
    spec, link = words.spec, next(link for link in ladder.links if link.is_vague)
    by = ladder.values[link.to] - ladder.values[link.base]
    gaps = list(dict.fromkeys(ladder.any_gap() for _ in range(20)))
    cases = {gap: ladder.values[end] - by + (gap if by > 0 else -gap) for gap in gaps}
    cases = {gap: value for gap, value in cases.items() if value in ladder.scale}
    if len(cases) < len(spec.letters) - 1:
        raise Redraw
    (gap, value), (other_gap, other_value), *_ = cases.items()
    words = words.knowing(clause=ladder.clause(link), opening=ladder.opening(end), gap=ladder.gap(gap))
    words = words.knowing(
        value=ladder.value(value), other_gap=ladder.gap(other_gap), other_value=ladder.value(other_value)
    )
    words = words.knowing(one=ladder.subjects[link.base], two=ladder.subjects[link.to])
    wrong = [
        Answer(ladder.option(value), words("slip.gap-supposed", gap=ladder.gap(gap)), slip="gap-supposed")
        for gap, value in list(cases.items())[: len(spec.letters) - 1]
    ]
    key = Answer(
        words.shared("undetermined"), words("undetermined"), drawn(words, ladder.picture(range(link.to)))
    )
    method = [*task.method[: link.to], *words.several("undetermined.steps")]
    return in_order(words, replace(task, method=method), [*wrong, key])
