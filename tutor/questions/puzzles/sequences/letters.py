"""Sequences of letters, in the Italian alphabet of 21 letters or the English one of 26."""

from dataclasses import dataclass, replace
from string import ascii_uppercase

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.run import Move, Run, Strand, adding, signed
from tutor.questions.source import QuestionSpec, Redraw


@dataclass(frozen=True)
class Alphabet:
    letters: str

    @property
    def places(self) -> range:
        return range(1, len(self.letters) + 1)

    def letter(self, place: int) -> str:
        return self.letters[place - 1]

    def stated(self, words: Words) -> str:
        return words.of_topic(f"alphabet.{len(self.letters)}", letters=" ".join(self.letters))

    def holding(self, spec: QuestionSpec, steps: list[int]) -> Strand:
        """These steps, from a letter that keeps them all inside the alphabet."""
        reach = adding(0, steps).terms
        starts = range(1 - min(reach), len(self.letters) - max(reach) + 1)
        if not starts:
            raise Redraw
        return adding(spec.rng.choice(starts), steps)

    def miscounted(self, before: int, step: int) -> int | None:
        """Where the step leads for someone who counts in the other alphabet."""
        other = next(alphabet for alphabet in ALPHABETS if alphabet != self)
        start = other.letters.find(self.letter(before)) + 1
        if start and start + step in other.places and other.letter(start + step) in self.letters:
            return self.letters.index(other.letter(start + step)) + 1
        return None


ALPHABETS = (Alphabet("ABCDEFGHILMNOPQRSTUVZ"), Alphabet(ascii_uppercase))


def letters(spec: QuestionSpec) -> Puzzle:
    alphabet = spec.rng.choice(ALPHABETS)
    kinds = {1: (_constant,), 2: (_growing, _by_turns), 3: (_interleaved, _interleaved, _by_turns)}
    run = spec.rng.choice(kinds[spec.level])(spec, alphabet)
    words, (*_, before, key) = run.words, run.strand.terms
    slips = list(run.slips)
    if place := alphabet.miscounted(before, key - before):
        slips.insert(0, Slip("other-alphabet", place))
    slips.append(Slip("next-letter", before + (1 if key > before else -1)))
    lead = f"{alphabet.stated(words)} {words.of_topic('letter.lead')}"
    stem = words.of_topic("letter.stem.plain" if spec.plain else "letter.stem")
    problem = replace(run, slips=slips).problem(lead, stem, alphabet.letter, note=str)
    return pose(words, replace(problem, facts=(alphabet, *problem.facts), sensible=alphabet.places, grain=1))


def _words(spec: QuestionSpec, rule: str, **values: object) -> Words:
    return Words(spec, "sequences", ("letters", rule), values)


def _constant(spec: QuestionSpec, alphabet: Alphabet) -> Run:
    step = spec.rng.choice((2, 2, 3, 3, 4, -2, -3, -4))
    strand = alphabet.holding(spec, [step] * 5)
    slips = [Slip("term-skipped", strand.terms[-1] + step)]
    return Run(_words(spec, "constant", step=signed(step)), strand, slips)


def _growing(spec: QuestionSpec, alphabet: Alphabet) -> Run:
    rng = spec.rng
    sign, sizes = rng.choice((1, -1)), rng.choice(((1, 2, 3, 4, 5), (2, 3, 4, 5, 6), (6, 5, 4, 3, 2)))
    strand = alphabet.holding(spec, [sign * size for size in sizes])
    before, growth = strand.terms[-2], sizes[1] - sizes[0]
    slips = [
        Slip("step-overgrown", before + sign * (sizes[-1] + growth)),
        Slip("first-step-again", before + sign * sizes[0]),
    ]
    steps = ", ".join(map(str, strand.moves[:-1]))
    return Run(_words(spec, "growing" if growth > 0 else "shrinking", steps=steps), strand, slips)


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
        *(Slip("wrong-turn", before + step) for step in steps),
        Slip("term-skipped", key + (steps * 4)[count]),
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
        Slip("other-strand", between.terms[-1] + other),
        Slip("other-strands-step", strand.terms[-2] + other),
        Slip("from-the-last-term", between.terms[-1] + own),
        Slip("term-skipped", strand.terms[-1] + own),
    ]
    return Run(_words(spec, "interleaved", own=signed(own), other=signed(other)), strand, slips, between)
