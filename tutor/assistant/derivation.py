"""A checked proof in numbered sentences, for things as well as for people."""

from collections.abc import Mapping

from tutor.assistant.reading import Reader
from tutor.assistant.solver import Solver
from tutor.explain.folding import Stride, folded
from tutor.logic.formula import Formula
from tutor.logic.printer import show
from tutor.logic.proof.steps import Proof
from tutor.model.derivation import Derivation, DerivedLine
from tutor.wording.text import listed

# Their usual explanations speak of people.
_REWORDED = ("equality", "unique-names", "witness", "generalisation")


def derivation_of(proof: Proof, sources: Mapping[str, Formula], solver: Solver, reader: Reader) -> Derivation:
    """A line that is one of `sources` keeps its label. The others go on from the last premise's number."""
    fresh = dict.fromkeys(step.fresh for step in proof if step.fresh)
    reader = reader.naming(
        {name: reader.say("assistant.case.thing", number=at) for at, name in enumerate(fresh, 1)}
    )
    labels = {formula: label for label, formula in reversed(list(sources.items()))}
    statements, number = solver.memory.statements, len(solver.premises)
    strides = folded(proof, lambda one, other: one == other)
    places = {stride.position: at for at, stride in enumerate(strides)}
    lines: list[DerivedLine] = []
    for stride in strides:
        step, uses = stride.step, tuple(sorted({places[cited] for cited in stride.uses}))
        if step.rule == "premise" and step.formula in labels:
            label = labels[step.formula]
            text = statements[label].text or reader.sentence(step.formula)
            reason = reader.say(
                "assistant.label.assumed" if statements[label].assumed else "proofs.name.premise"
            )
        else:
            label, cited = str(number := number + 1), [lines[at].label for at in uses]
            text, reason = _text(stride, reader), _reason(stride, cited, reader)
        symbols = show(step.formula) if step.formula else "⊥"
        lines.append(DerivedLine(label, text, symbols, step.rule, reason, uses, stride.depth))
    return Derivation(tuple(lines))


def _text(stride: Stride, reader: Reader) -> str:
    step, say = stride.step, reader.say
    if step.formula is None:
        return say("proofs.absurd")
    text = reader.sentence(step.formula)
    if step.rule == "assumption":
        text = say("proofs.suppose", clause=reader.clause(step.formula))
    if not step.fresh:
        return text
    name = reader.name(step.fresh)
    if step.rule == "witness":
        return f"{say('assistant.proof.witness', name=name)} {text}"
    anything = say("assistant.proof.anything", name=name)
    return anything if step.rule == "generalisation" else f"{anything} {text}"


def _reason(stride: Stride, cited: list[str], reader: Reader) -> str:
    say, rule = reader.say, stride.step.rule
    if rule == "generalisation" and stride.step.fresh:
        return say("assistant.proof.arbitrary")
    if rule == "premise":
        return say("proofs.start")
    name = say(f"proofs.name.{rule}")
    why = say(f"assistant.proof.why.{rule}" if rule in _REWORDED else f"proofs.why.{rule}")
    if stride.applied_to:
        names = listed([reader.name(thing) for thing in stride.applied_to], say("feedback.and"))
        name = say("proofs.applied", rule=name, names=names)
    if not cited:
        return say("proofs.reason_alone", rule=name, why=why)
    return say("proofs.reason", rule=name, lines=listed(cited, say("feedback.and")), why=why)
