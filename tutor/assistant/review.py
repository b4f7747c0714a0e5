"""Everything that is shown about a working memory, as plain data."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from tutor.assistant.critic import Finding, criticise
from tutor.assistant.explanation import Explanation
from tutor.assistant.grounding import Derived, derive
from tutor.assistant.memory import Memory
from tutor.assistant.reading import Reader
from tutor.assistant.solver import Solver, Watch, lack
from tutor.base.errors import FaultyInput
from tutor.base.messages import Message, Messages
from tutor.logic.formula import all_of, constants
from tutor.model.feedback import Feedback


@dataclass(frozen=True)
class Review:
    memory: Memory
    readings: Mapping[str, str]  # by label; empty where the formula cannot be read
    findings: tuple[Finding, ...]
    obstacle: Message | None = None  # why there is no answer
    answer: str | None = None
    rests_on_assumptions: bool = False
    explanations: tuple[Feedback, ...] = ()  # of the verdict, or of each option
    derived: tuple[str, ...] = ()


def review(memory: Memory, watch: Watch = lambda: None) -> Review:
    if (part := memory.without_set_aside()) != memory:
        with suppress(FaultyInput):
            if (found := _review(part, watch)).answer and Solver(part, watch).settles(memory):
                reasons = dict(zip(part.labelled_options, found.explanations, strict=True))
                unread = Feedback(Messages(memory.lang)("reader.set_aside.option"))
                return replace(
                    found,
                    memory=memory,
                    readings={**dict.fromkeys(memory.unread, ""), **found.readings},
                    explanations=tuple(reasons.get(label, unread) for label in memory.labelled_options),
                )
    return _review(memory, watch)


def _review(memory: Memory, watch: Watch) -> Review:
    reader, findings = Reader(memory), tuple(criticise(memory, watch))
    readings = {label: one.in_full or reader.written(one.formula) for label, one in memory.statements.items()}
    if fatal := next((finding for finding in findings if finding.is_fatal), None):
        return Review(memory, readings, findings, Message(f"assistant.obstacle.{fatal.kind}"))
    try:
        solver = Solver(memory, watch)
        derived = () if solver.clash else _derived(solver, reader)
        if missing := lack(memory):
            return Review(memory, readings, findings, missing, derived=derived)
        decision = solver.decision
        return Review(
            memory,
            readings,
            findings,
            None,
            decision.answer,
            _rests_on_assumptions(memory, decision.answer),
            _explanations(solver),
            derived,
        )
    except FaultyInput as fault:
        return Review(memory, readings, findings, Message("assistant.finding.too_large", fault=fault))


def _explanations(solver: Solver) -> tuple[Feedback, ...]:
    explanation = Explanation(solver)
    if solver.options and not solver.clash:
        return tuple(map(explanation.of_option, solver.options))
    return explanation.of_verdict()


def _rests_on_assumptions(memory: Memory, answer: str) -> bool:
    assumed = [label for label, premise in memory.labelled_premises.items() if premise.assumed]
    return bool(assumed) and Solver(memory.changed(dict.fromkeys(assumed))).decision.answer != answer


def _derived(solver: Solver, reader: Reader) -> tuple[str, ...]:
    def told(one: Derived) -> str:
        say, fact = reader.say, reader.sentence(one.fact)
        if not one.grounds:
            return say("assistant.derived.by_rule", fact=fact, rule=one.rule)
        grounds = reader.clause(all_of(*one.grounds))
        return say("assistant.derived.from", fact=fact, rule=one.rule, grounds=grounds)

    return tuple(map(told, derive(solver.premises, constants(*solver.formulas.values()))))
