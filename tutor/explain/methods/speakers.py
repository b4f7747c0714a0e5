"""An argument about truth-tellers and liars, in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from tutor.explain.methods.arguing import Argument
from tutor.explain.methods.following import Step, Steps
from tutor.explain.methods.voice import Voice
from tutor.logic.formula import Atom, Formula, Iff, atoms
from tutor.logic.idioms import affirmed, conjuncts, negated, peel
from tutor.logic.shape import unordered
from tutor.model.feedback import Stage
from tutor.model.value_pictures import Chain, Term, Verdict
from tutor.wording.lexicon import TRUTHFUL

_EASILY_RESTATED = 3  # people in what someone says


@dataclass(frozen=True)
class SpeakerTeller:
    """`brief` gives each finding with whose words it comes from, and not how."""

    voice: Voice
    argument: Argument

    def reasons(self, ending: str) -> Iterator[str]:
        voice, steps, sentence = self.voice, self.argument.steps, self.voice.sentence
        for brief in (False, True):
            clauses = self._clauses(steps, brief)
            if self.argument.start and len(clauses) == 1 and steps[-1].found is None:
                clauses.insert(0, voice("suppose.if", text=voice.facts(self.argument.start)))
            elif self.argument.start:
                clauses[0] = self._supposing(clauses[0])
            *first, last = clauses
            closing = (
                f"{last}: {ending}"
                if steps[-1].found is None or steps[-1].kind == "either"
                else voice("then_so", text=last, so=ending)
            )
            yield " ".join(map(sentence, filter(None, ("; ".join(first), closing))))
        if self.argument.ends_in_a_clash and self.argument.start:
            supposed = voice.facts(self.argument.start)
            clashing = set(atoms(steps[-1].given[0].formula))
            facts = [part for step in steps if step.found for part in conjuncts(step.found)]
            for link in ("leads_to", "leads_briefly"):
                reached = [one for one in facts if clashing.intersection(atoms(one))]
                if reached:
                    text = voice(f"speech.{link}", text=supposed, found=voice.facts(*reached))
                    yield f"{sentence(text)} {sentence(f'{self._clause(steps[-1], False)}: {ending}')}"
            yield f"{sentence(voice('suppose.if', text=supposed))} {voice('speech.dead_end', ending=ending)}"
            return
        for brief in (False, True):
            begun = self._clauses(steps, brief)[0]
            begun = self._supposing(begun) if self.argument.start else begun
            later = [step.found for step in steps[1:] if step.found and _is_plain(step.found)]
            for some in (later, later[-1:]) if later else ():
                name = "speech.from_there" if some[-1] == steps[-1].found else "speech.from_there_by_cases"
                rest = voice(name, text=voice.facts(*some), so=ending)
                yield f"{sentence(begun)} {sentence(rest)}"
        found = [step.found for step in steps if step.found]
        yield sentence(voice("speech.all_tried", text=voice.facts(*found[-2:]), so=ending))

    def stages(self, brief: bool) -> list[Stage]:
        voice, steps, stages = self.voice, self.argument.steps, list[Stage]()
        if start := self.argument.start:
            stages.append(
                Stage(voice.sentence(voice("suppose.if", text=voice.facts(start))), self.picture(0))
            )
        done = 0
        for group in _grouped(steps):
            done += len(group)
            text = self._told(group, brief)
            stages.append(Stage(voice.sentence(text), self.picture(done)))
        return stages

    def picture(self, steps: int | None = None) -> Chain:
        voice, start = self.voice, self.argument.start
        terms, verdict = [Term(voice.facts(start))] if start else [], None
        for step in self.argument.steps[:steps]:
            text, label = (
                voice.facts(step.found) if step.found else voice("arrow.impossible"),
                self._by(step),
            )
            terms.append(Term(text, label) if terms else Term(text, note=label))
            verdict = None if step.found else Verdict(False, voice("arrow.clash"))
        return Chain(voice(f"arrow.title.{self.argument.opening}"), tuple(terms), verdict)

    def _supposing(self, first: str) -> str:
        assert self.argument.start
        opens_with_if = self.argument.steps[0].kind in ("self", "either", "tried")
        return self.voice(
            "speech.suppose_first" if opens_with_if else "speech.suppose",
            text=self.voice.facts(self.argument.start),
            next=first,
        )

    def _clauses(self, steps: Steps, brief: bool) -> list[str]:
        return [self._told(group, brief) for group in _grouped(steps)]

    def _told(self, group: Steps, brief: bool) -> str:
        text = self._together(group) if len(group) > 1 else self._clause(group[0], brief)
        also = [one for step in group for one in step.also]
        return self.voice("speech.also", text=text, also=self.voice.facts(*also)) if also else text

    def _together(self, steps: Steps) -> str:
        found = self.voice.facts(*(step.found for step in steps if step.found))
        return self.voice(
            f"speech.judged_all.{_word(steps[0].true)}", names=self._speakers(*steps), found=found
        )

    def _clause(self, step: Step, brief: bool) -> str:
        voice = self.voice
        if step.kind == "tried" and step.found:
            *inner, clash = self._clauses(step.inner, brief)
            name = "speech.tried" if inner else "speech.tried_at_once"
            supposed, found = voice.clause(negated(step.found)), voice.clause(step.found)
            return voice(name, text=supposed, steps="; ".join(inner), clash=clash, found=found)
        if not step.given[0].speech:
            if step.found and (brief or step.kind != "forced"):
                return voice.cited(voice.facts(step.found), step.source)
            if step.found:
                said = voice.cited(voice.clause(affirmed(step.source.formula)), step.source)
                return voice("speech.given", text=said, found=voice.facts(step.found))
            if brief:
                return voice("clash.against", number=step.source.label)
            return voice(
                "clash.says", number=step.source.label, text=voice.clause(affirmed(step.source.formula))
            )
        name, nature = self._speakers(step), atoms(step.given[0].formula)[0]
        truthful, lying = (voice.clause(one, one) for one in (nature, negated(nature)))
        if step.found is None:
            kind = _word(step.true) if step.kind == "trusted" else "either"
            return voice(f"speech.clash.{kind}", name=name)
        if step.kind == "either" and (link := step.given[0].link):
            paired = Step("paired", step.given, link, isinstance(link, Iff))
            text = self._clause(paired, brief)
            is_all = unordered(link) == unordered(step.found)
            return text if is_all else voice("speech.also", text=text, also=voice.facts(step.found))
        if step.kind == "either" and len(atoms(step.given[0].formula)) == 2 and _is_a_nature(step.found):
            kind = "alike" if isinstance(step.found, Atom) else "unlike"
            other = voice.names(atoms(step.found)[0].terms)
            return voice(f"speech.{kind}", name=name, other=other, found=voice.clause(step.found, step.found))
        speech = step.given[0].speech
        meant = speech and (affirmed(speech.right) if step.true else negated(speech.right))
        is_short = meant and len(atoms(meant)) <= _EASILY_RESTATED
        if (
            step.kind == "trusted"
            and meant
            and is_short
            and not set(conjuncts(step.found)) <= set(conjuncts(meant))
        ):
            spelt = f"speech.means.{_word(step.true)}"  # the words alone do not say it
            return voice(spelt, name=name, meant=voice.facts(meant), found=voice.facts(step.found))
        if brief and step.kind == "paired":
            other = voice.names(atoms(step.found)[-1].terms)
            return voice(
                f"speech.brief.paired.{_word(step.true)}",
                name=name,
                other=other,
                text=voice.facts(step.found),
            )
        if brief and step.kind in ("trusted", "judged"):
            return voice(
                f"speech.brief.{step.kind}.{_word(step.true)}", text=voice.facts(step.found), name=name
            )
        if step.branches:
            if_true, if_false = map(voice.facts, step.branches)
            cases = {"if_true": if_true, "if_false": if_false, "truthful": truthful, "lying": lying}
            return voice("speech.branches", name=name, found=voice.facts(step.found), **cases)
        is_own = step.kind in ("judged", "self")
        found = voice.clause(step.found, step.found) if is_own else voice.facts(step.found)
        other = voice.names(atoms(step.found)[-1].terms) if step.kind == "paired" else ""
        return voice(
            f"speech.{step.kind}.{_word(step.true)}",
            name=name,
            found=found,
            other=other,
            truthful=truthful,
            lying=lying,
        )

    def _by(self, step: Step) -> str:
        if step.kind == "tried":
            return self.voice("arrow.tried")
        if step.given[0].speech:
            return self.voice("arrow.speech", count=len(step.given), names=self._speakers(step))
        return self.voice("arrow.plain", number=step.source.label)

    def _speakers(self, *steps: Step) -> str:
        return self.voice.names([atoms(one.formula)[0].terms[0] for step in steps for one in step.given])


def _grouped(steps: Steps) -> Iterator[Steps]:
    """Words that turn out true, or false, one after another are told together."""
    for alike, group in groupby(steps, lambda step: step.kind == "judged" and (step.true,)):
        run = tuple(group)
        yield from [run] if alike else ((step,) for step in run)


def _is_a_nature(finding: Formula) -> bool:
    fact = peel(finding)[1]
    return isinstance(fact, Atom) and fact.predicate == TRUTHFUL


def _is_plain(finding: Formula) -> bool:
    return all(isinstance(peel(part)[1], Atom) for part in conjuncts(finding))


def _word(true: bool | None) -> str:
    return {True: "true", False: "false", None: "open"}[true]
