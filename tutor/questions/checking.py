"""Tries a template or a family over many seeds, in every language."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from tutor.base.errors import FaultyInput
from tutor.base.messages import LANGUAGES, Messages
from tutor.logic.formula import atoms
from tutor.logic.printer import show
from tutor.questions.formulas.casting import draw_cast, laws_of
from tutor.questions.formulas.judge import Judge
from tutor.questions.formulas.sketch import OPTIONS, Sentence, Sketch
from tutor.questions.formulas.writing import Writer
from tutor.questions.source import MAX_TRIES, Maker, Source
from tutor.questions.templates.template import Template
from tutor.wording.cast import Cast
from tutor.wording.grammar import grammar_for
from tutor.wording.lexicon import Lexicon, Theme

SEEDS = 100


@dataclass(frozen=True)
class Fault:
    seed: int
    cause: FaultyInput
    instance: tuple[str, ...] = ()  # its sentences, a line each

    def text(self, say: Messages) -> str:
        return "\n".join([self.cause.text(say), *(f"    {line}" for line in self.instance)])


@dataclass(frozen=True)
class Report:
    made: int
    rejected: int
    faults: tuple[Fault, ...] = ()

    @property
    def tried(self) -> int:
        return self.made + self.rejected

    @property
    def percent_rejected(self) -> int:
        return round(100 * self.rejected / max(1, self.tried))


def check_source(source: Source, lexicon: Lexicon, lang: str, seeds: int = SEEDS) -> Report:
    """Rejected instances are counted. It is a fault where a seed gives no sound question at all."""
    makers = [Maker(lexicon, one) for one in LANGUAGES]
    rejections: list[FaultyInput] = []
    for seed in range(seeds):
        level, maker = source.levels[seed % len(source.levels)], makers[seed % len(makers)]
        before = len(rejections)
        try:
            maker.make(source, level, seed % OPTIONS, Random(seed), rejections.append)
        except FaultyInput as fault:
            cause = rejections[before] if len(rejections) - before == MAX_TRIES else fault
            return Report(
                seed, len(rejections), (Fault(seed, cause, _instance(source, lexicon, lang, seed)),)
            )
    unused = _unused_premises(source, lexicon) if isinstance(source, Template) else ()
    return Report(
        seeds,
        len(rejections),
        tuple(Fault(0, cause, _instance(source, lexicon, lang, 0)) for cause in unused),
    )


def worded(sentence: Sentence, sketch: Sketch, cast: Cast, theme: Theme, lexicon: Lexicon, lang: str) -> str:
    """One sentence by itself; as a formula, where it cannot be said."""
    writer = Writer(sketch, cast, theme.place, grammar_for(lang, lexicon.verbs), Messages(lang), Random(0))
    with suppress(FaultyInput):
        return writer.worded("", sentence, modal=sentence.possibly).text
    return show(sentence.formula)


def _drawn(template: Template, lexicon: Lexicon, seed: int) -> tuple[Theme, Cast]:
    """As the first try with this seed draws them."""
    rng = Random(seed)
    return draw_cast(template.propose(rng, template.levels[0]), lexicon, rng)


def _instance(source: Source, lexicon: Lexicon, lang: str, seed: int) -> tuple[str, ...]:
    if not isinstance(source, Template):
        return ()
    sketch = source.sketch
    with suppress(FaultyInput):
        theme, cast = _drawn(source, lexicon, seed)
        labelled = [
            *((f"{number}.", premise) for number, premise in enumerate(sketch.premises, 1)),
            *([("→", sketch.statement)] if sketch.statement else []),
            *(("-", option) for option in sketch.candidates),
        ]
        return tuple(
            f"{label} {worded(one, sketch, cast, theme, lexicon, lang)}  [{show(one.formula)}]"
            for label, one in labelled
        )
    return ()


def _unused_premises(template: Template, lexicon: Lexicon) -> Iterator[FaultyInput]:
    """Those without which every option would be just as right or wrong, and just as possible."""
    sketch = template.sketch
    laws = (*sketch.laws, *laws_of(_drawn(template, lexicon, 0)[1]))

    def standing(premises: tuple[Sentence, ...]) -> list[bool]:
        judge = Judge(replace(sketch, premises=premises), laws)
        return [
            verdict for option in sketch.candidates for verdict in (judge.fits(option), judge.allows(option))
        ]

    def words(*sentences: Sentence) -> set[str]:
        return {atom.predicate for atom in atoms(*(one.formula for one in sentences))}

    with suppress(FaultyInput):  # with fewer premises, clingo may be unsure
        whole = standing(sketch.premises)
        # Where the key is "none of the others", the premises are meant to settle nothing.
        settles_nothing = not any(whole[::2])
        for at, premise in enumerate(sketch.premises):
            others = (*sketch.premises[:at], *sketch.premises[at + 1 :])
            if premise.bait or (settles_nothing and words(premise) & words(*others, *sketch.candidates)):
                continue
            if standing(others) == whole:
                yield FaultyInput("templates.unused_premise", number=at + 1)
