"""Puts a chain of eliminations into words."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from tutor.games.board import State, with_value
from tutor.games.game import Argument, Deduction
from tutor.games.planning.elimination import Chain, Eliminator
from tutor.games.planning.judging import PuzzleSolver
from tutor.games.planning.words import Words, all_of, one_of
from tutor.wording.text import capitalised


def solver_by_elimination(eliminator: Eliminator, words: Words) -> PuzzleSolver:
    puzzle = eliminator.puzzle
    return PuzzleSolver(
        puzzle, [puzzle.only_solution()], words, partial(hint_by_elimination, eliminator, words)
    )


def hint_by_elimination(eliminator: Eliminator, words: Words, state: State) -> Deduction:
    chain = eliminator.easiest(state)
    cell, value, group = chain.placement.cell, chain.placement.value, chain.placement.only_place_in
    used = eliminator.entries_used(state, chain)
    reasons = list(_already_taken(chain, words))
    if used:
        reasons.append(
            words.say("planning.hint.known", entries=words.entries((at, state[at]) for at in used))
        )
    reasons += _narrowings(eliminator, words, state, chain)
    if group:
        reasons.append(capitalised(words.phrase("only_place", cell, value=value, where=group.where)))
    elif not chain.narrowed:
        reasons.append(words.phrase("only_value", cell, value=value))
    grounds = {*used, *(step.cell for step in chain.taken), *(step.cell for step in chain.narrowed)} - {cell}
    conclusion = capitalised(words.of_entry("conclusion", cell, value))
    argument = Argument(conclusion, tuple(reasons), (cell,), tuple(sorted(grounds)))
    return Deduction(argument, with_value(state, cell, value))


def _already_taken(chain: Chain, words: Words) -> Iterator[str]:
    for group, steps in groupby(reversed(chain.taken), lambda step: step.group):
        values = sorted(step.value for step in steps)
        listed = all_of(values, words.say)
        yield capitalised(words.phrase("taken", 0, where=group.where, count=len(values), values=listed))


def _narrowings(eliminator: Eliminator, words: Words, state: State, chain: Chain) -> Iterator[str]:
    say = words.say
    remaining = eliminator.after_taken(state, chain.taken)
    for reading, steps in groupby(chain.narrowed, lambda step: step.reading):
        key = "planning.hint.so" if len(reading.clues) == 1 else "planning.hint.so_together"
        claims, at_first = [], list(remaining)
        for step in steps:
            before, after = remaining[step.cell], reading.table.supported(remaining)[step.cell]
            if after != reading.with_repeats.supported(remaining)[step.cell]:
                key = "planning.hint.so_without_repeats"
            remaining[step.cell] = after
            if len(after) == 1:
                claims.append(words.of_entry("must", step.cell, min(after)))
            elif len(after) <= max(len(before - after), 3):
                claims.append(words.phrase("only", step.cell, values=one_of(sorted(after), say)))
            else:
                claims.append(words.phrase("not", step.cell, values=one_of(sorted(before - after), say)))
        sentences = []
        for clue in reading.clues:
            sentences += [clue.words, *(clue.workings(at_first, remaining) if clue.workings else ())]
        yield " ".join([*sentences, say(key, claims="; ".join(claims))])
