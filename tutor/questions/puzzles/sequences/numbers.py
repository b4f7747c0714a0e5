"""The forms whose terms are numbers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice, pairwise

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.run import Move, Run, Strand, adding, signed
from tutor.questions.source import QuestionSpec, Redraw

_LARGEST = 1500  # for mental arithmetic
# The smallest term of a sequence with a constant ratio, by level and ratio.
_SMALLEST = {
    (1, 2): range(1, 16),
    (1, 3): range(1, 6),
    (2, 2): range(9, 31),
    (2, 3): range(4, 15),
    (2, 4): range(1, 6),
}


def _words(spec: QuestionSpec, rule: str, **values: object) -> Words:
    return Words(spec, "sequences", (rule,), values)


def _posed(run: Run) -> Puzzle:
    words, (*_, before, key) = run.words, run.strand.terms
    if not all(0 < term <= _LARGEST for term in (*run.given, key)):
        raise Redraw
    slips, step = list(run.slips), key - before
    if (
        run.strand.moves[-1] == Move(step)
        and not 0 <= before % 10 + (step % 10 if step > 0 else -(-step % 10)) < 10
    ):
        slips.append(Slip("carry", key - 10 if step > 0 else key + 10))
    stem = words.of_topic("number.stem.plain" if words.spec.plain else "number.stem")
    return pose(words, replace(run, slips=slips).problem(words.of_topic("number.lead"), stem))


def _skipping(strand: Strand, following: Move) -> Slip:
    return Slip("term-skipped", following.of(strand.terms[-1]))


def _in_turn(moves: Sequence[Move], count: int) -> list[Move]:
    return list(islice(cycle(moves), count))


def steps(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    step = rng.choice((-1, 1)) * rng.randint(3, 14)
    strand = adding(rng.randint(2, 30) + max(0, -6 * step), [step] * 5)
    slips = [_skipping(strand, Move(step)), Slip("step-as-term", abs(step))]
    return _posed(Run(_words(spec, "constant", step=signed(step)), strand, slips))


def ratios(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    if level == 3:
        first = rng.randint(2, 3)
        factors, falls = list(range(first, first + 4)), rng.random() < 0.4
        whole = Strand(rng.randint(1, 12 if first == 2 else 4), [Move(times=factor) for factor in factors])
        strand = (
            Strand(whole.terms[-1], [Move(over=factor) for factor in reversed(factors)]) if falls else whole
        )
        before = strand.terms[-2]
        slips = [Slip("factor-repeated", strand.moves[-2].of(before))] if not falls else []
        slips.append(Slip("added-not-multiplied", before - first if falls else before + factors[-1]))
        if not falls:
            slips.append(Slip("step-overgrown", before * (factors[-1] + 1)))
        words = _words(spec, "shrinking_divisor" if falls else "growing_factor")
        return _posed(Run(words, strand, slips))
    factor, falls = rng.choice((2, 2, 3) if level == 1 else (2, 3, 3, 4)), level == 2 and rng.random() < 0.6
    small = rng.choice(_SMALLEST[level, factor])
    move = Move(over=factor) if falls else Move(times=factor)
    count = 5 if factor == 2 else 4
    strand = Strand(small * factor**count if falls else small, [move] * count)
    *_, older, earlier, before, key = strand.terms
    slips = [
        Slip("added-not-multiplied", before - factor if falls else before + factor),
        Slip("steps-grow-evenly", 3 * before - 3 * earlier + older),
    ]
    if not falls:
        slips += [_skipping(strand, move), Slip("wrong-factor", key + before)]
        if factor > 2:  # nobody multiplies by 1
            slips.append(Slip("wrong-factor", key - before))
    else:
        slips += [Slip("wrong-factor", before // other) for other in (2, 3, 4) if before % other == 0]
        slips += [_skipping(strand, move)] if key % factor == 0 else []
    return _posed(Run(_words(spec, "ratio", step=move), strand, slips))


def differences(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    sign = 1 if level == 1 else rng.choice((1, 1, -1))
    if level == 3:
        factor = rng.choice((2, 2, 3))
        first = rng.randint(1, 7 if factor == 2 else 2)
        *sizes, following = (first * factor**at for at in range(6))
        words = _words(spec, "multiplied_steps", factor=factor)
        own = [("steps-grow-evenly", 2 * sizes[-2] - sizes[-3]), ("step-overgrown", following)]
    else:
        growth, first = rng.randint(1, 2) if level == 1 else rng.randint(2, 5), rng.randint(1, 3 * level)
        *sizes, following = (first + growth * at for at in range(6))
        words = _words(spec, "growing_steps", growth=growth)
        own = [("step-overgrown", following), ("first-step-again", first), ("step-doubled", 2 * sizes[-2])]
    strand = adding(rng.randint(1, 25) + (sum(sizes) if sign < 0 else 0), [sign * size for size in sizes])
    slips = [Slip(name, strand.terms[-2] + sign * size) for name, size in own]
    slips += [_skipping(strand, Move(sign * following)), Slip("step-as-term", sizes[-1])]
    return _posed(Run(words.knowing(steps=", ".join(map(str, strand.moves[:-1]))), strand, slips))


def alternating(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    a, b = rng.sample(range(2, 10), 2)
    either = Move(rng.choice((-1, 1)) * b)
    moves = {
        1: [Move(a), either],
        2: [Move(times=rng.choice((2, 2, 3))), either],
        3: [Move(times=2), Move(a), Move(-b)],
    }[level]
    rng.shuffle(moves)
    count = rng.randint(6, 7) if level < 3 else rng.randint(7, 8)
    *made, following = _in_turn(moves, count + 1)
    strand = Strand(rng.randint(3, 30 if level == 1 else 12), made)
    before, due = strand.terms[-2], made[-1]
    slips = [Slip("wrong-turn", move.of(before)) for move in moves]
    slips.append(_skipping(strand, following))
    if due.times > 1:
        turn_ago = strand.terms[-1 - len(moves)] - strand.terms[-2 - len(moves)]
        slips += [Slip("added-not-multiplied", before + due.times), Slip("product-as-sum", before + turn_ago)]
    words = _words(spec, "by_turns", count=len(moves))
    return _posed(Run(words.knowing(moves=words.listed(moves)), strand, slips))


def interleaved(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    rise, fall = rng.sample(range(2, 10), 2)
    strands = [adding(rng.randint(1, 15), [rise] * 4), adding(rng.randint(45, 70), [-fall] * 4)]
    if spec.level == 3:
        strands[rng.randrange(2)] = Strand(rng.randint(2, 7), [Move(times=2)] * 4)
    own, other = rng.sample(strands, 2)
    strand = Strand(own.start, own.moves[: rng.randint(3, 4)])
    between = Strand(other.start, other.moves[:3])
    slips = [
        Slip("other-strand", other.terms[4]),
        Slip("other-strands-step", other.moves[0].of(strand.terms[-2])),
        Slip("from-the-last-term", own.moves[0].of(other.terms[3])),
        _skipping(strand, own.moves[0]),
    ]
    words = _words(spec, "interleaved", own=own.moves[0], other=other.moves[0])
    return _posed(Run(words, strand, slips, between))


def sums(spec: QuestionSpec) -> Puzzle:
    rng, width = spec.rng, spec.level
    terms = sorted(rng.sample(range(1, 13 if width == 2 else 8), width))
    while len(terms) < width + 5:
        terms.append(sum(terms[-width:]))
    *given, key = terms
    strand = adding(terms[0], [after - before for before, after in pairwise(terms)])
    notes = [""] * width + ["+".join(map(str, terms[at : at + width])) for at in range(5)]
    slips = [
        Slip("wrong-terms-added", sum(given[-(5 - width) :])),
        Slip("wrong-terms-added", key - given[-width] + given[-width - 1]),
        Slip("term-skipped", sum(terms[-width:])),
        Slip("term-doubled", 2 * given[-1]),
    ]
    return _posed(Run(_words(spec, f"sum_of_{width}"), replace(strand, notes=notes), slips, adds_terms=True))


def powers(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    cubes = spec.level == 3 and rng.random() < 0.6
    offset = rng.choice((0, 0, -1, 1) if spec.level == 2 or cubes else (-3, -2, 2, 3, 5))
    exponent, first = (3, rng.randint(1, 4)) if cubes else (2, rng.randint(2, 9))
    *bases, following = range(first, first + 7)
    terms = [base**exponent + offset for base in bases]
    tail = signed(offset) if offset else ""
    strand = adding(terms[0], [after - before for before, after in pairwise(terms)])
    notes = [f"{base}{'³' if cubes else '²'}{tail}" for base in bases]
    slips = [
        Slip("term-skipped", following**exponent + offset),
        Slip("offset-forgotten", terms[-1] - offset),
        Slip("steps-grow-evenly", 3 * terms[-2] - 3 * terms[-3] + terms[-4]),
    ]
    words = _words(spec, "cubes" if cubes else "squares", first=first, offset=abs(offset))
    words = words.knowing(tail=words.of_topic("more" if offset > 0 else "less") if offset else "")
    words = words.knowing(steps=words.listed([move.plus for move in strand.moves[:-1]]))
    return _posed(Run(words, replace(strand, notes=notes), slips, by_differences=not cubes))


def two_operations(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    move = Move(rng.choice((-1, 1)) * rng.randint(1, 5), rng.choice((2, 2, 3)))
    strand = Strand(rng.randint(2, 9), [move] * (5 if move.times == 2 else 4))
    before, key = strand.terms[-2:]
    if strand.terms[1] <= strand.start:
        raise Redraw
    slips = [
        Slip("offset-forgotten", key - move.plus),
        Slip("wrong-direction", key - 2 * move.plus),
        Slip("operations-swapped", (before + move.plus) * move.times),
        _skipping(strand, move),
    ]
    words = _words(spec, "two_operations", factor=move.times, step=signed(move.plus))
    return _posed(Run(words, strand, slips))
