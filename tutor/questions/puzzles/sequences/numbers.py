"""The forms whose terms are numbers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice, pairwise

from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.run import Run
from tutor.questions.puzzles.sequences.strand import Move, Strand, adding, signed
from tutor.questions.source import QuestionSpec, Redraw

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


def _in_turn(moves: Sequence[Move], count: int) -> list[Move]:
    return list(islice(cycle(moves), count))


def steps(spec: QuestionSpec) -> Run:
    rng = spec.rng
    step = rng.choice((-1, 1)) * rng.randint(3, 14)
    strand = adding(rng.randint(2, 30) + max(0, -6 * step), [step] * 5)
    slips = [("step-as-term", abs(step))]
    return Run(_words(spec, "constant", step=signed(step)), strand, slips, following=Move(step))


def ratios(spec: QuestionSpec) -> Run:
    rng, level = spec.rng, spec.level
    if level == 3:
        first = rng.randint(2, 3)
        factors, falls = list(range(first, first + 4)), rng.random() < 0.4
        whole = Strand(rng.randint(1, 12 if first == 2 else 4), [Move(times=factor) for factor in factors])
        strand = (
            Strand(whole.terms[-1], [Move(over=factor) for factor in reversed(factors)]) if falls else whole
        )
        before = strand.terms[-2]
        slips = [("factor-repeated", strand.moves[-2].of(before))] if not falls else []
        slips.append(("added-not-multiplied", before - first if falls else before + factors[-1]))
        if not falls:
            slips.append(("step-overgrown", before * (factors[-1] + 1)))
        words = _words(spec, "shrinking_divisor" if falls else "growing_factor")
        return Run(words, strand, slips)
    factor, falls = rng.choice((2, 2, 3) if level == 1 else (2, 3, 3, 4)), level == 2 and rng.random() < 0.6
    small = rng.choice(_SMALLEST[level, factor])
    move = Move(over=factor) if falls else Move(times=factor)
    count = 5 if factor == 2 else 4
    strand = Strand(small * factor**count if falls else small, [move] * count)
    *_, older, earlier, before, key = strand.terms
    slips = [("added-not-multiplied", before - factor if falls else before + factor)]
    if not falls:
        slips += [("steps-grow-evenly", 3 * before - 3 * earlier + older), ("wrong-factor", key + before)]
        if factor > 2:  # nobody multiplies by 1
            slips.append(("wrong-factor", key - before))
    else:
        slips += [("wrong-factor", before // other) for other in (2, 3, 4) if before % other == 0]
    quotients = [f"{max(pair)} ÷ {min(pair)} = {factor}" for pair in pairwise(strand.terms[:3])]
    words = _words(spec, "ratio", step=move, one=quotients[0], other=quotients[1])
    return Run(words, strand, slips, following=None if falls and key % factor else move)


def differences(spec: QuestionSpec) -> Run:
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
    slips = [(name, strand.terms[-2] + sign * size) for name, size in own]
    if sizes[-1] % strand.terms[-2]:  # a multiple of the last term is more likely reached by multiplying
        slips.append(("step-as-term", sizes[-1]))
    return Run(words, strand, slips, following=Move(sign * following))


def alternating(spec: QuestionSpec) -> Run:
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
    if strand.terms[len(moves)] == strand.start:  # 9, 3, 9, 3 needs no operations
        raise Redraw
    before, due = strand.terms[-2], made[-1]
    slips = [("wrong-turn", move.of(before)) for move in moves]
    if due.times > 1:
        turn_ago = strand.terms[-1 - len(moves)] - strand.terms[-2 - len(moves)]
        slips += [("added-not-multiplied", before + due.times), ("product-as-sum", before + turn_ago)]
    words, given = _words(spec, "by_turns", count=len(moves)), list(pairwise(strand.terms[:-1]))
    products = [
        f"{one} × {move.times} = {after}"
        for (one, after), move in zip(given, made, strict=False)
        if move.times > 1
    ]
    seen = words(
        "with_products" if products else "differences",
        gaps=words.listed([signed(after - one) for one, after in given]),
        steady=words.listed([move for move in moves if move.times == 1]),
        products=words.listed(products[:2]) if products else "",
    )
    return Run(words.knowing(moves=words.listed(moves), seen=seen), strand, slips, following=following)


def interleaved(spec: QuestionSpec) -> Run:
    rng = spec.rng
    rise, fall = rng.sample(range(2, 10), 2)
    strands = [adding(rng.randint(1, 15), [rise] * 4), adding(rng.randint(45, 70), [-fall] * 4)]
    if spec.level == 3:
        strands[rng.randrange(2)] = Strand(rng.randint(2, 7), [Move(times=2)] * 4)
    own, other = rng.sample(strands, 2)
    strand = Strand(own.start, own.moves[: rng.randint(3, 4)])
    between = Strand(other.start, other.moves[:3])
    slips = [
        ("other-strand", other.terms[4]),
        ("other-strands-step", other.moves[0].of(strand.terms[-2])),
        ("from-the-last-term", own.moves[0].of(other.terms[3])),
        ("term-skipped", own.moves[0].of(strand.terms[-1])),
    ]
    words = _words(spec, "interleaved", own=own.moves[0], other=other.moves[0])
    return Run(words, strand, slips, between)


def sums(spec: QuestionSpec) -> Run:
    rng, width = spec.rng, spec.level
    terms = sorted(rng.sample(range(1, 13 if width == 2 else 8), width))
    while len(terms) < width + 5:
        terms.append(sum(terms[-width:]))
    given = terms[:-1]
    strand = adding(terms[0], [after - before for before, after in pairwise(terms)])
    notes = [""] * width + [" + ".join(map(str, terms[at : at + width])) for at in range(5)]
    slips = [
        ("wrong-terms-added", sum(given[-2:])),
        ("term-skipped", sum(terms[-width:])),
        ("term-doubled", 2 * given[-1]),
    ]
    words = _words(spec, f"sum_of_{width}", example=f"{notes[width]} = {terms[width]}")
    return Run(words, replace(strand, notes=notes), slips)


def powers(spec: QuestionSpec) -> Run:
    rng = spec.rng
    cubes = spec.level == 3 and rng.random() < 0.6
    offset = rng.choice((0, 0, -1, 1) if spec.level == 2 or cubes else (-3, -2, 2, 3, 5))
    exponent, first = (3, rng.randint(1, 4)) if cubes else (2, rng.randint(2, 9))
    *bases, following = range(first, first + 7)
    terms = [base**exponent + offset for base in bases]
    tail = f" {'+' if offset > 0 else '−'} {abs(offset)}" if offset else ""
    strand = adding(terms[0], [after - before for before, after in pairwise(terms)])
    *notes, beyond = (f"{base}{'³' if cubes else '²'}{tail}" for base in (*bases, following))
    slips = [
        ("term-skipped", following**exponent + offset),
        ("offset-forgotten", terms[-1] - offset),
        ("steps-grow-evenly", 3 * terms[-2] - 3 * terms[-3] + terms[-4]),
    ]
    rule = "cubes" if cubes else "squares" if offset else "exact_squares"
    words = _words(spec, rule, first=first, offset=abs(offset))
    words = words.knowing(example=f"{notes[0]} = {terms[0]}, {notes[1]} = {terms[1]}")
    words = words.knowing(tail=words.of_topic("more" if offset > 0 else "less") if offset else "")
    if rule == "squares":  # with an offset they are found by their steps
        return Run(words, strand, slips)
    return Run(words, replace(strand, notes=notes), slips, beyond=beyond)


def two_operations(spec: QuestionSpec) -> Run:
    rng = spec.rng
    move = Move(rng.choice((-1, 1)) * rng.randint(1, 5), rng.choice((2, 2, 3)))
    strand = Strand(rng.randint(2, 9), [move] * (5 if move.times == 2 else 4))
    before, key = strand.terms[-2:]
    if strand.terms[1] <= strand.start:
        raise Redraw
    slips = [
        ("offset-forgotten", key - move.plus),
        ("wrong-direction", key - 2 * move.plus),
        ("operations-swapped", (before + move.plus) * move.times),
    ]
    slips = rng.sample(slips, 2)  # all three would crowd round the key
    words = _words(spec, "two_operations", factor=move.times, step=signed(move.plus))
    late = strand.terms[-4:-1]
    words = words.knowing(
        adjust=words("add" if move.plus > 0 else "take", size=abs(move.plus)),
        multiple=words(f"multiple.{move.times}"),
        products=words.listed([f"{one} × {move.times} = {one * move.times}" for one in late[:2]]),
        reached=words.listed(late[1:]),
    )
    return Run(words, strand, slips, following=move)
