"""Feedback on "in how many ways": the cases fall into equal groups, and one group tests any total."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from tutor.model.feedback import Feedback
from tutor.model.question import Passage
from tutor.model.value_pictures import Calculation, CaseGroup, CaseList, Term
from tutor.questions.kit.options import explained
from tutor.questions.kit.posing import Problem, Slip
from tutor.questions.kit.words import Words
from tutor.wording.text import capitalised

_LISTED = 24  # cases; a longer list is cut short
_SHOWN_OF_MORE = 12
_FARTHEST = 12  # times the key: nobody would choose more

Factor = tuple[int, str]  # a number, and what it counts


@dataclass(frozen=True, kw_only=True)
class Census:
    """`words` has the messages `method`, `grouping`, `look` and `next`."""

    words: Words
    factors: Sequence[Factor]
    divisor: Factor | None = None
    groups: Sequence[tuple[str, Sequence[str]]]  # of equal size; a title ends "those…": "with Ada first"
    shares: int = 1  # the groups that one case is in
    notation: str = ""  # how a case is written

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
            refute=self._refute,
            hints=(self.words("look"), self.words("next")),
            steps=len(self.factors) + bool(self.divisor),
            sensible=range(2, _FARTHEST * self.key),
        )

    def _solution(self) -> Feedback:
        terms = [Term(str(number), "×" if at else "", note) for at, (number, note) in enumerate(self.factors)]
        if self.divisor:
            terms.append(Term(str(self.divisor[0]), "÷", self.divisor[1]))
        calculation = Calculation((*terms, Term(str(self.key), "=")))
        cases = CaseList(self._all_cases() if self.key <= _LISTED else (self._first_group(),))
        lead = f"{self.words('method')} {self.notation}".strip()
        return explained(self.words, self.words.shared("answer", answer=self.key), lead, calculation, cases)

    def _refute(self, value: int) -> Feedback:
        (title, cases), groups = self.groups[0], len(self.groups)
        share = Fraction(value * self.shares, groups)
        division = f"{value} × {self.shares} ÷ {groups}" if self.shares > 1 else f"{value} ÷ {groups}"
        words = self.words.knowing(value=value, title=title, division=division, share=share, size=len(cases))
        test = words.of_topic("census.unequal" if share.denominator == 1 else "census.not_whole")
        lead = " ".join(filter(None, (self.notation, words("grouping", groups=groups), test)))
        return explained(words, words.of_topic("census.refuted"), lead, CaseList((self._first_group(),)))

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
