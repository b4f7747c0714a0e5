"""Sequences of numbers with a term missing inside, or with two missing at the end."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from tutor.model.feedback import Remark
from tutor.model.value_pictures import Chain, Term
from tutor.questions.kit.blending import blended
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.problems import with_details
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.task import Task
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences import numbers
from tutor.questions.puzzles.sequences.printing import GAP, printed
from tutor.questions.puzzles.sequences.rules import continuations, require_one_way_on
from tutor.questions.puzzles.sequences.run import LARGEST, Run
from tutor.questions.puzzles.sequences.strand import Move, Strand, no_note, signed
from tutor.questions.puzzles.sequences.two_parts import in_two_parts
from tutor.questions.source import QuestionSpec, Redraw

_MARGIN = 5  # how far an option may lie outside its neighbours
_RUNS = {
    1: (numbers.steps, numbers.differences, numbers.alternating),
    2: (numbers.ratios, numbers.differences, numbers.alternating),
    3: (numbers.two_operations, numbers.differences, numbers.alternating),
}


def gapped(spec: QuestionSpec) -> Puzzle:
    run = spec.rng.choice(_RUNS[spec.level])(spec)
    # One more term, as the gap hides two steps.
    strand = Strand(run.strand.start, [*run.strand.moves, *filter(None, [run.following])])
    terms, moves = strand.terms, strand.moves
    if not all(0 < term <= LARGEST for term in terms):
        raise Redraw
    require_one_way_on(terms[:-1], terms[-1])
    at = spec.rng.randrange(2, len(terms) - 2)
    before, key, after = around = terms[at - 1 : at + 2]
    row = [GAP if place == at else str(term) for place, term in enumerate(terms)]
    known = [GAP if place in (at - 1, at) else str(move) for place, move in enumerate(moves)]
    words = Words(spec, "sequences", ("gapped",)).knowing(before=before, after=after, known=", ".join(known))
    rule = run.words("rule", steps=", ".join(known))
    filled = words(
        "filled" if len(set(moves)) > 1 else "filled_alike", value=key, into=moves[at - 1], out=moves[at]
    )

    words, leading = words.knowing(early=terms[at - 2], late=terms[at + 2]), moves[at - 2]
    opening = words("look" if ", ".join(known) in rule else "known")
    if leading.times > 1 and leading.plus:  # such a step cannot be read off
        product = terms[at - 2] * leading.times
        opening = words("twofold", factor=leading.times, product=product, rest=Move(leading.plus))

    unlike = words("unlike.products" if any(move.times > 1 for move in moves) else "unlike.sums")

    def refute(amount: Fraction | int, slip: str | None = None) -> Reached:
        value = int(amount)
        into, out = moves[at - 1].bent(before, value), moves[at].bent(value, after)
        if slip:  # each of them comes from thinking in differences
            into, out = Move(value - before), Move(after - value)
        steps = ["", *({at - 1: str(into), at: str(out)}.get(place, GAP) for place in range(len(moves)))]
        chain = Chain(
            words.of_topic("last"), tuple(map(Term, [*row[:at], str(value), *row[at + 1 :]], steps))
        )
        said = words.knowing(value=value, into=into, out=out, unlike=unlike)
        reason = said(f"slip.{slip}") if slip else _against(said, strand, at, value)
        return Reached(value, reason, drawn(words, chain), slip)

    slips = {
        2 * before - terms[at - 2]: "step-repeated",
        2 * after - terms[at + 2]: "next-step-used",
        **({} if (before + after) % 2 else {(before + after) // 2: "halfway"}),
    }
    story, stem = printed(words, row, None)
    task = Task(
        facts=tuple(row),
        story=story,
        stem=stem,
        hints=(words("look"), run.words("look")),
        method=[opening, rule, filled],
    )
    right = Reached(
        key, f"{rule} {filled}", drawn(words, strand.drawn(words.of_topic("chain"), str, no_note))
    )
    wrong = [refute(value, name) for value, name in slips.items() if value > 0]
    puzzle = blended(
        words, task, Scale(str, max(1, min(around) - _MARGIN), max(around) + _MARGIN), right, wrong, refute
    )
    for option in puzzle.options:
        other = [*terms[:at], int(option.text), *terms[at + 1 :]]
        if not option.correct and (continuations(other) or other[-1] in continuations(other[:-1])):
            raise Redraw
    return with_details(puzzle, lambda option: [] if option.correct else [Remark(rule)])


def _against(words: Words, strand: Strand, at: int, value: int) -> str:
    """What the steps round `value` lack, and those round the right term have."""
    terms, moves = strand.terms, set(strand.moves)
    legs = (terms[at - 1], value), (value, terms[at + 1])
    if value in (terms[at - 1], terms[at + 1]):
        return words.of_topic("breach.standing", before=value)
    if not any(move.plus for move in moves) and any(max(leg) % min(leg) for leg in legs):
        return words("no_factor")
    if len(moves) == 1 and not (strand.moves[0].plus and strand.moves[0].times > 1):
        return words("unequal")
    if 1 < len(moves) < len(strand.moves):
        for one, other in legs:
            if all(move.of(one) != other for move in moves):
                return words("no_operation", one=one, other=other)
        return words("out_of_turn")
    steps = [after - one for one, after in pairwise([*terms[at - 2 : at], value, *terms[at + 1 : at + 3]])]
    words, sizes = words.knowing(steps=words.listed([signed(one) for one in steps])), list(map(abs, steps))
    if min(steps) <= 0 <= max(steps):
        return words("out_of_order")
    if sizes != sorted(set(sizes)):
        return words("not_growing")
    if all(after % one == 0 for one, after in pairwise(b - a for a, b in pairwise(terms))):
        known = terms[at - 3 : at] if at > 2 else terms[at + 1 : at + 4]
        one, other = (after - before for before, after in pairwise(known))
        if other - one != steps[1] - steps[0]:  # or the two pairs would be linked alike after all
            return words(
                "unlinked",
                terms=words.listed(known),
                theirs=words.listed([signed(one), signed(other)]),
                yours=words.listed([signed(step) for step in steps[:2]]),
            )
    return words("uneven", gains=words.listed([after - one for one, after in pairwise(sizes)]))


def two_missing(spec: QuestionSpec) -> Puzzle:
    first = spec.rng.choice((*_RUNS[spec.level], *[numbers.interleaved] * (spec.level > 1)))(spec)
    if first.between:
        between = first.between
        swapped = first.words.knowing(own=between.moves[0], other=first.strand.moves[0])
        second = Run(
            swapped, replace(between, moves=[*between.moves, between.moves[0]]), between=first.strand
        )
    elif first.following:
        second = Run(first.words, replace(first.strand, moves=[*first.strand.moves, first.following]))
    else:
        raise Redraw
    words = Words(spec, "sequences", ("two_missing",))
    one, two = (
        words("leg", before=run.strand.terms[-2], step=run.strand.moves[-1], value=run.strand.terms[-1])
        for run in (first, second)
    )
    rule = first.told("both.rule" if first.between else "rule")
    return in_two_parts(
        words,
        (first, second),
        [*map(str, first.given), GAP, GAP],
        joint="; ",
        hints=(first.told("look"), first.told("next")),
        method=[first.opening, rule, words.sentence(one), words("then", leg=two)],
        reason=f"{rule} {words.sentence(words.in_turn((one, two)))}",
    )
