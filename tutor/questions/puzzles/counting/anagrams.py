"""Anagrams, where equal letters cannot be told apart."""

import json
from collections import Counter
from functools import cache, partial
from itertools import permutations
from math import factorial, prod

from tutor.base.bundled import bundled
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Reached
from tutor.questions.kit.register import varied
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import falling, number, power, times, total
from tutor.questions.puzzles.counting.census import product_of, with_the_cases
from tutor.questions.puzzles.counting.checks import checks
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
    repeated = {letter: count for letter, count in tally.items() if count > 1}
    swaps, orders = prod(map(factorial, repeated.values())), factorial(size)
    words = Words(spec, "counting", ("anagrams",))
    words = words.knowing(word=word, size=size, single=single, swaps=swaps, orders=orders)
    words = words.knowing(product=falling(size, size - 1).text, rest=size - 1, stray=single * size)
    slip = partial(retraced, words)
    slips = [
        slip("repeats-allowed", power(len(tally), size)),
        slip("things-by-places", times(size, size), "things-by-places.repeated" if repeated else ""),
        slip("added", total(range(size, 0, -1))),
    ]
    if repeated:
        letter, most = max(repeated.items(), key=lambda one: one[1])
        twins = [
            words("twins", number=count, letter=one, ways=falling(count, count - 1).text)
            for one, count in repeated.items()
        ]
        divided = number(orders) / times(*map(factorial, repeated.values()))
        words = words.knowing(twins=words.listed(twins), divided=divided.text, letter=letter)
        slips += [
            slip("equal-letters-told-apart", falling(size, size - 1), letter=letter),
            slip("equal-letters-dropped", falling(len(tally))),
            slip("orders-miscounted", number(orders) / most),
            slip("swaps-subtracted", number(orders) - swaps),
            # To retrace this one would be as hard as the question.
            Reached(factorial(size - 1) // swaps, words("repeated.check"), slip="one-letter-fixed"),
        ]
    else:
        slips.append(slip("one-letter-fixed", falling(size - 1)))
    factors = [(orders, words("as_if_distinct"))]
    if not repeated:
        factors = list(zip(range(size, 0, -1), words.of_topic("places").split("|"), strict=False))
    ceiling = falling(size, size - 1) if repeated else None
    kind = words.at("repeated" if repeated else "distinct")
    puzzle = problem(
        kind,
        facts=(word,),
        story=words.story(words("story")),
        stem=varied(words, "stem"),
        key=orders // swaps,
        picture=product_of(factors, (swaps, words("swaps")) if repeated else None),
        slips=slips,
        **checks(kind, orders // swaps, ceiling=ceiling),
    )
    return with_the_cases(words, puzzle, words("all"), sorted(set(map("".join, permutations(word)))))
