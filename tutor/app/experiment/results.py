"""What an experiment has found."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.app.experiment.groups import GROUPS, Group, group_in
from tutor.app.experiment.plan import QUESTIONS, Plan
from tutor.app.experiment.questionnaire import RATINGS, Opinion, opinion_in
from tutor.reports.experiment import Comparison, compare
from tutor.store.experiment_history import Answer, Trace

MEASURES = ("first_try", "failed_attempts")  # fields of an Answer, summed over a run


@dataclass(frozen=True)
class Run:
    group: Group | None  # None where the record does not say
    answers: tuple[Answer, ...]
    opinion: Opinion | None

    @classmethod
    def of(cls, trace: Trace, plan: Plan) -> "Run":
        """Only the first go at each of the plan's templates counts."""
        first: dict[str, Answer] = {}
        for answer in trace.answers:
            if any(item.template == answer.template for item in plan.items):
                first.setdefault(answer.template, answer)
        return cls(group_in(trace.participation), tuple(first.values()), opinion_in(trace.questionnaire))

    @property
    def finished(self) -> bool:
        return sum(answer.solved for answer in self.answers) == QUESTIONS

    def total(self, measure: str) -> int:
        return sum(getattr(answer, measure) for answer in self.answers)


@dataclass(frozen=True)
class Results:
    plan: Plan
    runs: tuple[Run, ...]

    @classmethod
    def of(cls, plan: Plan, traces: Iterable[Trace]) -> "Results":
        return cls(plan, tuple(Run.of(trace, plan) for trace in traces))

    def finished(self, group: Group) -> list[Run]:
        return [run for run in self.runs if run.group == group and run.finished]

    def unfinished(self, group: Group) -> int:
        return sum(run.group == group and not run.finished for run in self.runs)

    @property
    def unreadable(self) -> int:
        return sum(run.group is None for run in self.runs)

    def comparison(self, measure: str) -> Comparison:
        """Extended, then minimal."""
        return compare(*([run.total(measure) for run in self.finished(group)] for group in GROUPS))

    def opinions(self, group: Group) -> list[Opinion]:
        return [run.opinion for run in self.finished(group) if run.opinion]

    def ratings(self, group: Group, scale: str) -> dict[int, int]:
        given = [getattr(opinion, scale) for opinion in self.opinions(group)]
        return {rating: given.count(rating) for rating in RATINGS}

    def comments(self, group: Group) -> list[str]:
        return [opinion.comment for opinion in self.opinions(group) if opinion.comment]
