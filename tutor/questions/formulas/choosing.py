"""Picks the options of a question from a sketch's candidates, and puts them in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tutor.logic.idioms import affirmed, peel
from tutor.logic.printer import show
from tutor.logic.shape import unordered
from tutor.questions.formulas.judge import Judge
from tutor.questions.formulas.sketch import Sentence, Sketch
from tutor.questions.source import Redraw


@dataclass(frozen=True)
class Chosen:
    claims: tuple[
        Sentence, ...
    ]  # one short where "none of the others" follows them, or where they are counted
    key: int  # the position of the key; for "how many", that is also the number


def choose(sketch: Sketch, judge: Judge, options: int, key_at: int, rng: Random) -> Chosen:
    """The key goes at `key_at`, unless the sketch's fixed options do not allow it."""
    judge.check_premises()
    counting = sketch.task == "how-many"
    size = options - (counting or sketch.offers_none)
    if sketch.drawn:
        wanted = key_at if counting else int(key_at < size)
        fitting, others = _draw(sketch, judge, wanted, size - wanted)
    else:
        fitting, others = _sort_out(sketch, judge)
    if counting:
        counted = rng.sample([*fitting, *others], size)
        return Chosen(tuple(counted), sum(claim in fitting for claim in counted))
    if len(fitting) > 1:
        raise Redraw("several_keys", formulas="; ".join(show(claim.formula) for claim in fitting))
    claims = rng.sample(others, size - len(fitting))
    if not fitting:
        if not sketch.offers_none:
            raise Redraw("no_key")
        return Chosen(tuple(claims), options - 1)
    key = key_at if key_at < size else rng.randrange(size)
    return Chosen((*claims[:key], fitting[0], *claims[key:]), key)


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
    twins = 0
    for candidate in sketch.candidates:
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


def _has_twin(candidate: Sentence, taken: Sequence[Sentence], judge: Judge) -> bool:
    return any(judge.equivalent(candidate, other) for other in taken)
