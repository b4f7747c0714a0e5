"""Answers that have two parts, each the last term of a run. Wrong ones get either part wrong, or both."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.model.feedback import Remark, Stage
from tutor.questions.kit.distractors import combinations_around
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.task import Answer, Task, in_order
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.printing import naming_the_option, printed
from tutor.questions.puzzles.sequences.rules import require_one_way_on
from tutor.questions.puzzles.sequences.run import LARGEST, Run
from tutor.questions.source import Redraw


def in_two_parts(
    words: Words,
    runs: tuple[Run, Run],
    terms: Sequence[str],
    *,
    joint: str,
    hints: tuple[str, str],
    method: Sequence[str],
    reason: str,
) -> Puzzle:
    """`terms` are those that are printed, and `joint` stands between the parts of an option."""
    for run in runs:
        if not all(0 < term <= LARGEST for term in run.strand.terms):
            raise Redraw
        require_one_way_on(run.given, run.strand.terms[-1])
    keys = tuple(run.strand.terms[-1] for run in runs)
    alphabet = runs[0].alphabet or runs[1].alphabet
    pools = [_near(run, size) for run, size in zip(runs, words.spec.rng.sample((2, 3), 2), strict=True)]
    is_one_run = runs[1].strand.terms[:-1] == runs[0].strand.terms
    pictures = [run.pictures(key)[0] for run, key in zip(runs, keys, strict=True)][is_one_run:]

    def answer(values: tuple[int, ...]) -> Answer:
        text = joint.join(run.show(value) for run, value in zip(runs, values, strict=True))
        if values == keys:
            return Answer(text, reason, drawn(words, *pictures))
        at = int(values[0] == keys[0])  # one broken part is enough to rule it out
        wrong = runs[at].refuted(values[at], pools[at][values[at]])
        rule = Remark(runs[at].told("rule"))
        return Answer(text, wrong.reason, wrong.shown, wrong.slip, (rule,))

    story, stem = printed(words, terms, alphabet)
    look = f"{alphabet.stated(words)} {hints[0]}" if alphabet else hints[0]
    stages = [Stage(text) for text in method]
    for at, picture in enumerate(pictures, -len(pictures)):
        stages[at] = replace(
            stages[at], picture=picture, description=" ".join(drawn(words, picture).description)
        )
    task = Task(facts=(alphabet, terms), story=story, stem=stem, hints=(look, hints[1]), method=stages)
    puzzle = in_order(words, task, list(map(answer, combinations_around(words.spec, map(list, pools)))))
    return naming_the_option(words, puzzle) if alphabet else puzzle


def _near(run: Run, size: int) -> dict[int, str | None]:
    """Evenly spaced values, each with its slip. The right one comes first, but has any rank among them."""
    rng, (*_, earlier, before, key) = run.words.spec.rng, run.strand.terms
    repeated = 2 * before - earlier
    stride = 1 if run.alphabet else abs(key - repeated) or rng.randint(1, 2)
    lowest = key - stride * rng.randrange(size)
    values = range(lowest, lowest + size * stride, stride)
    if lowest < 1 or (run.alphabet and values[-1] not in run.alphabet.places):
        raise Redraw
    slips = {value: name for name, value in run.slips}
    if run.strand.terms[1] - run.strand.start != before - earlier:
        slips[repeated] = "step-repeated"
    return {key: None} | {value: slips.get(value) for value in values if value != key}
