"""An argument about rules and facts, in words and as a chain of arrows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from tutor.explain.methods.arguing import SOMEONE, Argument
from tutor.explain.methods.following import Step
from tutor.explain.methods.voice import Voice
from tutor.explain.misreadings import keeps_groups_apart
from tutor.logic.formula import (
    And,
    Atom,
    Exists,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    atoms,
    children,
    constants,
    rename,
)
from tutor.logic.idioms import affirmed, both, conjuncts, negated
from tutor.model.value_pictures import Arrows, Chain, Term, Verdict
from tutor.wording.plan import Has, Quantified, is_noun
from tutor.wording.words import ANYONE

_ALL = 99


@dataclass(frozen=True)
class ChainTeller:
    voice: Voice
    argument: Argument
    supposing: str = ""  # announces an argument by contradiction
    has_turned: bool = False  # the rules have been turned round in sight, so that they can be called so

    def reasons(self, closings: Sequence[str]) -> Iterator[str]:
        """The fullest first. `closings` are clauses."""
        argument, sentence = self.argument, self.voice.sentence
        rules = [step for step in argument.steps if step.kind != "fact"]
        is_direct = not (argument.by_example or argument.ends_in_a_clash)
        if len(rules) == 1 and isinstance(rules[0].given[0].formula, Implies) and is_direct:
            yield from self._on_one_rule(rules[0], closings)
        if len(rules) == 1 and isinstance(rules[0].given[0].formula, Iff) and is_direct:
            opening = self.voice("rule.both_ways", number=rules[0].source.label)
            yield f"{opening} {sentence(self.voice.in_turn((self.chain(cited=False), closings[-1])))}"
        if len(rules) == 1 and _is_either_of_two(rules[0].given[0].formula) and is_direct:
            opening = self.voice("rule.or", number=rules[0].source.label)
            yield f"{opening} {sentence(self.voice.in_turn((self.chain(cited=False), closings[-1])))}"
        for chain in (
            self.chain(),
            self.chain(excusing=1),
            self.chain(excusing=0),
            self._cited_at_once(),
            self._in_short(),
        ):
            if argument.ends_in_a_clash:
                for clash in (self.clash(), self.clash(quoting=False)):
                    yield f"{sentence(chain)} {sentence(self.voice.hence(clash, closings[0]))}"
            else:
                yield from (f"{sentence(chain)} {sentence(closing)}" for closing in closings)

    def chain(self, *, cited: bool = True, excusing: int = _ALL) -> str:
        """Up to any contradiction. The first `excusing` rules that are used backwards say why they may be."""
        voice, argument = self.voice, self.argument
        text, before = self._start(cited), argument.start
        backwards = [step for step in argument.steps if _is_backwards(step)]

        def citing(said: str, step: Step) -> str:
            name = "cited"
            if step.kind == "turned" and self.has_turned:
                name = "cited_turned"
            elif step in backwards[:excusing]:
                name = "cited_or_else" if step is backwards[0] else "cited_or_else_again"
            return voice.cited(said, step.source, name=name) if cited else said

        if before and self.supposing:
            text = voice(f"supposing.{argument.opening}", how=self.supposing, text=voice.clause(before))
        elif before and argument.opening != "someone" and argument.steps and argument.steps[0].kind == "fact":
            text = voice(f"suppose.{argument.opening}", text=voice.clause(before))  # no "then" can follow
        links = cycle(("link.so", "link.thus"))
        for at, step in enumerate(argument.steps):
            if step.found is None:
                break
            opens = not (at or self.supposing)
            if opens and argument.opening == "if" and before and step.kind != "fact":
                text, before = citing(voice.rule(Implies(before, step.found)), step), step.found
                continue
            if not text:
                link = ""
            elif step.kind == "fact" or step.is_aside:
                link = "link.also"
            else:
                link = f"link.first.{argument.opening}" if opens and argument.start else next(links)
            is_first = link.startswith("link.first")
            said = citing((voice.clause if is_first else voice.continuing)(step.found, before), step)
            text, before = voice(link, text=text, next=said) if link else said, step.found
        if not argument.finding:
            return text
        name = "link.finally_of" if (kind := self._kind) else "link.finally"
        return voice(name, text=text, kind=kind, next=voice.clause(argument.finding))

    def excuse_after(self, reason: str) -> str:
        """For a reason that uses several rules, and has had no room to say why some may be turned round."""
        steps = [step for step in self.argument.steps if step.kind != "fact"]
        turned = [step.source for step in steps if step.found and _is_backwards(step)]
        if not (turned and steps[1:]) or any(self.chain(excusing=one)[1:] in reason for one in (1, _ALL)):
            return ""
        return self.voice.citing("rule.used_turned", turned)

    @property
    def _kind(self) -> str:
        """The noun for the person whom the argument starts from, if there is one."""
        speller, start = self.voice.speller, self.argument.start
        facts = (one for one in (conjuncts(start) if start else ()) if isinstance(one, Atom))
        nouns = (has for one in facts if is_noun(has := Has(speller.cast.words[one.predicate])))
        return next((speller.grammar.tag(one, ANYONE) for one in nouns), "")

    def clash(self, *, quoting: bool = True) -> str:
        if not self.argument.ends_in_a_clash:
            return ""
        source = self.argument.steps[-1].source
        if quoting:
            said = self.voice.speller.clause(affirmed(source.formula))
            return self.voice("clash.says", number=source.label, text=said)
        return self.voice("clash.against", number=source.label)

    def picture(self) -> Chain | Arrows:
        """One chain, or a row for each branch: an arrow starts only from what its step rests on."""
        voice, argument = self.voice, self.argument
        known, rows = list(filter(None, [argument.start])), list[list[Term]]()
        for step in argument.steps:
            name = "arrow.turned" if step.kind == "turned" and self.has_turned else "arrow.plain"
            label = voice(name, number=step.source.label)
            basis = [one for one in known if _touches(one, step)] or known[-1:] * (step.kind != "fact")
            if basis and (basis != known[-1:] or not rows):
                parts = list(dict.fromkeys(part for one in basis for part in conjuncts(one)))
                is_one_clause = SOMEONE in constants(whole := both(*parts)) or voice.speller.plan(whole)
                rows.append(
                    [Term(voice.clause(whole) if is_one_clause else "; ".join(map(voice.clause, parts)))]
                )
            said = (
                voice.clause(step.found, basis[-1] if basis else None)
                if step.found
                else voice("arrow.impossible")
            )
            if basis:
                rows[-1].append(Term(said, label))
            else:
                rows.append([Term(said, note=label)])
            known += filter(None, [step.found])
        rows = [row for row in rows if row[1:]] or rows or [[Term(voice.clause(one)) for one in known]]
        title = voice(f"arrow.title.{argument.opening}")
        if rows[1:]:
            return Arrows(title, tuple(map(tuple, rows)))
        return Chain(
            title, tuple(rows[0]), Verdict(False, voice("arrow.clash")) if argument.ends_in_a_clash else None
        )

    def _start(self, cited: bool) -> str:
        voice, argument = self.voice, self.argument
        if argument.start is None:
            return ""
        text = self._one_of_a_group or voice(f"start.{argument.opening}", text=voice.clause(argument.start))
        return voice.cited(text, argument.witness) if cited and argument.witness else text

    @property
    def _one_of_a_group(self) -> str:
        """ "There is a coach who sings", and not "someone who is a coach and sings"."""
        speller, start = self.voice.speller, self.argument.start
        if start is None or self.argument.opening != "someone" or speller.grammar.manner.is_loose:
            return ""
        plan = speller.plan(Exists("x0", rename(start, {SOMEONE: "x0"})))
        if isinstance(plan, Quantified) and is_noun(plan.subject):
            return speller.grammar.clause(replace(plan, style="there-is"))
        return ""

    def _cited_at_once(self) -> str:
        used = [step.source for step in self.argument.steps if step.found]
        return self.voice.cited(self.chain(cited=False), *used) if used else self.chain()

    def _in_short(self) -> str:
        voice, argument = self.voice, self.argument
        found: list[Formula] = [step.found for step in argument.steps if step.found]
        used = [step.source for step in argument.steps if step.found]
        if self.supposing and found and argument.opening == "if":
            return voice.cited(
                voice("supposing.briefly", how=self.supposing, text=voice.facts(*found)), *used
            )
        if len(found) < 2 or self.supposing:
            return self._cited_at_once()
        opening = self._start(False) or voice.clause(found[0])
        link = "so" if argument.opening == "known" else f"first.{argument.opening}"
        return voice.cited(voice(f"link.{link}", text=opening, next=voice.clause(found[-1])), *used)

    def _on_one_rule(self, rule: Step, closings: Sequence[str]) -> Iterator[str]:
        """With room to spare, the rule itself is said, since the whole matter lies in it."""
        voice, source, formula = self.voice, rule.source, rule.given[0].formula
        is_veiled = source.phrasing != "plain" or isinstance(source.formula, Not)
        if rule.found is None or not (is_veiled or rule.kind == "turned"):
            return
        said = voice.rule(affirmed(source.formula))
        opening = voice.sentence(
            voice("rule.means" if is_veiled else "rule.says", number=source.label, text=said)
        )
        start, closing = self.argument.start, closings[-1]
        if start and formula == Implies(start, rule.found):
            yield from (f"{opening} {voice.sentence(one)}" for one in closings)
        elif (
            isinstance(formula, Implies)
            and formula.condition == start
            and isinstance(formula.consequence, And)
        ):
            yield f"{opening} {voice('rule.each_part', ending=closing)}"
        elif (
            rule.kind == "turned" and self.argument.opening == "anyone" and keeps_groups_apart(source.formula)
        ):
            yield voice("rule.apart", number=source.label, text=self.chain(cited=False), ending=closing)
        chain = self.chain(cited=False)
        chain = voice("rule.or_else", text=chain) if rule.kind == "turned" else chain
        yield f"{opening} {voice.sentence(voice.in_turn((chain, closing)))}"
        if rule.kind == "turned" and start and isinstance(formula, Implies):
            if isinstance(formula.consequence, And) and not isinstance(start, Or):
                yield f"{opening} {voice('rule.turned_part', ending=closing)}"
            if affirmed(start) == negated(formula.consequence) and rule.found == negated(formula.condition):
                yield f"{opening} {voice(_why_it_turns(formula), ending=closing)}"
            turning = voice("rule.turning", number=source.label)
            yield f"{turning} {voice.sentence(voice.in_turn((self.chain(cited=False), closing)))}"


def _is_either_of_two(formula: Formula) -> bool:
    return isinstance(formula, Or) and len(formula.parts) == 2


def _why_it_turns(rule: Implies) -> str:
    """In terms of conditions and alternatives, since the sentence may show no "and" or "or"."""
    match [type(part) if isinstance(part, And | Or) else None for part in children(rule)]:
        case [None, None]:
            return "rule.turned"
        case [kind, None]:
            return "rule.turned_all" if kind is And else "rule.turned_any"
        case [None, kind]:
            return "rule.turned_part" if kind is And else "rule.turned_none"
    return "rule.turned_swapping"


def _is_backwards(step: Step) -> bool:
    """Not of "no A is B", which reads the same from either side."""
    return step.kind == "turned" and not keeps_groups_apart(step.source.formula)


def _touches(finding: Formula, step: Step) -> bool:
    return not set(atoms(finding)).isdisjoint(atoms(*(one.formula for one in step.given)))
