"""Checked proofs written out for a student, as numbered sentences that each name their rule."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.explain.exercise import Exercise, Worded
from tutor.explain.folding import Stride, folded
from tutor.explain.spelling import Speller
from tutor.explain.symbols import Symbols
from tutor.logic.formula import Formula, constants
from tutor.logic.proof.steps import Proof
from tutor.model.derivation import Derivation, DerivedLine
from tutor.wording.text import listed


@dataclass(frozen=True)
class Section:
    proof: Proof
    ending: str = ""  # the words of the last line, where the question has its own
    supposed: Worded | None = None  # the option that is supposed, to be shown impossible


class Worksheet:
    """Premises keep their numbers, and the other lines go on from the question's last."""

    def __init__(
        self, exercise: Exercise, speller: Speller, given: Sequence[Worded], sections: Sequence[Section]
    ) -> None:
        self._say, self._grammar, self._named = speller.say, speller.grammar, speller.cast.people
        fresh = dict.fromkeys(step.fresh for each in sections for step in each.proof if step.fresh)
        extras = exercise.cast.extras[::-1]  # a scenario beside the proof takes its names from the other end
        people = {**self._named, **{name: extras[at % len(extras)] for at, name in enumerate(fresh)}}
        self._speller = replace(speller, cast=replace(speller.cast, people=people))
        self._symbols = Symbols(self._speller.cast, speller.grammar, speller.say)
        self._number = len(exercise.premises)
        self._speeches = {sentence.formula for sentence in given if sentence.speech}
        self._lines: list[DerivedLine] = []
        self.formulas: list[Formula | None] = []  # one for each line
        self._settled: dict[Formula, int] = {}  # the lines that any later section may use
        self._write_premises(given, exercise.laws, sections)
        for section in sections:
            self._write(section)

    @property
    def derivation(self) -> Derivation:
        return Derivation(tuple(self._lines))

    def _write_premises(
        self, given: Sequence[Worded], laws: Sequence[Formula], sections: Sequence[Section]
    ) -> None:
        used = {step.formula for each in sections for step in each.proof if step.rule == "premise"}
        for sentence in (sentence for sentence in given if sentence.formula in used):
            reason = self._say("proofs.name.premise" if sentence.label else "proofs.start")
            if plainly := self._speller.as_if_then(sentence):
                key = "proofs.unless_is" if sentence.phrasing == "unless" else "proofs.that_is"
                reason = self._say(key, reason=reason, text=self._grammar.quotation(plainly))
            self._add(sentence.formula, sentence.text, "premise", reason, label=sentence.label)
        for law in (law for law in laws if law in used and law not in self._settled):
            self._add(law, self._speller.law(law), "premise", self._say("proofs.law"))

    def _write(self, section: Section) -> None:
        strides, places = folded(section.proof, self._sound_alike), dict[int, int]()
        for stride in strides:
            step, is_last = stride.step, stride is strides[-1]
            if step.formula in self._settled and not is_last and step.rule != "assumption":
                places[stride.position] = self._settled[step.formula]
                continue
            uses = tuple(sorted({places[cited] for cited in stride.uses}))
            text = (
                section.ending if is_last and section.ending else self._text(stride, uses, section.supposed)
            )
            places[stride.position] = len(self._lines)
            self._add(step.formula, text, step.rule, self._reason(stride, uses), uses, stride.depth)

    def _add(
        self,
        formula: Formula | None,
        text: str,
        rule: str,
        reason: str,
        uses: tuple[int, ...] = (),
        depth: int = 0,
        label: str = "",
    ) -> None:
        if not label:
            self._number += 1
        if formula and not depth and all(name in self._named for name in constants(formula)):
            self._settled.setdefault(formula, len(self._lines))
        symbols = self._symbols.of(formula) if formula else "⊥"
        self._lines.append(DerivedLine(label or str(self._number), text, symbols, rule, reason, uses, depth))
        self.formulas.append(formula)

    def _sound_alike(self, one: Formula, other: Formula) -> bool:
        plan = self._speller.plan(one)
        return plan is not None and plan == self._speller.plan(other)

    def _text(self, stride: Stride, uses: tuple[int, ...], supposed: Worded | None) -> str:
        step, say = stride.step, self._say
        if step.formula is None:
            return say("proofs.absurd")
        name = self._speller.cast.people[step.fresh].name if step.fresh else ""
        if name and step.rule == "generalisation":
            return say("proofs.anyone", name=name)
        if supposed and step.rule == "assumption" and step.formula == supposed.formula:
            return say(
                "proofs.suppose_option",
                label=supposed.label,
                text=self._grammar.quotation(supposed.bare or supposed.text),
            )
        text = self._speller.sentence(step.formula)
        if step.rule == "assumption":
            text = say("proofs.suppose", clause=self._speller.clause(step.formula))
        if name and step.rule == "witness":
            return f"{say('proofs.witness', name=name, line=self._lines[uses[-1]].label)} {text}"
        return f"{say('proofs.anyone', name=name)} {text}" if name else text

    def _reason(self, stride: Stride, uses: tuple[int, ...]) -> str:
        say, rule = self._say, stride.step.rule
        if rule == "generalisation" and stride.step.fresh:
            rule = "anyone"
        elif rule == "biconditional-elimination" and any(self.formulas[at] in self._speeches for at in uses):
            rule = "speech"
        name, why = say(f"proofs.name.{rule}"), say(f"proofs.why.{rule}")
        if people := [self._speller.cast.people[thing] for thing in stride.applied_to]:
            name = say("proofs.applied", rule=name, names=self._grammar.names(people))
        if not uses:
            return say("proofs.reason_alone", rule=name, why=why)
        lines = listed([self._lines[at].label for at in uses], say("feedback.and"))
        return self._grammar.polished(say("proofs.reason", rule=name, lines=lines, why=why))
