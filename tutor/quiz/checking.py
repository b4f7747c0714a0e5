"""Tries a template or a family over many seeds, in every language."""

from dataclasses import dataclass
from random import Random

from tutor.errors import FaultyInput
from tutor.messages import LANGUAGES
from tutor.quiz.library import AnySource
from tutor.quiz.making import MAX_TRIES, Maker
from tutor.quiz.sketch import OPTIONS
from tutor.wording.lexicon import Lexicon

SEEDS = 20


@dataclass(frozen=True)
class Report:
    made: int
    rejected: int
    fault: tuple[int, FaultyInput] | None = None  # with the seed that shows it


def check_source(source: AnySource, lexicon: Lexicon, seeds: int = SEEDS) -> Report:
    """Rejected instances are counted. It is a fault where a seed gives no sound question at all."""
    makers = [Maker(lexicon, lang) for lang in LANGUAGES]
    rejections: list[FaultyInput] = []
    for seed in range(seeds):
        level, maker = source.levels[seed % len(source.levels)], makers[seed % len(makers)]
        before = len(rejections)
        try:
            maker.make(source, level, seed % OPTIONS, Random(seed), rejections.append)
        except FaultyInput as fault:
            gave_up = len(rejections) - before == MAX_TRIES
            return Report(seed, len(rejections), (seed, rejections[-1] if gave_up else fault))
    return Report(seeds, len(rejections))
