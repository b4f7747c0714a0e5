"""A word problem: a function draws the numbers and names the slips, and the messages say the rest.

intro, story          the setting and the facts
stem                  the question, or "last fact|question", which are joined in one of three ways
tale, tale_b, tale_c  "text|question": the same facts as an examiner would tell them in that one setting.
                      It stands for the three above, except in plain wording
hints, method         two hints; the steps of the solution
reason                for the key. Without it the method is the reason
slip.<name>, check    against a slip's result; against any other amount. `{x}` and `{option}` give it.
                      "check" shows where the amount breaks, and `{off}` says on which side it lies.
                      "above.check" and "below.check" are for one side each
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from tutor.questions.kit.form import Form, Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.reckoning import (
    Amount,
    Reached,
    Scale,
    answer_of,
    grain_of,
    reckoned,
    unseen_numeral,
)
from tutor.questions.kit.script import Script, as_sentences
from tutor.questions.kit.sketches import Sketch
from tutor.questions.kit.task import Answer, Role, Task, among, in_order, role_of_the_last
from tutor.questions.source import QuestionSpec, Redraw

T = TypeVar("T")
Check = Callable[[Fraction], Mapping[str, Amount]]
_TRIES = 400  # most end at a `need`, before anything is worded
_TRIES_AT_A_PLACE = 60  # a few kinds have no sensible amounts on one side of the key
_TALES = ("tale", "tale_b", "tale_c")
_TALE_ODDS = 12  # for a setting with a tale, against one without
_UNDETERMINED_SHARE = 0.5
_FARTHEST_SLIP = 12  # times the key
_LARGEST_BARE = 999  # beyond it a number has a separator, and its option no `value`
_SPARES_ALLOWED = (1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 4)  # at each try in turn
_GRAIN = Fraction(1, 10)
_PAST_A_BOUND = 6  # grains, at least
_FAR_OUT = 3  # times the key, or that part of it: only a slip leads further


def need(condition: object) -> None:
    if not condition:
        raise Redraw


def whole(*amounts: Amount) -> bool:
    return all(amount.denominator == 1 for amount in amounts)


class _FewSlips(Redraw):
    """Other numbers may let more of the wrong options come from slips."""


class Sheet(Script):
    place: float = 0  # the key's rank among the options, from 0 to under 1
    most_spares = _SPARES_ALLOWED[-1]  # wrong options that no slip leads to
    role: Role = "absent"  # of "it cannot be determined", in a kind that offers it
    _slips: Mapping[str, Amount | None] = {}
    _unnamed: frozenset[str] = frozenset()
    _check: Check = staticmethod(lambda _: {})
    _phrases: Callable[[Fraction], Mapping[str, str]] = staticmethod(lambda _: {})
    _grain: Amount = _GRAIN
    _last: Answer | None = None
    _bounds: tuple[Amount | None, Amount | None] | None = None

    def set_in(self, settings: Iterable[str]) -> str:
        form, *rest = self.scopes
        placed = {setting: self.knowing() for setting in settings}
        for setting, sheet in placed.items():
            sheet.scopes = (form, setting, *rest)
        odds = [_TALE_ODDS if sheet.has("tale") else 1 for sheet in placed.values()]
        (setting,) = self.rng.choices(list(placed), odds)
        self.scopes = placed[setting].scopes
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

    def unnamed(self, **amounts: Amount | None) -> None:
        """Slips that could not be told without handing over the key, such as its complement.

        They get the check that any other amount does.
        """
        self.slips(**amounts)
        self._unnamed |= set(amounts)

    def check(self, found: Check, grain: Amount = _GRAIN) -> None:
        """What putting an amount back gives. It is offered if all are positive multiples of `grain`."""
        self._check, self._grain = found, grain

    def between(self, floor: Amount | None, ceiling: Amount | None) -> None:
        """What an estimate says of the key. Only amounts beyond a bound are checked, and so offered."""
        self._bounds = floor, ceiling
        self.know(floor=floor or 0, ceiling=ceiling or 0)

    def show_with(self, phrases: Callable[[Fraction], Mapping[str, str]]) -> None:
        """The words that the check of an amount quotes."""
        self._phrases = phrases

    def is_ruled_out(self, amount: Amount) -> bool:
        if self._bounds is None:
            return True
        floor, ceiling = self._bounds
        return (floor is not None and amount < floor) or (ceiling is not None and amount > ceiling)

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
        if self._spares(key, scale) > self.most_spares:
            raise _FewSlips
        self.know(key=key, answer=scale.show(Fraction(key)))
        task = self._task()
        need(unseen_numeral(task, scale.show(Fraction(key))))

        if spare is None and self._bounds:
            spare = self._beyond_the_bounds(grain_of(key, step or 1))

        def refute(amount: Fraction) -> Reached | None:
            if spare is None and not key / _FAR_OUT <= amount <= key * _FAR_OUT + _FAR_OUT:
                return None
            return None if amount in self._slips.values() else self._checked(amount, scale)

        right = Reached(key, self._reason(), drawn(self.words, sketch(self)))
        puzzle = reckoned(
            self.words, task, scale, right, self._slipped(scale), refute, spare, self._last, self.place
        )
        need(not _seems_to_tell(puzzle, self.words.number(key)))
        return self._retold(puzzle)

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
        return self._retold(in_order(self.words, task, [*answers, key]))

    def choosing(self, key: str, wrong: Sequence[Answer], sketch: Sketch) -> Puzzle:
        """For options in words."""
        self.know(answer=key)
        task = self._task()
        right = Answer(key, self._reason(), drawn(self.words, sketch(self)))
        return self._retold(among(self.words, task, right, wrong))

    def _spares(self, key: Amount, scale: Scale) -> int:
        count = len(self.spec.letters) - bool(self._last)
        rank, slips = int(count * self.place), {x for x in self._slips.values() if x and x in scale}
        below = sum(one < key for one in slips)
        return max(0, rank - below) + max(0, count - 1 - rank - (len(slips) - below))

    def _beyond_the_bounds(self, grain: Amount) -> list[Amount]:
        near: list[Amount] = []
        for bound in filter(None, self._bounds or ()):
            reach = max(_PAST_A_BOUND, bound // grain // 4)
            near += [
                grain * (bound // grain + self.rng.randint(-reach, reach)) for _ in range(4 * _PAST_A_BOUND)
            ]
        return self.rng.sample(near, len(near))

    def _is_neat(self, amount: Amount) -> bool:
        """A 1 is passed over, since the noun after it is a plural."""
        return amount > 0 and amount != 1 and not amount % self._grain

    def _writer(self, written: str | Callable[[Fraction], str]) -> Callable[[Fraction], str]:
        return (lambda x: self.phrase(f"as.{written}", x=x)) if isinstance(written, str) else written

    def _checked(self, amount: Fraction, scale: Scale) -> Reached | None:
        found, key = self._check(amount), self.known["key"]
        assert isinstance(key, int | Fraction)
        if not self.is_ruled_out(amount) or not all(map(self._is_neat, found.values())):
            return None
        side = self.knowing("above" if amount > key else "below", x=amount, option=scale.show(amount))
        in_truth = self.words.shared("fewer" if amount > key else "more")
        side.know(off=side.phrase("too_high" if amount > key else "too_low"), in_truth=in_truth)
        return Reached(amount, side("check", **found, **self._phrases(amount)))

    def _slipped(self, scale: Scale) -> list[Reached]:
        def told(name: str, x: Fraction) -> Reached | None:
            if name in self._unnamed:
                return self._checked(x, scale)
            return Reached(x, self(f"slip.{name}", x=x, option=scale.show(x)))

        return [
            replace(reached, slip=name.rstrip("_23").replace("_", "-"))
            for name, amount in self._slips.items()
            if amount is not None and amount in scale and (reached := told(name, Fraction(amount)))
        ]

    def _retold(self, puzzle: Puzzle) -> Puzzle:
        """Last of all, so that the numbers of a tale's unneeded facts have no say in what is drawn."""
        tale = self.rng.choice([name for name in _TALES if self.has(name)] or [""])
        if tale and not self.spec.plain:
            story, stem = self._steps(tale)
            puzzle = replace(puzzle, passages=self.words.story(story), stem=stem)
        if not puzzle.stem.endswith("?"):  # an option that completes the stem stays in lower case
            return puzzle
        return replace(puzzle, options=tuple(replace(x, text=as_sentences(x.text)) for x in puzzle.options))

    def _reason(self) -> str:
        return self("reason") if self.has("reason") else " ".join(self._steps("method"))

    def _steps(self, name: str) -> list[str]:
        return [as_sentences(step) for step in self.several(name)]

    def _task(self) -> Task:
        told = [self(name) for name in ("intro", "story") if self.has(name)]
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
        place, refused = spec.rng.random(), 0  # the place is kept, or the key would follow the slips
        for tried in range(_TRIES):
            sheet = Sheet(spec, topic, name, kind.__name__)
            sheet.role, sheet.place = role, place if tried < _TRIES_AT_A_PLACE else spec.rng.random()
            if tried < _TRIES_AT_A_PLACE:
                sheet.most_spares = _SPARES_ALLOWED[refused]
            sheet.know(who=people)
            try:
                return kind(sheet)
            except Redraw as reason:
                refused += isinstance(reason, _FewSlips)
        raise Redraw

    return Form(topic, name, make)


def _seems_to_tell(puzzle: Puzzle, key: str) -> bool:
    """The key "400 g" would seem to be given away by "1.400 g"."""
    told = [*(hint.text for hint in puzzle.hints), *(one.ruled_out for one in puzzle.options)]
    return any(re.search(rf"\d[.,]{re.escape(key)}\b", text) for text in told)


def _is_numeric(value: object) -> bool:
    return all(map(_is_numeric, value)) if isinstance(value, list | tuple) else not isinstance(value, str)
