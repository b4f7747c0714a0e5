"""Writes kinship stories of our own in CLUTRR's columns, for `tutor ask`.

    python -m benchmarks.kinship [--count N] [--steps K] [--seed S] > kinship.csv

Each is a walk through a random family. Its answer is read off the family tree, and not worked out by rule.
"""

import argparse
import csv
import sys
from dataclasses import dataclass
from itertools import pairwise, permutations
from random import Random

NAMES = {
    True: ("Alice", "Clara", "Elena", "Irene", "Laura", "Nadia", "Olga", "Rita", "Sofia", "Vera"),
    False: ("Bruno", "Dario", "Felix", "Hugo", "Ivan", "Marco", "Peter", "Simon", "Tom", "Walter"),
}
TOLD = {"mother", "father", "daughter", "son", "sister", "brother"}
FRAMES = (
    "[{who}] is the {what} of [{of}].",
    "[{of}] had lunch with {their} {what}, [{who}].",
    "[{of}] wrote to {their} {what} [{who}].",
)


@dataclass(frozen=True)
class Member:
    name: str
    female: bool
    parents: frozenset = frozenset()


def family(rng):
    """A couple, their three children, and two children of each of the first two."""
    names = {female: rng.sample(pool, len(pool)) for female, pool in NAMES.items()}

    def born(*parents, female=None):
        female = rng.random() < 0.5 if female is None else female
        return Member(names[female].pop(), female, frozenset(parents))

    elders = [born(female=True), born(female=False)]
    children = [born(*elders) for _ in range(3)]
    return [*elders, *children, *(born(parent) for parent in children[:2] for _ in range(2))]


def are_siblings(one, other):
    return one != other and bool(one.parents & other.parents)


def relation(of, who):
    """What `who` is to `of`, if CLUTRR has a word for it."""
    ties = {
        ("father", "mother"): who in of.parents,
        ("son", "daughter"): of in who.parents,
        ("brother", "sister"): are_siblings(of, who),
        ("grandfather", "grandmother"): any(who in parent.parents for parent in of.parents),
        ("grandson", "granddaughter"): any(of in parent.parents for parent in who.parents),
        ("uncle", "aunt"): any(are_siblings(who, parent) for parent in of.parents),
        ("nephew", "niece"): any(are_siblings(of, parent) for parent in who.parents),
    }
    return next((words[who.female] for words, holds in ties.items() if holds), None)


def story(rng, steps):
    walks = [
        walk
        for walk in permutations(family(rng), steps + 1)
        if relation(walk[0], walk[-1]) and all(relation(*pair) in TOLD for pair in pairwise(walk))
    ]
    walk = rng.choice(walks)
    sentences = (
        rng.choice(FRAMES).format(
            of=of.name, who=who.name, what=relation(of, who), their="her" if of.female else "his"
        )
        for of, who in pairwise(walk)
    )
    return {
        "story": " ".join(sentences),
        "query": str((walk[0].name, walk[-1].name)),
        "target": relation(walk[0], walk[-1]),
    }


def write(file, count, steps, seed):
    rng = Random(seed)
    writer = csv.DictWriter(file, ["", "id", "story", "query", "text_query", "target", "text_target"])
    writer.writeheader()
    writer.writerows({"": at, "id": f"kinship-{at}", **story(rng, steps)} for at in range(count))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--steps", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--seed", type=int, default=1)
    write(sys.stdout, **vars(parser.parse_args()))
