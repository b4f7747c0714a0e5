"""What an argued option comes to, and the words that tie an argument to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from tutor.explain.accounts.account import Desk
from tutor.explain.exercise import Worded
from tutor.explain.methods.arguing import Argument
from tutor.explain.misreadings import as_rule
from tutor.logic.formula import And, Exists, ForAll, Formula, Implies, Not, Or, atoms, constants, rename
from tutor.logic.idioms import affirmed, both, every, has_relations, negated, some
from tutor.wording.quantifiers import quantified_plan
from tutor.wording.words import Person

_NAMED = "_named"
_HIDING_DIRECTION = ("necessary", "sufficient", "only")


@dataclass(frozen=True)
class Upshot:
    desk: Desk
    claim: Worded
    needed: Sequence[Worded]

    @cached_property
    def verdict(self) -> str:
        true = self.desk.evidence.can(self.claim.formula)
        if self.desk.exercise.statement:
            return "completes" if true else "clashes"
        return "certain" if true else "impossible" if self.claim.possibly else "false"

    @property
    def goal(self) -> Formula:
        statement = self.desk.exercise.statement
        if statement and self.verdict == "completes":
            return statement.formula
        return self.claim.formula if self.verdict == "certain" else Not(self.claim.formula)

    def hidden(self) -> list[Formula]:
        """What must not be stated on the way to rejecting an option."""
        desk = self.desk
        if self.claim in desk.fitting or self.verdict == "certain" or desk.exercise.task == "how-many":
            return []
        settled = negated if desk.exercise.task == "impossible" else affirmed
        return [settled(one.formula) for one in desk.fitting] or [self.claim.formula]

    def ending(self, how: str = "") -> str:
        return self.desk.voice(f"ending.{self.verdict}{how}", label=self.claim.label)

    def closings(self, argument: Argument) -> list[str]:
        """Clauses that tie what was found to the option, the fullest first."""
        voice, goal, verdict = self.desk.voice, affirmed(self.goal), self.verdict
        if argument.ends_in_a_clash:
            return [self.ending(".clash" if verdict in ("certain", "completes") else "")]
        if argument.by_example and verdict == "false" and isinstance(affirmed(self.claim.formula), ForAll):
            return [voice("example.exception", label=self.claim.label)]
        if argument.by_example:
            if not voice.speller.plan(goal):
                return [voice("example.briefly", ending=self.ending())]
            is_mutual = self._rests_on_a_mutual_link(goal)
            name, named = "example.mutual" if is_mutual else "example.enough", self._named(argument, goal)
            stride = "" if named else self._from_the_other_side(argument, goal)
            if stride:
                return [
                    voice("example.other_side", text=stride, ending=self.ending()),
                    voice("example.other_side_briefly", text=stride, ending=self.ending()),
                    voice("so", text=self.ending()),
                ]
            witness = argument.witness
            if named:
                name = "example.named_mutual" if is_mutual else "example.named"
            elif witness and not argument.steps and self.desk.evidence.entails(goal, witness.formula):
                name = (
                    "same_mutual" if self._is_mutual(goal) else "same" if has_relations(goal) else "reworded"
                )
                return [voice(f"example.{name}", ending=self.ending())]
            whole = voice(name, text=voice.clause(goal), ending=self.ending(), **named)
            shorter = voice("example.named_briefly", ending=self.ending(), **named) if named else ""
            briefly = voice("example.briefly", ending=self.ending())
            if verdict in ("false", "impossible"):
                name = "example.against" if verdict == "false" else "example.against_a_case"
                briefly = voice(name, label=self.claim.label)
            return [*([] if goal in self.hidden() else [whole, shorter] if named else [whole]), briefly]
        how = ""
        if verdict in ("certain", "completes") and argument.start:
            how = ".either" if isinstance(goal, Or) else ".turned" if argument.contraposed else ""
            found = argument.steps[-1].found
            how = how or ".part" * self.reaches_part_of_an_or(argument)
            if not how and verdict == "certain" and found and self.claim.phrasing in _HIDING_DIRECTION:
                meant = voice.speller.as_if_then(self.claim)
                spelt = (
                    [voice("veiled.means", label=self.claim.label, text=voice.quoted(meant))] if meant else []
                )
                return [*spelt, voice(f"veiled.{self.claim.phrasing}", ending=self.ending())]
            if how == ".turned" and verdict == "certain":  # a bare "so" would skip the turning
                return [self.ending(how), self.ending(".turned_briefly")]
            if how in (".turned", ".part"):
                return [self.ending(how), voice("so", text=self.ending())]
        elif verdict in ("certain", "completes") and isinstance(goal, Or):
            if not isinstance(argument.steps[-1].found, Or):
                return [self.ending(".part"), voice("so", text=self.ending())]
        elif verdict == "false" and argument.start:
            how = ".opposite"
        return [voice("so", text=self.ending(how)), voice("so", text=self.ending())]

    def reaches_part_of_an_or(self, argument: Argument) -> bool:
        rule = as_rule(affirmed(self.goal))
        if not (self.verdict == "certain" and argument.start and rule) or argument.contraposed:
            return False
        return isinstance(affirmed(rule.consequence), Or) and not isinstance(argument.steps[-1].found, Or)

    def _named(self, argument: Argument, goal: Formula) -> dict[str, str]:
        """Where one person makes "each … someone" true, a name for them, and what holds of each with them."""
        speller = self.desk.voice.speller
        match goal:
            case ForAll(each, Implies(group, Exists(one, And((_, link))))) if argument.opening == "someone":
                # No name of the cast, which a case for another option may have given to someone else.
                person = Person(name=self.desk.voice("example.name"), feminine=False)
                cast = replace(speller.cast, people={**speller.cast.people, _NAMED: person})
                fact = every(group, rename(link, {one: _NAMED}), each)
                # From the side of each, since from the named person's it has just been said.
                plan = quantified_plan(fact, "plain", cast, Random(0))
                said = speller.grammar.clause(plan) if plan else replace(speller, cast=cast).clause(fact)
                return {"name": person.name, "fact": said}
        return {}

    def _from_the_other_side(self, argument: Argument, goal: Formula) -> str:
        """Where what was found of a named person makes "some B is linked with some A" true."""
        voice, found = self.desk.voice, [step.found for step in argument.steps if step.found]
        entails = self.desk.evidence.entails
        match goal:
            case Exists(other, And((group, Exists(one, And((kind, link)))))) if argument.opening == "known":
                for name in constants(*found):
                    fact = some(group, rename(link, {one: name}), other)
                    # In the wrong role the fact may still hold, since nobody is linked with themselves.
                    if not entails(*found, both(rename(kind, {one: name}), fact)):
                        continue
                    if (said := voice.speller.clause(fact)) not in map(voice.clause, found):
                        return said
                    # Worded from the named person's side it would only be said again.
                    if plan := quantified_plan(fact, "plain", voice.speller.cast, Random(0)):
                        return voice.speller.grammar.clause(plan)
        return ""

    def _is_mutual(self, goal: Formula) -> bool:
        return any("symmetric" in self.desk.exercise.cast.words[one.predicate].laws for one in atoms(goal))

    def _rests_on_a_mutual_link(self, goal: Formula) -> bool:
        # "Anna talks with everyone" is already worded from Anna's side.
        is_worded_so = any(isinstance(one.formula, ForAll) and constants(one.formula) for one in self.needed)
        return self._is_mutual(goal) and not is_worded_so and self.desk.evidence.needs_the_laws(goal)
