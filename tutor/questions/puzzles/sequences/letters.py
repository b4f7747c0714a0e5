"""Sequences of letters, in the Italian alphabet of 21 letters or the English one of 26."""

from dataclasses import replace

from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.alphabet import ALPHABETS, Alphabet
from tutor.questions.puzzles.sequences.run import Run
from tutor.questions.puzzles.sequences.strand import Move, signed
from tutor.questions.source import QuestionSpec, Redraw


def letters(spec: QuestionSpec) -> Run:
    alphabet = spec.rng.choice(ALPHABETS)
    kinds = {1: (_constant,), 2: (_growing, _by_turns), 3: (_interleaved, _interleaved, _by_turns)}
    run = spec.rng.choice(kinds[spec.level])(spec, alphabet)
    *_, before, key = run.strand.terms
    # Long runs are pushed against the ends of the alphabet, which would make A and Z good guesses.
    if key in (1, len(alphabet.letters)) and spec.rng.random() < 0.7:
        raise Redraw
    slips = [*run.slips, ("next-letter", before + (1 if key > before else -1))]
    if place := alphabet.miscounted(before, key - before):
        slips.insert(0, ("other-alphabet", place))
    return replace(run, slips=slips, alphabet=alphabet)


def _words(spec: QuestionSpec, rule: str, **values: object) -> Words:
    return Words(spec, "sequences", ("letters", rule), values)


def _constant(spec: QuestionSpec, alphabet: Alphabet) -> Run:
    step = spec.rng.choice((2, 2, 3, 3, 4, -2, -3, -4))
    strand = alphabet.holding(spec, [step] * 5)
    slips = [("term-skipped", strand.terms[-1] + step)]
    return Run(_words(spec, "constant", step=signed(step)), strand, slips)


def _growing(spec: QuestionSpec, alphabet: Alphabet) -> Run:
    rng = spec.rng
    sign, sizes = rng.choice((1, -1)), rng.choice(((1, 2, 3, 4, 5), (2, 3, 4, 5, 6), (6, 5, 4, 3, 2)))
    strand = alphabet.holding(spec, [sign * size for size in sizes])
    before, growth = strand.terms[-2], sizes[1] - sizes[0]
    slips = [
        ("step-overgrown", before + sign * (sizes[-1] + growth)),
        ("first-step-again", before + sign * sizes[0]),
    ]
    return Run(_words(spec, "growing" if growth > 0 else "shrinking"), strand, slips)


def _by_turns(spec: QuestionSpec, alphabet: Alphabet) -> Run:
    rng, hard = spec.rng, spec.level == 3
    sizes, sign = rng.sample(range(1, 6), 3 if hard else 2), rng.choice((1, 1, -1))
    steps = [sign * size for size in sizes]
    if hard or rng.random() < 0.5:
        steps[sizes.index(min(sizes))] *= -1
    count = 7 if hard else rng.randint(5, 6)
    strand = alphabet.holding(spec, (steps * 4)[:count])
    before, key = strand.terms[-2:]
    slips = [
        *(("wrong-turn", before + step) for step in steps),
        ("term-skipped", key + (steps * 4)[count]),
    ]
    words = _words(spec, "by_turns", count=len(steps))
    return Run(words.knowing(moves=words.listed([Move(step) for step in steps])), strand, slips)


def _interleaved(spec: QuestionSpec, alphabet: Alphabet) -> Run:
    rng = spec.rng
    own, other = rng.sample((rng.randint(1, 4), -rng.randint(1, 4)), 2)
    strand, between = (
        alphabet.holding(spec, [own] * rng.randint(3, 4)),
        alphabet.holding(spec, [other] * 3),
    )
    slips = [
        ("other-strand", between.terms[-1] + other),
        ("other-strands-step", strand.terms[-2] + other),
        ("from-the-last-term", between.terms[-1] + own),
        ("term-skipped", strand.terms[-1] + own),
    ]
    return Run(_words(spec, "interleaved", own=signed(own), other=signed(other)), strand, slips, between)
