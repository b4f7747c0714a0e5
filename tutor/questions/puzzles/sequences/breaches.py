"""Something that the given terms all do and a wrong one does not. It can be checked without the rule.

The last term of a strand is the key, which passes whatever check a wrong value is said to fail.
"""

from collections.abc import Sequence
from itertools import pairwise

from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.strand import Move, Strand, signed

_LARGEST_FACTOR = 5  # that a student would try as a constant ratio
_LARGEST_GROWTH = 9  # of a step, that is seen without working it out


def breach(words: Words, strand: Strand, value: int, rule: str, of_letters: bool) -> str:
    """`words` knows `value`, `step`, and the last two terms as `earlier` and `before`."""
    *given, _ = strand.terms
    *steps, right = (after - before for before, after in pairwise(strand.terms))
    step, words = value - given[-1], words.at("breach").knowing(last=strand.moves[-2])
    terms = "letters" if of_letters else "numbers"
    if not step:
        return words("standing")
    if all(one * right > 0 for one in steps) and step * right < 0:
        return words(f"{terms}.{'rising' if right > 0 else 'falling'}")
    if rule.startswith("sum_of"):
        return _of_a_sum(words, given, value, rule)
    if rule == "cubes":
        if (value - given[-1]) % 2 == 0:
            return words("both_odd" if value % 2 else "both_even")
        is_exact = strand.notes[-1].endswith("³")
        return words("leap" if step > 2 * right else "power" if is_exact else "near_power")
    if not any(move.plus for move in strand.moves):
        return _of_a_ratio(words, strand, value)
    if rule == "two_operations" and value == given[-1] * strand.moves[0].times:
        factor = strand.moves[0].times
        return words("only_multiplied", factor=factor, got=given[-2] * factor)
    if rule != "two_operations" and strand.moves[-1] in strand.moves[:-1]:
        return _of_a_turn(words, strand, value, terms)
    return _of_a_growth(words, [*steps, right], step)


def among_two(words: Words, strand: Strand, between: Strand, value: int, of_letters: bool) -> str:
    """Two sequences take turns. `words` knows the terms of the other as `others`, and its `latest`."""
    *_, before, key = strand.terms
    own, other, latest = strand.moves[-1], between.moves[-1], between.terms[-1]
    words = words.at("breach")
    if value == other.of(latest):
        return words("other_row")
    if value == own.of(latest):
        return words("from_the_latest")
    if value == other.of(before):
        return words("other_step", step=other)
    if not of_letters and (value - before) * (key - before) < 0:
        return words("apart.rising" if key > before else "apart.falling")
    return words("apart.unequal") if own.plus else words("apart.no_difference", older=strand.terms[-4])


def _of_a_sum(words: Words, given: Sequence[int], value: int, rule: str) -> str:
    *_, older, earlier, before = given
    if value >= 2 * before and before < 2 * earlier:
        return words("doubled" if value == 2 * before else "over_double")
    if value == earlier + before:
        return words("misadded", check=f"{older} + {earlier} = {older + earlier}")
    steps = [after - one for one, after in pairwise(given[-4:])]
    words = words.knowing(steps=words.listed([signed(one) for one in steps]), size=value - before)
    if value - before <= steps[-1] and steps == sorted(set(steps)):
        return words("slowing")
    return words("no_term" if rule == "sum_of_2" and value - before not in given else "together")


def _of_a_ratio(words: Words, strand: Strand, value: int) -> str:
    *_, older, earlier, before, _ = strand.terms
    smaller, larger = sorted((value, before))
    if larger % smaller:
        return words("no_factor", older=older)
    rise = larger // smaller - max(earlier, before) // min(earlier, before)
    if len(set(strand.moves)) == 1:
        if larger // smaller > _LARGEST_FACTOR:
            return words("same_operation", older=older)
        return words("other_factor", got=earlier * value // before)
    return words("factor_changed" if rise else "same_again")


def _of_a_turn(words: Words, strand: Strand, value: int, terms: str) -> str:
    *given, _ = strand.terms
    if known := [move for move in strand.moves if move.of(given[-1]) == value]:
        return words("out_of_turn", step=known[0])
    if all(move == Move(move.plus) for move in strand.moves):
        return words(f"{terms}.never_seen")
    if len(seen := [pair for pair in pairwise(given) if pair[1] - pair[0] == value - given[-1]]) == 1:
        return words("product_as_sum", step=Move(value - given[-1]), one=seen[0][0], other=seen[0][1])
    return words("no_operation")


def _of_a_growth(words: Words, steps: Sequence[int], step: int) -> str:
    """`steps` end with the right one."""
    *made, right = steps
    words = words.knowing(last=signed(made[-1]), steps=words.listed([signed(one) for one in made[-3:]]))
    change = abs(step) - abs(made[-1])
    if not change:
        return words("same_again")
    if len({after - before for before, after in pairwise(steps)}) == 1:
        grows = abs(right) > abs(made[-1])
        if grows != (change > 0):
            return words("not_longer" if grows else "not_shorter")
        if change > _LARGEST_GROWTH:
            return words("too_sudden")
        return words("longer" if change > 0 else "shorter", by=abs(change))
    if step == right + right * right // made[-1]:
        return words("leap")
    return words("unlinked")
