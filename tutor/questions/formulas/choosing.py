"""Picks the options of a question from a sketch's candidates, and puts them in order."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations
from random import Random

from tutor.logic.formula import And, Atom, ForAll, Implies, Or, subformulas
from tutor.logic.idioms import affirmed, negated, peel
from tutor.logic.printer import show
from tutor.logic.shape import unordered
from tutor.questions.formulas.judge import Judge
from tutor.questions.formulas.sketch import OPTIONS, Sentence, Sketch
from tutor.questions.source import Redraw

_UNLIKELY_KEYS = {"follows": 1, "possible": 1, "not-follows": 1, "impossible": -1}
_UNLIKELY_KEY_SHARE = 0.6
_LEADS = (0, 6, 60)  # places in the list of candidates
_SORTED_SHARE = 0.4  # of counts, as in the exams


@dataclass(frozen=True)
class Chosen:
    claims: tuple[Sentence, ...]  # one short where "none of the others" follows them
    key: int  # its position
    # For a "how many", each option's count, or the positions of the statements that it lists.
    counts: tuple[int, ...] = ()
    lists: tuple[tuple[int, ...], ...] = ()


def choose(sketch: Sketch, judge: Judge, options: int, key_at: int, rng: Random) -> Chosen:
    """The key goes at `key_at`, unless the sketch's fixed options do not allow it."""
    judge.check_premises()
    if sketch.task == "how-many":
        return _to_count(sketch, judge, options, key_at, rng)
    size = options - sketch.offers_none
    if sketch.drawn:
        wanted = int(key_at < size)
        fitting, others = _draw(
            _levelled(sketch, judge, rng) if wanted else sketch, judge, wanted, size - wanted
        )
    else:
        fitting, others = _sort_out(sketch, judge)
    if len(fitting) > 1:
        raise Redraw("several_keys", formulas="; ".join(show(claim.formula) for claim in fitting))
    claims = rng.sample(others, size - len(fitting))
    if not fitting:
        if not sketch.offers_none:
            raise Redraw("no_key")
        return Chosen(tuple(claims), options - 1)
    key = key_at if key_at < size else rng.randrange(size)
    return Chosen((*claims[:key], fitting[0], *claims[key:]), key)


def _to_count(sketch: Sketch, judge: Judge, options: int, key_at: int, rng: Random) -> Chosen:
    asks = sketch.tally.asks
    size = sketch.tally.statements if options == OPTIONS else options - 1
    if not sketch.drawn:
        fitting, others = _sort_out(sketch, judge)
        counted = rng.sample([*fitting, *others], size)
        return Chosen(tuple(counted), sum(claim in fitting for claim in counted), tuple(range(options)))
    if asks == "which":
        every_list = [one for length in range(size + 1) for one in combinations(range(size), length)]
        lists = rng.sample(every_list, options)
        pools = _draw(sketch, judge, len(lists[key_at]), size - len(lists[key_at]))
        claims = tuple(pools[at not in lists[key_at]].pop() for at in range(size))
        return Chosen(claims, key_at, lists=tuple(lists))
    counts = rng.sample(range(size + 1), options)
    counts = sorted(counts) if rng.random() < _SORTED_SHARE else counts
    certain = counts[key_at] if asks == "certain" else size - counts[key_at]
    fitting, others = _draw(sketch, judge, certain, size - certain)
    return Chosen(tuple(rng.sample([*fitting, *others], size)), key_at, tuple(counts))


def _levelled(sketch: Sketch, judge: Judge, rng: Random) -> Sketch:
    """Left to chance, what follows is the option that claims least, and a stray "some" is what does not.

    So the key is mostly sought from the other end, and the candidates that claim as much come forward.
    """
    side = _UNLIKELY_KEYS.get(sketch.task, 0) * (rng.random() < _UNLIKELY_KEY_SHARE)
    sought = sorted(sketch.candidates, key=lambda one: -side * _boldness(one))
    [key], _ = _draw(replace(sketch, candidates=tuple(sought)), judge, 1, 0)
    lead = rng.choice(_LEADS)

    def place(at: int) -> tuple[bool, int]:
        return sketch.candidates[at] != key, at + lead * (_boldness(sketch.candidates[at]) != _boldness(key))

    return replace(
        sketch, candidates=tuple(sketch.candidates[at] for at in sorted(range(len(sought)), key=place))
    )


def _boldness(sentence: Sentence) -> int:
    """How much it seems to claim, before it is read: "all" and "and" much, "if" and "or" little."""
    formula = affirmed(sentence.formula)
    ground = {And: 1, Or: -1, Implies: -1}.get(type(formula), 0)
    return (
        0 if sentence.possibly else ground + 2 * sum(isinstance(one, ForAll) for one in subformulas(formula))
    )


def _sort_out(sketch: Sketch, judge: Judge) -> tuple[list[Sentence], list[Sentence]]:
    seen = set()
    for candidate in sketch.candidates:
        if (shape := unordered(candidate.formula)) in seen:
            raise Redraw("repeated_option", formula=show(candidate.formula))
        seen.add(shape)
        judge.check_fair(candidate)
    fitting = [candidate for candidate in sketch.candidates if judge.fits(candidate)]
    return fitting, [candidate for candidate in sketch.candidates if candidate not in fitting]


def _draw(sketch: Sketch, judge: Judge, fitting: int, others: int) -> tuple[list[Sentence], list[Sentence]]:
    room = {True: fitting, False: others}
    taken: dict[bool, list[Sentence]] = {True: [], False: []}
    # A premise said again is no question, unless seeing through its wording is the question.
    told = [*sketch.premises, *([sketch.statement] if sketch.statement else [])]
    seen = {unordered(s.formula) for s in told if sketch.task != "equivalent" and peel(s.formula)[0] < 2}
    seen_options: set[object] = set()
    twins, is_about_form = 0, len(told) == 1 and (sketch.statement or peel(told[0].formula)[0])
    for candidate in sketch.candidates if is_about_form else _apart_first(sketch, taken.values()):
        shape = unordered(affirmed(candidate.formula))
        if shape in seen_options or unordered(candidate.formula) in seen or candidate == sketch.statement:
            continue
        try:
            fits = judge.fits(candidate)
            if len(taken[fits]) == room[fits] or (fits and _too_easy(sketch, judge, candidate)):
                continue
            judge.check_fair(candidate)
        except Redraw:
            continue
        # One equivalent pair is allowed, since converse and inverse are both real mistakes.
        has_twin = _has_twin(candidate, taken[fits], judge)
        if has_twin and twins:
            continue
        twins += has_twin
        seen_options.add(shape)
        taken[fits].append(candidate)
        if len(taken[True]) == fitting and len(taken[False]) == others:
            return taken[True], taken[False]
    raise Redraw("no_key" if len(taken[True]) < fitting else "too_few_distractors")


def _too_easy(sketch: Sketch, judge: Judge, candidate: Sentence) -> bool:
    if sketch.depth == 1 or sketch.task == "how-many":
        return False
    depth = judge.depth(candidate)
    return depth is not None and depth < sketch.depth


def _apart_first(sketch: Sketch, taken: Collection[list[Sentence]]) -> Iterator[Sentence]:
    """One that is tied to an option taken by then is left for last, in case a story has no others."""
    opposed, waiting = list[Sentence](), list[Sentence]()
    for candidates in (sketch.candidates, opposed):
        for candidate in candidates:
            others = list(chain(*taken))
            if any(_points_at(candidate, one) or _points_at(one, candidate) for one in others):
                waiting.append(candidate)
            elif candidates is not opposed and any(_is_opposite(candidate, one) for one in others):
                opposed.append(candidate)
            else:
                yield candidate
    yield from () if sketch.steps else waiting


def _is_opposite(one: Sentence, other: Sentence) -> bool:
    """To refute a plain fact would give away its opposite."""
    is_a_fact = isinstance(peel(one.formula)[1], Atom) and not (one.possibly or other.possibly)
    return is_a_fact and negated(one.formula) == other.formula


def _points_at(one: Sentence, other: Sentence) -> bool:
    """Beside "X and Y", the option "X" would be the key far too often. So would a "some" beside its "no"."""
    if isinstance(one.formula, ForAll) and not other.possibly:
        return unordered(negated(one.formula)) == unordered(affirmed(other.formula))
    return isinstance(one.formula, And) and other.formula in one.formula.parts


def _has_twin(candidate: Sentence, taken: Sequence[Sentence], judge: Judge) -> bool:
    return any(judge.equivalent(candidate, other) for other in taken)
