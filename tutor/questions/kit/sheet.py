"""A word problem: a function draws the numbers and names the slips, and the messages say the rest.

intro, aside, story   the setting, a fact that is not needed, and the facts that are
stem                  the question, or "last fact|question", which are joined in one of three ways
hints, method         two hints; the steps of the solution
reason                for the key. Without it the method is the reason
slip.<name>, check    against a slip's result; against any other amount. `{x}` and `{option}` give it.
                      Where nobody would put an amount back, "check" is `{off}` and a question that helps
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from tutor.questions.kit.form import Form, Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.reckoning import Amount, Reached, Scale, answer_of, reckoned, unseen_numeral
from tutor.questions.kit.script import Script, as_sentences
from tutor.questions.kit.sketches import Sketch
from tutor.questions.kit.task import Answer, Role, Task, among, in_order, role_of_the_last
from tutor.questions.source import QuestionSpec, Redraw

T = TypeVar("T")
Check = Callable[[Fraction], Mapping[str, Amount]]
_TRIES = 400  # most end at a `need`, before anything is worded
_ASIDE_SHARE = {1: 0.05, 2: 0.15, 3: 0.4}
_UNDETERMINED_SHARE = 0.5
_FARTHEST_SLIP = 12  # times the key
_LARGEST_BARE = 999  # beyond it a number has a separator, and its option no `value`
_FAR_OUT = 3  # times the key, or that part of it: only a slip leads further


def need(condition: object) -> None:
    if not condition:
        raise Redraw


def whole(*amounts: Amount) -> bool:
    return all(amount.denominator == 1 for amount in amounts)


class Sheet(Script):
    role: Role = "absent"  # of "it cannot be determined", in a kind that offers it
    _slips: Mapping[str, Amount | None] = {}
    _check: Check = staticmethod(lambda _: {})
    _grain: Amount = Fraction(1, 100)
    _last: Answer | None = None

    def set_in(self, settings: Iterable[str]) -> str:
        setting = self.rng.choice(list(settings))
        self.scopes = (self.scopes[0], setting, *self.scopes[1:])
        return setting

    def either(self, *cases: str) -> str:
        self.case(case := self.rng.choice(cases))
        return case

    def by_level(self, *choices: T) -> T:
        return choices[self.level - 1]

    def reorder(self, order: Sequence[int], *names: str) -> None:
        """Lists of phrases, so that a message need only speak of the first."""
        lists = {name: self.several(name) for name in names}
        self.know(**{name: [phrases[at] for at in order] for name, phrases in lists.items()})

    def slips(self, **amounts: Amount | None) -> None:
        """`wrong_base` and `wrong_base_2` are two ways to make one mistake. None is one that cannot occur."""
        self._slips = {**self._slips, **amounts}

    def check(self, found: Check, grain: Amount = Fraction(1, 100)) -> None:
        """What putting an amount back gives. It is offered if all are positive multiples of `grain`."""
        self._check, self._grain = found, grain

    def offer_undetermined(self) -> None:
        if self.role == "wrong":
            self._last = Answer(self.words.shared("undetermined"), self("determined"), slip="gave-up")

    def asking(
        self,
        key: Amount,
        written: str | Callable[[Fraction], str],
        sketch: Sketch,
        *,
        low: Amount = 2,
        high: Amount | None = None,
        step: Amount | None = 1,
        spare: Iterable[Amount] | None = None,
    ) -> Puzzle:
        """`written` names the message "as.<written>", which writes an amount as an option."""
        high = high or _FARTHEST_SLIP * key
        if written == "number" and key <= _LARGEST_BARE:
            high = min(high, _LARGEST_BARE)
        scale = Scale(self._writer(written), low, high, step)
        need(key in scale and key not in self._slips.values())
        self.know(key=key, answer=scale.show(Fraction(key)))
        task = self._task()
        need(unseen_numeral(task, scale.show(Fraction(key))))

        def refute(amount: Fraction) -> Reached | None:
            if spare is None and not key / _FAR_OUT <= amount <= key * _FAR_OUT + _FAR_OUT:
                return None
            found = self._check(amount)
            if amount in self._slips.values() or not all(map(self._is_neat, found.values())):
                return None
            side = self.knowing("above" if amount > key else "below", x=amount, option=scale.show(amount))
            in_truth = self.phrase("fewer" if amount > key else "more")
            side.know(off=side.phrase("too_high" if amount > key else "too_low"), in_truth=in_truth)
            return Reached(amount, side("check", **found))

        right = Reached(key, self._reason(), drawn(self.words, sketch(self)))
        last = self._last and _fitted(self._last, task)
        puzzle = reckoned(self.words, task, scale, right, self._slipped(scale), refute, spare, last)
        need(not _seems_to_tell(puzzle, self.words.number(key)))
        return puzzle

    def undetermined(self, written: str, sketch: Sketch, possible: Sequence[Amount]) -> Puzzle:
        """The messages are those of the case "open". `possible` are amounts that the story allows."""
        self.case("open")
        scale, task = Scale(self._writer(written), 2), self._task()
        fitting = (Reached(x, self("possible", x=x, option=scale.show(Fraction(x)))) for x in possible)
        wrong: dict[Amount, Reached] = {}
        for one in (*self._slipped(scale), *fitting):
            wrong.setdefault(one.amount, one)
        need(len(wrong) >= self.spec.key_at)
        answers = [answer_of(scale, wrong[amount]) for amount in sorted(list(wrong)[: self.spec.key_at])]
        key = Answer(self.words.shared("undetermined"), self._reason(), drawn(self.words, sketch(self)))
        return in_order(self.words, task, [*answers, _fitted(key, task)])

    def choosing(self, key: str, wrong: Sequence[Answer], sketch: Sketch) -> Puzzle:
        """For options in words."""
        self.know(answer=key)
        task = self._task()
        right = Answer(key, self._reason(), drawn(self.words, sketch(self)))
        return among(self.words, task, _fitted(right, task), [_fitted(one, task) for one in wrong])

    def _is_neat(self, amount: Amount) -> bool:
        """A 1 is passed over, since the noun after it is a plural."""
        return amount > 0 and amount != 1 and not amount % self._grain

    def _writer(self, written: str | Callable[[Fraction], str]) -> Callable[[Fraction], str]:
        return (lambda x: self.phrase(f"as.{written}", x=x)) if isinstance(written, str) else written

    def _slipped(self, scale: Scale) -> list[Reached]:
        return [
            Reached(
                amount,
                self(f"slip.{name}", x=amount, option=scale.show(Fraction(amount))),
                slip=name.rstrip("_23").replace("_", "-"),
            )
            for name, amount in self._slips.items()
            if amount is not None and amount in scale
        ]

    def _reason(self) -> str:
        return self("reason") if self.has("reason") else " ".join(self._steps("method"))

    def _steps(self, name: str) -> list[str]:
        return [as_sentences(step) for step in self.several(name)]

    def _task(self) -> Task:
        has_aside = self.rng.random() < _ASIDE_SHARE[self.level]
        told = [self(name) for name in ("intro", "story") if self.has(name)]
        if has_aside and self.has("aside"):
            told.insert(1, self("aside"))
        *facts, stem = self.several("stem")
        joining = self.rng.choice(("knowing", "knowing", "if", None))
        if facts and joining and told and not self.spec.plain:
            stem = self.phrase(f"joined.{joining}", fact=facts[0], question=stem)
        else:
            told += [f"{as_sentences(fact)}." for fact in facts]
        paragraphs = told if self.spec.plain else [" ".join(told)]  # a sentence may open with a numeral
        look, first_step = self._steps("hints")
        return Task(
            facts=(self.scopes, [(name, one) for name, one in self.known.items() if _is_numeric(one)]),
            story=tuple(passage for text in paragraphs for passage in self.words.story(text)),
            stem=as_sentences(stem),
            hints=(look, first_step),
            method=self._steps("method"),
        )


Kind = Callable[[Sheet], Puzzle]


def worksheet(topic: str, name: str, *by_level: Sequence[Kind]) -> Form:
    """The kind is drawn once, or one whose numbers seldom fit would seldom come up."""

    def make(spec: QuestionSpec) -> Puzzle:
        kind = spec.rng.choice(by_level[spec.level - 1])
        role = role_of_the_last(spec, _UNDETERMINED_SHARE if spec.level > 1 else 0)
        people = [person.name for person in spec.people(3)]
        for _ in range(_TRIES):
            sheet = Sheet(spec, topic, name, kind.__name__)
            sheet.role = role
            sheet.know(who=people)
            with suppress(Redraw):
                return kind(sheet)
        raise Redraw

    return Form(topic, name, make)


def _fitted(answer: Answer, task: Task) -> Answer:
    """An option that completes the stem stays in lower case."""
    return replace(answer, text=as_sentences(answer.text)) if task.stem.endswith("?") else answer


def _seems_to_tell(puzzle: Puzzle, key: str) -> bool:
    """The key "400 g" would seem to be given away by "1.400 g"."""
    told = [*(hint.text for hint in puzzle.hints), *(one.ruled_out for one in puzzle.options)]
    return any(re.search(rf"\d[.,]{re.escape(key)}\b", text) for text in told)


def _is_numeric(value: object) -> bool:
    return all(map(_is_numeric, value)) if isinstance(value, list | tuple) else not isinstance(value, str)
