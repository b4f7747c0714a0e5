"""Chooses the wrong options of a grid."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from tutor.questions.puzzles.grids.clues import Clue, Layout, members
from tutor.questions.puzzles.grids.deducing import clues_used
from tutor.questions.puzzles.grids.difficulty import is_a_leap
from tutor.questions.puzzles.grids.refuting import Refutation, Refuter
from tutor.questions.puzzles.grids.search import narrowed
from tutor.questions.puzzles.grids.slips import slip_behind
from tutor.questions.source import QuestionSpec

_MOST_ALIKE = 3
_EASILY_TOLD, _LONGEST = 4, 5  # deductions in a refutation: a longer one does not fit a reason
_MOST_CLUES = 3  # in a refutation: more can only be listed
_MOST_CANDIDATES, _ENOUGH = 40, 9  # that are tried, and that are refuted


@dataclass(frozen=True)
class Distractor:
    claim: Clue
    refutation: Refutation
    slip: tuple[str, int] | None
    obvious: bool  # one clue rules it out


def distractors(
    spec: QuestionSpec, layout: Layout, clues: Sequence[Clue], key: Clue, rivals: Sequence[Clue]
) -> list[Distractor]:
    """Empty if too few can be refuted without showing the key."""
    rng, refuter, wanted = spec.rng, Refuter(layout, clues, key), len(spec.letters) - 1
    candidates = list(rivals[:_MOST_CANDIDATES])
    refuted: list[tuple[Clue, Refutation, list[int]]] = []
    while candidates and len(refuted) < _ENOUGH and len(refuted) + len(candidates) >= wanted:
        claim = candidates.pop(0)
        if (refutation := refuter.refute(claim)) and len(refutation.steps) <= _LONGEST:
            used = clues_used(refutation.steps, clues)
            # A long way round to the obvious would only confuse.
            is_direct = len(used) == 1 or not any(_clash(layout, claim, clue) for clue in clues)
            if is_direct and len(used) <= _MOST_CLUES:
                refuted.append((claim, refutation, used))
    if len(refuted) < wanted:
        return []
    found = [
        Distractor(
            claim,
            refutation,
            slip_behind(layout, clues, claim, used if len(refutation.steps) <= _EASILY_TOLD else ()),
            len(used) == 1,
        )
        for claim, refutation, used in refuted
    ]
    # Slips lead to near misses, which would make the key the option most like the others. So its rank by
    # likeness is drawn first.
    rank = rng.randint(0, wanted)

    def obscurity(one: Distractor) -> int:
        """A refutation that marks a part of the key gives that away."""
        steps = one.refutation.steps
        tells = key.kind == "both" and any(
            step.finding.belongs and step.finding.item in key.items[1:] for step in steps
        )
        return 2 * max(0, len(steps) - _EASILY_TOLD) + 3 * (
            tells or any(is_a_leap(step, clues, layout) for step in steps)
        )

    def faults(chosen: Sequence[Distractor]) -> tuple[bool, float, int]:
        weak = sum((one.slip is None) + (one.obvious and spec.level > 1) for one in chosen)
        weak += sum(map(obscurity, chosen))
        # Four options that one fact rules out together are as good as one.
        shared = Counter(item for one in chosen for item in one.claim.items if item not in key.items)
        return (
            max(shared.values()) > _MOST_ALIKE,
            max(0.5, abs(_likeness_rank(key, [one.claim for one in chosen]) - rank)),
            weak,
        )

    best = min(combinations(found, wanted), key=faults)
    return rng.sample(best, len(best))


def _clash(layout: Layout, claim: Clue, clue: Clue) -> bool:
    """Whether the claim cannot hold with this one clue, wherever its person is."""
    who = claim.items[0]
    if not set(clue.items) & set(claim.items):
        return False
    blank = layout.blank()
    starts = ([*blank[:who], 1 << column, *blank[who + 1 :]] for column in members(blank[who]))
    return not any(narrowed(layout, [claim, clue], start) for start in starts)


def _likeness_rank(key: Clue, others: Sequence[Clue]) -> float:
    """How many options share fewer words with the rest than the key does; a tie counts half."""
    items = [item for claim in (key, *others) for item in claim.items]
    own, *rest = (sum(map(items.count, claim.items)) for claim in (key, *others))
    return sum((other < own) + (other == own) / 2 for other in rest)
