"""How often, in each form, the best rule that looks only at the options finds the key. Chance is 20%."""

import argparse
import re
import statistics
import sys
from collections import Counter
from fractions import Fraction
from math import log
from random import Random

from tutor.questions.library import load_library
from tutor.questions.source import Maker
from tutor.questions.topics import TOPICS

LIMIT = 0.3
_NUMBER = re.compile(r"(\d+)[/:](\d+)|\d+(?:\.\d{3})*(?:,\d+)?")


def amount_in(text):
    """The first number of an Italian option, if any. A time counts in minutes."""
    if not (found := _NUMBER.search(text)):
        return None
    if ":" in found[0]:
        return Fraction(60 * int(found[1]) + int(found[2]))
    return Fraction(found[0].replace(".", "").replace(",", "."))


def words_in(text):
    return set(re.findall(r"\w+", text.lower()))


def _roundness(amount):
    return sum(amount % grain == 0 for grain in (1, 2, 5, 10, 10, 50, 100)) - log(amount.denominator)


def _measures(texts):
    """Each gives a score to every option."""
    words = [words_in(text) for text in texts]
    yield "length", [len(text) for text in texts]
    yield (
        "words shared",
        [sum(len(one & other) / len(one | other or "?") for other in words) for one in words],
    )
    yield "part of another", [any(one < other for other in words) for one in words]
    yield "holds another", [any(one > other for other in words) for one in words]
    amounts = [amount_in(text) for text in texts]
    known = sorted(one for one in amounts if one is not None)
    if len(known) >= len(texts) - 1:
        amounts = [known[0] / 1000 if one is None else one for one in amounts]
        roundness = [_roundness(one) for one in amounts]
        yield "roundness", roundness
        yield "alike in roundness", [roundness.count(one) for one in roundness]
        yield "far from the nearest", [sorted(abs(one - other) for other in amounts)[1] for one in amounts]
        for rank, amount in enumerate(known, 1):
            yield f"rank {rank}", [one == amount for one in amounts]


def _chance(scores, key, pick=max):
    """A tie is a guess among those that tie."""
    return (scores[key] == pick(scores)) / scores.count(pick(scores))


def _learnt(questions):
    """Learns from half of the questions which words mark a key, and tries that on the other half."""
    chances = []
    for taught, tried in ((questions[::2], questions[1::2]), (questions[1::2], questions[::2])):
        seen = {True: Counter(), False: Counter()}
        for option in (option for question in taught for option in question.options):
            seen[option.correct].update(word for word in words_in(option.text) if not word.isdigit())
        for question in tried:
            scores = [
                round(sum(log((seen[True][word] + 1) / (seen[False][word] / 4 + 1)) for word in words), 9)
                for words in (sorted(words_in(option.text)) for option in question.options)
            ]
            chances.append(_chance(scores, question.key))
    return statistics.mean(chances)


def guessing_rates(questions):
    """For Italian questions with five options. A rule that does not apply to a question guesses."""
    gains = Counter()
    for question in questions:
        for name, scores in _measures([option.text for option in question.options]):
            gains[f"most: {name}"] += _chance(scores, question.key) - 0.2
            gains[f"least: {name}"] += _chance(scores, question.key, min) - 0.2
    return {name: 0.2 + gain / len(questions) for name, gain in gains.items()} | {"words": _learnt(questions)}


def best_rule(questions):
    return max(guessing_rates(questions).items(), key=lambda one: one[1])


def sample_of(source, count):
    maker, rng = Maker(load_library().lexicon, "it"), Random(source.id)
    levels = source.levels
    return [maker.make(source, levels[at // 5 % len(levels)], at % 5, rng) for at in range(count)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="topics or forms; by default, all")
    parser.add_argument("--count", type=int, default=600)
    options = parser.parse_args()
    too_easy = []
    for name, topic in TOPICS.items():
        for source in topic.forms or [topic.family]:
            if not options.names or {name, source.id} & set(options.names):
                rule, rate = best_rule(sample_of(source, options.count))
                print(f"{source.id:36}{rate:5.0%}  {rule}")
                too_easy += [source.id] * (rate > LIMIT)
    if too_easy:
        sys.exit(f"Over {LIMIT:.0%}: {', '.join(too_easy)}")


if __name__ == "__main__":
    main()
