"""Letters and numbers in one sequence, each with a rule of its own."""

from collections.abc import Sequence

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.alphabet import ALPHABETS
from tutor.questions.puzzles.sequences.printing import GAP
from tutor.questions.puzzles.sequences.run import Run
from tutor.questions.puzzles.sequences.strand import Move, Strand, adding, signed
from tutor.questions.puzzles.sequences.two_parts import in_two_parts
from tutor.questions.source import QuestionSpec

_MOVES = 5


def pairs(spec: QuestionSpec) -> Puzzle:
    """Each term is a letter with a number."""
    words = Words(spec, "sequences", ("pairs",))
    letters, numbers = _letters(words), _numbers(words)
    # Apart, or I and O would read as digits.
    terms = [f"{letters.show(one)} {other}" for one, other in zip(letters.given, numbers.given, strict=True)]
    return _both(words, (letters, numbers), [*terms, GAP], " ")


def mixed(spec: QuestionSpec) -> Puzzle:
    """Letters and numbers take turns, and the next of each is missing."""
    words = Words(spec, "sequences", ("pairs",))
    first, second = spec.rng.sample((_letters(words), _numbers(words)), 2)
    turns = zip(map(first.show, first.given), map(second.show, second.given), strict=True)
    return _both(words, (first, second), [*(term for turn in turns for term in turn), GAP, GAP], "; ")


def _both(words: Words, runs: tuple[Run, Run], terms: Sequence[str], joint: str) -> Puzzle:
    letters = next(run for run in runs if run.alphabet)

    def briefly(run: Run) -> str:
        before, key = map(run.show, run.strand.terms[-2:])
        return words("briefly", rule=run.told("rule").removesuffix("."), before=before, value=key)

    return in_two_parts(
        words,
        runs,
        terms,
        joint=joint,
        hints=(words("look"), words("next", rule=letters.told("rule"))),
        method=[letters.opening, *(f"{run.told('rule')} {run.last_step}" for run in runs)],
        reason=" ".join(map(briefly, runs)),
    )


def _letters(words: Words) -> Run:
    spec, rng = words.spec, words.spec.rng
    alphabet = rng.choice(ALPHABETS)
    if spec.level == 3 and rng.random() < 0.6:
        sign = rng.choice((1, -1))
        turns = [sign * size for size in rng.sample(range(1, 5), 2)]
        steps, said = (turns * _MOVES)[:_MOVES], words.at("letters", "by_turns")
    else:
        step = rng.choice(((1, 2, 2, 3), (2, 3, -2, -3), (3, 4, -2, -3, -4))[spec.level - 1])
        steps, said = [step] * _MOVES, words.at("letters", "constant").knowing(step=signed(step))
    strand = alphabet.holding(spec, steps)
    before = strand.terms[-2]
    miscounted = alphabet.miscounted(before, steps[-1])
    slips = [("other-alphabet", miscounted)] if miscounted else []
    return Run(said, strand, slips, alphabet=alphabet)


def _numbers(words: Words) -> Run:
    rng, level = words.spec.rng, words.spec.level
    kind = rng.choice(
        (("constant",), ("constant", "by_turns"), ("growing", "doubling", "by_turns"))[level - 1]
    )
    said, sign = words.at("numbers", kind), rng.choice((1, -1))
    if kind == "doubling":
        return Run(said, Strand(rng.randint(2, 7), [Move(times=2)] * _MOVES))
    first, second = rng.sample(range(2, 10), 2)
    growth = rng.randint(1, 3)
    sizes = {
        "constant": [first] * _MOVES,
        "by_turns": ([first, second] * _MOVES)[:_MOVES],
        "growing": [first + growth * at for at in range(_MOVES)],
    }[kind]
    strand = adding(rng.randint(3, 20) + sum(sizes) * (sign < 0), [sign * size for size in sizes])
    return Run(said.knowing(step=signed(sign * first), growth=growth), strand)
