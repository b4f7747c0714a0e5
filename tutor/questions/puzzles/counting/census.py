"""Feedback on "in how many ways": the sum, and the slip that gives a wrong total."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Block, Feedback, Remark
from tutor.model.question import Passage
from tutor.model.value_pictures import Calculation, CaseGroup, CaseList, Term
from tutor.questions.kit.options import drawn
from tutor.questions.kit.posing import Problem, Slip
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked
from tutor.wording.text import capitalised

_LISTED = 24  # cases; a longer list is cut short
_SHOWN_OF_MORE = 12
_FARTHEST = 12  # times the key: nobody would choose more

Factor = tuple[int, str]  # a number, and what it counts


@dataclass(frozen=True, kw_only=True)
class Census:
    """`words` has the messages `method`, `look` and `next`."""

    words: Words
    factors: Sequence[Factor]
    divisor: Factor | None = None
    groups: Sequence[tuple[str, Sequence[str]]]  # of equal size; a title ends "those…": "with Ada first"
    notation: str = ""  # how a case is written
    is_coded: bool = False  # a case cannot be read at a glance, so none is shown until it is asked for

    @property
    def key(self) -> int:
        return prod(number for number, _ in self.factors) // (self.divisor[0] if self.divisor else 1)

    def problem(
        self, facts: tuple[object, ...], story: tuple[Passage, ...], stem: str, slips: Sequence[Slip]
    ) -> Problem:
        return Problem(
            facts=facts,
            story=story,
            stem=stem,
            key=self.key,
            slips=slips,
            solution=self._solution(),
            working=f"{self.words('method')} {self.words.of_topic('census.sum', sum=self._sum)}",
            refute=self._refute,
            retrace=self._retrace,
            hints=(self.words("look"), self.words("next")),
            steps=len(self.factors) + bool(self.divisor),
            sensible=range(2, _FARTHEST * self.key),
        )

    @property
    def _calculation(self) -> Calculation:
        terms = [Term(str(number), "×" if at else "", note) for at, (number, note) in enumerate(self.factors)]
        if self.divisor:
            terms.append(Term(str(self.divisor[0]), "÷", self.divisor[1]))
        return Calculation((*terms, Term(str(self.key), "=")))

    @property
    def _sum(self) -> str:
        return " ".join(f"{term.step} {term.text}".strip() for term in self._calculation.terms)

    def _solution(self) -> Feedback:
        method = self.words("method")
        reason = fitting_reason([f"{method.removesuffix('.')}: {self._sum}.", method])
        cases = CaseList(self._all_cases() if self.key <= _LISTED else (self._first_group(),))
        details: list[Block] = [Remark(self.notation), drawn(self.words, cases)]
        return Feedback.of("", drawn(self.words, self._calculation), reason=reason, details=details)

    def _refute(self, value: int) -> Feedback:
        """No slip gives the value, so the student is set on the way."""
        opening = self.words.of_topic("census.off", value=value, side=self._side(value))
        step = self.words("look")
        wordings = (f"{opening} {step}", f"{opening.removesuffix('.')}: {step[0].lower()}{step[1:]}")
        return Feedback.of("", reason=fitting_reason(wordings), details=self._one_group())

    def _retrace(self, value: int, slip: Slip) -> Feedback:
        words = self.words.knowing(value=value, side=self._side(value))
        is_a_sum = isinstance(slip.value, Worked) and slip.value.is_a_sum
        working = slip.value.text if isinstance(slip.value, Worked) else ""
        opening = words.of_topic("census.comes_from" if is_a_sum else "census.off", working=working)
        reason = f"{opening} {words.of_topic(f'perhaps.{slip.name}')}"
        if slip.witness is None:
            return Feedback.of("", reason=reason, details=self._one_group())
        notation, group = self._one_group()
        shown = drawn(words, CaseList((slip.witness,)))
        if self.is_coded:
            return Feedback.of("", reason=reason, details=[notation, shown, group])
        return Feedback.of("", notation, shown, reason=reason, details=[group])

    def _side(self, value: int) -> str:
        return self.words.of_topic("census.many" if value > self.key else "census.few")

    def _one_group(self) -> list[Block]:
        return [Remark(self.notation), drawn(self.words, CaseList((self._first_group(),)))]

    def _first_group(self) -> CaseGroup:
        title, cases = self.groups[0]
        shown = cases if len(cases) <= _LISTED else [*cases[:_SHOWN_OF_MORE], "…"]
        return CaseGroup(f"{capitalised(title)} ({len(cases)})", tuple(shown))

    def _all_cases(self) -> tuple[CaseGroup, ...]:
        listed: list[CaseGroup] = []
        for title, cases in self.groups:
            new = tuple(case for case in cases if not any(case in group.cases for group in listed))
            if new:
                whole = len(new) == len(cases)
                listed.append(
                    CaseGroup(
                        capitalised(title) if whole else self.words.of_topic("census.rest", title=title), new
                    )
                )
        return tuple(listed)


def witness(words: Words, fault: str, *cases: str) -> CaseGroup:
    return CaseGroup(words.of_topic(f"witness.{fault}"), cases, faulty=True)
