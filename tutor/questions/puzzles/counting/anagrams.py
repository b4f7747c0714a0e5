"""Anagrams, where equal letters cannot be told apart."""

import json
from collections import Counter
from functools import cache
from itertools import permutations
from math import factorial, prod

from tutor.base.bundled import bundled
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import falling, power, times, total
from tutor.questions.puzzles.counting.census import Census, witness
from tutor.questions.source import QuestionSpec


@cache
def _words_by_level() -> dict[str, list[str]]:
    """Each is a word in both languages, and has a letter that occurs once."""
    found: dict[str, list[str]] = json.loads(
        (bundled("i18n") / "lexicon/puzzles/counting.json").read_bytes()
    )["anagrams"]
    return found


def anagrams(spec: QuestionSpec) -> Puzzle:
    word = spec.rng.choice(_words_by_level()[str(spec.level)])
    size, tally = len(word), Counter(word)
    single = next(letter for letter in word if tally[letter] == 1)
    repeated = [count for count in tally.values() if count > 1]
    swaps = prod(map(factorial, repeated))
    words = Words(spec, "counting", ("anagrams",))
    words = words.knowing(word=word, size=size, single=single, swaps=swaps, cases=words.of_topic("cases"))
    twins = [words("twins", count=count, letter=letter) for letter, count in tally.items() if count > 1]
    words = words.knowing(twins=words.listed(twins) if twins else "")
    cases = sorted({"".join(order) for order in permutations(word)})
    census = Census(
        words=words.at("repeated" if repeated else "distinct"),
        factors=[(size - at, words("place", number=at + 1)) for at in range(size)],
        divisor=(swaps, words("swaps")) if repeated else None,
        groups=[
            (words("with", number=at + 1), [case for case in cases if case[at] == single])
            for at in range(size)
        ],
    )
    slips = [
        Slip("equal-letters-told-apart", falling(size)),
        Slip("equal-letters-dropped", falling(len(tally))),
        Slip("orders-miscounted", falling(size) / max(repeated, default=1)),
        Slip("repeats-allowed", power(len(tally), size), witness(words, "barred", single * size)),
        Slip("one-letter-fixed", falling(size - 1).value / swaps),
        Slip("things-by-places", times(size, size)),
        Slip("added", total(range(size, 0, -1))),
    ]
    if repeated:
        slips.append(Slip("swaps-subtracted", falling(size) - swaps))
    story = words.story(words.either_way("story"))
    return pose(words, census.problem((word,), story, words("stem"), slips))
