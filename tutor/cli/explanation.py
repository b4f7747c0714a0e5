"""What `tutor solve --explain` adds to a verdict."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.logic.decide import Verdict
from tutor.logic.effort import OutOfSteps
from tutor.logic.formula import Formula, Not, constants
from tutor.logic.printer import show
from tutor.logic.problem_file import Argument
from tutor.logic.proof.search import prove
from tutor.logic.proof.steps import Proof, Step
from tutor.logic.reasoner import Reasoner
from tutor.logic.scenario import Scenario


@dataclass(frozen=True)
class Proved:
    proof: Proof | None
    needed: tuple[int, ...]  # positions of premises

    def fields(self, say: Messages) -> dict[str, object]:
        if self.proof is None:
            return {"proof": None, "needed": self.needed, "message": next(self.lines(say))}
        return {"proof": [_step_record(step) for step in self.proof], "needed": self.needed}

    def lines(self, say: Messages) -> Iterator[str]:
        if self.proof is None:
            yield say("logic.no_proof", count=len(self.needed), positions=", ".join(map(str, self.needed)))
        for number, step in enumerate(self.proof or (), 1):
            reason = say(f"proofs.name.{step.rule}")
            if step.cites:
                reason = f"{reason}: {', '.join(str(cited + 1) for cited in step.cites)}"
            yield f"{number:>3}. {'| ' * len(step.depends)}{_shown(step)}  [{reason}]"


@dataclass(frozen=True)
class Open:
    """A scenario where the conclusion holds, then one where it fails; None where no finite one was found."""

    scenarios: tuple[Scenario | None, ...]

    def fields(self, say: Messages) -> dict[str, object]:
        return {"scenarios": [one and {"things": one.things, "facts": _facts(one)} for one in self.scenarios]}

    def lines(self, say: Messages) -> Iterator[str]:
        for key, one in zip(("logic.holds_in", "logic.fails_in"), self.scenarios, strict=True):
            told = say("logic.no_scenario")
            if one:
                facts = "; ".join(_facts(one)) or say("logic.no_facts")
                told = say("logic.scenario", things=", ".join(one.things), facts=facts)
            yield say(key, scenario=told)


def explain(
    problem: Argument, verdict: Verdict, reasoner: Reasoner, watch: Callable[[], None]
) -> Proved | Open | None:
    """Running out of time here loses the explanation, and never the verdict."""
    premises, conclusion = problem.premises, problem.conclusion
    if verdict == "uncertain":
        return Open(tuple(_scenario(reasoner, [*premises, side]) for side in (conclusion, Not(conclusion))))
    if verdict == "inconsistent":
        return None
    goal = conclusion if verdict == "true" else Not(conclusion)
    needed, proof = tuple(range(len(premises))), None
    with suppress(FaultyInput):
        needed = reasoner.needed(premises, false=[goal])
        names = constants(*problem.formulas)
        proof = prove([premises[at] for at in needed], goal, thorough=True, names=names, watch=watch)
    return Proved(proof, needed)


def _scenario(reasoner: Reasoner, true: list[Formula]) -> Scenario | None:
    with suppress(FaultyInput, OutOfSteps):
        return reasoner.scenario(true)
    return None


def _facts(scenario: Scenario) -> list[str]:
    return sorted(map(show, scenario.facts))


def _shown(step: Step) -> str:
    return show(step.formula) if step.formula else "⊥"


def _step_record(step: Step) -> dict[str, object]:
    record: dict[str, object] = {
        "formula": _shown(step),
        "rule": step.rule,
        "from": step.cites,
        "depends": step.depends,
    }
    return {**record, "fresh": step.fresh} if step.fresh else record
