"""A code whose digits are each described from the others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.showing import in_groups, nth
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.codes.strings import faults
from tutor.questions.source import QuestionSpec, Redraw

_SETTINGS = ("safe", "padlock", "router", "gate", "escape", "suitcase")


@dataclass(frozen=True)
class _Step:
    sum: str
    value: Callable[[int, int, int], Fraction | int]  # of one digit, another, and a constant
    inverse: str = ""


_STEPS = {
    "plus": _Step("{x} + {k}", lambda x, y, k: x + k, "minus"),
    "minus": _Step("{x} − {k}", lambda x, y, k: x - k, "plus"),
    "double": _Step("{x} × 2", lambda x, y, k: 2 * x, "half"),
    "half": _Step("{x} ÷ 2", lambda x, y, k: Fraction(x, 2), "double"),
    "triple": _Step("{x} × 3", lambda x, y, k: 3 * x, "third"),
    "third": _Step("{x} ÷ 3", lambda x, y, k: Fraction(x, 3), "triple"),
    "double_less": _Step("{x} × 2 − {k}", lambda x, y, k: 2 * x - k),
    "sum": _Step("{x} + {y}", lambda x, y, k: x + y),
    "difference": _Step("{x} − {y}", lambda x, y, k: x - y),
}
_OF_TWO = ("sum", "difference")


@dataclass(frozen=True)
class _Instruction:
    place: int
    step: str
    sources: tuple[int, ...]
    k: int
    turned: bool  # it is said of its source, and has to be undone

    def gives(self, digits: dict[int, int], step: str = "") -> Fraction | int:
        return _STEPS[step or self.step].value(digits[self.sources[0]], digits[self.sources[-1]], self.k)

    def told(self, words: Words) -> str:
        subject, source = (self.sources[0], self.place) if self.turned else (self.place, self.sources[0])
        step = _STEPS[self.step].inverse if self.turned else self.step
        places = {"nth": subject, "x": source, "y": self.sources[-1]}
        return words(f"step.{step}", k=self.k, **{name: nth(words, at) for name, at in places.items()})

    def worked(self, digits: dict[int, int]) -> str:
        text = _STEPS[self.step].sum.format(x=digits[self.sources[0]], y=digits[self.sources[-1]], k=self.k)
        return f"{text} = {digits[self.place]}"


def _instruction(
    rng: Random, level: int, place: int, digits: dict[int, int], used: Sequence[str]
) -> _Instruction:
    for step in rng.sample(list(_STEPS)[: 4 if level == 1 else None], 4 if level == 1 else len(_STEPS)):
        if step not in used and (step not in _OF_TWO or len(digits) > 1):
            sources = tuple(rng.sample(list(digits), 1 + (step in _OF_TWO)))
            turned = level == 3 and bool(_STEPS[step].inverse) and rng.random() < 0.7
            found = _Instruction(place, step, sources, rng.randint(2, 5), turned)
            if found.gives(digits) in range(1, 10):
                return found
    raise Redraw


def instructions(spec: QuestionSpec) -> Puzzle:
    rng, level, words = spec.rng, spec.level, Words(spec, "rules", ("instructions",))
    setting, size = rng.choice(_SETTINGS), 4 if level == 1 else rng.randint(level + 2, 5)
    start, *order = range(size) if level == 1 else rng.sample(range(size), size)
    digits = {start: rng.randint(2, 9)}
    steps: dict[int, _Instruction] = {}
    for place in order:
        steps[place] = _instruction(rng, level, place, digits, [one.step for one in steps.values()])
        digits[place] = int(steps[place].gives(digits))
    given = words("given", nth=nth(words, start), digit=digits[start])
    clauses = {start: given} | {place: one.told(words) for place, one in steps.items()}

    def misread(one: _Instruction) -> int:
        undone = one.gives(digits, _STEPS[one.step].inverse)
        others = [digit for digit in range(1, 10) if digit != digits[one.place]]
        return int(undone) if undone in others else rng.choice(others)

    changes = {place: misread(steps[place]) for place in rng.sample(order, 3)}

    def text(code: dict[int, int]) -> str:
        return " – ".join(str(code[place]) for place in range(size))

    def refuted(wrong: list[int]) -> Answer:
        code, broken = digits | {at: changes[at] for at in wrong}, steps[min(wrong, key=order.index)]
        here = [
            words("is", nth=nth(words, at), digit=code[at]) for at in sorted((*broken.sources, broken.place))
        ]
        reason = words("breaks", instruction=clauses[broken.place], here=words.listed(here))
        return Answer(text(code), reason, slip="instruction-misread")

    def found(one: _Instruction) -> str:
        name = "undo" if one.turned else "follow"
        return words(name, instruction=clauses[one.place], nth=nth(words, one.place), sum=one.worked(digits))

    words = words.knowing(given=given, size=size)
    task = Task(
        facts=(setting, text(digits), steps),
        story=(words.telling(words(f"{setting}.story"), [clauses[at] for at in range(size)], numerals=True),),
        stem=words(f"{setting}.stem"),
        hints=(words("look"), found(steps[order[0]])),
        method=[words("start"), *map(found, steps.values())],
    )
    sums = {start: str(digits[start])} | {place: one.worked(digits) for place, one in steps.items()}
    shown = in_groups(
        words, ((words("title", nth=nth(words, at).capitalize()), [sums[at]]) for at in range(size))
    )
    chain = words.one_by_one([words("is", nth=nth(words, at), digit=sums[at]) for at in order])
    key = Answer(text(digits), words("reason", chain=chain), shown)
    return among(words, task, key, list(map(refuted, faults(rng, list(changes)))))
