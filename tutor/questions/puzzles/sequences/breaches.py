"""Something that the given terms all do and a wrong one does not. It can be checked without the rule."""

from itertools import pairwise

from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.strand import Strand, signed


def breach(words: Words, strand: Strand, value: int, adds_terms: bool) -> str:
    """The last term of `strand` is the key, which passes the check that `value` fails."""
    *given, _ = strand.terms
    *made, due = strand.moves
    *steps, right = (after - before for before, after in pairwise(strand.terms))
    step, words = value - given[-1], words.at("breach").knowing(last=made[-1])
    if all(one * right > 0 for one in steps) and step * right <= 0:
        return words("rising" if right > 0 else "falling")
    if adds_terms:
        return words("sums", steps=words.listed([signed(one) for one in steps[-3:]]))
    if due in made and not (due.plus and due.times > 1):
        is_known = any(move.of(given[-1]) == value for move in made)
        return words("out_of_turn" if is_known else "never_seen")
    if not any(move.plus for move in made):
        rise = _factor(value, given[-1]) - _factor(*given[-2:])
        return words("factor_up" if rise > 0 else "factor_down" if rise else "same_again", by=abs(rise))
    words = words.knowing(last=signed(steps[-1]), size=abs(step), before=abs(steps[-1]))
    if step == steps[-1]:
        return words("same_again")
    changes = [abs(after) - abs(before) for before, after in pairwise([*steps, right])]
    change = abs(step) - abs(steps[-1])
    if len(set(changes)) == 1:
        return words("longer" if change > 0 else "shorter", by=abs(change))
    if all(after % before == 0 for before, after in pairwise([*steps, right])):
        return words("no_multiple") if step % steps[-1] else words("times", times=step // steps[-1])
    return words("uneven", changes=words.listed([signed(one) for one in changes[:-1]]), change=signed(change))


def _factor(one: int, other: int) -> int:
    return max(one, other) // min(one, other)
