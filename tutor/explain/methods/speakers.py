"""An argument about truth-tellers and liars, in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.explain.methods.arguing import Argument
from tutor.explain.methods.following import Step, Steps
from tutor.explain.methods.grounds import (
    enough_for,
    grounds_for,
    is_a_nature,
    is_about_several,
    meant_by,
    natures_before,
    natures_in,
    neither,
)
from tutor.explain.methods.voice import Voice
from tutor.logic.formula import Atom, Formula, Iff, Implies, Xor, atoms
from tutor.logic.idioms import affirmed, conjuncts, negated, peel
from tutor.logic.shape import unordered
from tutor.model.feedback import Stage
from tutor.model.value_pictures import Arrows, Chain, Term, Verdict
from tutor.wording.plan import Count

_EASILY_RESTATED = 3  # people in what someone says
_COUNTED = ("exactly", "at-least", "at-most")


@dataclass(frozen=True)
class SpeakerTeller:
    """In full, each step quotes the words that it rests on. `brief` only says whose they are."""

    voice: Voice
    argument: Argument
    grounded: bool = False  # whether a step in full recalls the findings that it rests on

    def reasons(self, ending: str, opening: str = "") -> Iterator[str]:
        """`opening` says what a supposition is for."""
        voice, steps, sentence = self.voice, self.argument.steps, self.voice.sentence
        groups = list(_grouped(steps))

        def whole(clauses: list[str]) -> str:
            *first, last = self._supposing(clauses, opening)
            return " ".join(map(sentence, filter(None, (voice.in_turn(first), voice.hence(last, ending)))))

        yield whole(full := self._clauses(steps, False, self.argument.start))
        short = self._clauses(steps, True, self.argument.start)
        if len(groups[-1]) == 1:  # the last step decides, so it keeps its quotation longest
            yield whole([*short[:-1], full[-1]])
        yield whole(short)
        # Too long for a reason: how it begins, and what it then reaches, with whose words give each.
        clauses = self._supposing(short, opening)
        for told in range(len(groups) - 1, 0, -1):
            later = [step for group in groups[told:] for step in group]
            found = [self.in_short(step, step.found) for step in later if step.found]
            rest = self._onwards(later[0], voice.one_by_one(found)) if found else ""
            clash = self._clause(steps[-1], brief=True) if self.argument.ends_in_a_clash else ""
            closing = voice.in_turn((rest, clash))
            yield f"{sentence(voice.in_turn(clauses[:told]))} {sentence(voice.hence(closing, ending))}"
        if self.argument.start and self.argument.ends_in_a_clash:
            found = [self.in_short(step, step.found) for step in steps if step.found]
            supposed = voice(
                "speech.suppose", text=voice.facts(self.argument.start), next=voice.in_turn(found)
            )
            for brief in (False, True):
                yield f"{sentence(supposed)} {sentence(voice.hence(self._clause(steps[-1], brief), ending))}"
        if not self.argument.start and steps[1:] and not self.argument.ends_in_a_clash:
            *first, last = (self.in_short(step, step.found) for step in steps if step.found)
            closing = self._onwards(steps[-1], last)
            yield f"{sentence(voice.one_by_one(first))} {sentence(voice.hence(closing, ending))}"
        yield f"{sentence(clauses[0])} {voice('speech.as_drawn', ending=ending)}"
        yield voice("speech.as_drawn", ending=ending)

    def _onwards(self, step: Step, text: str) -> str:
        """That one speaker backs or accuses another is read off the text, and follows from nothing."""
        is_read = step.kind in ("either", "paired") and step.given[0].link
        return self.voice("speech.besides" if is_read else "speech.onwards", text=text)

    def skips_a_step(self, reason: str) -> bool:
        """Whether the reason only asserts what takes a trial, or words about several people, to see."""

        def is_skipped(step: Step) -> bool:
            if step.kind in ("tried", "opposed") or is_about_several(step):
                return self._clause(step, brief=False)[1:] not in reason
            if step.kind == "either" and not step.given[0].link and not step.found:
                return True
            is_hard = step.kind == "self" or (step.kind == "either" and not step.given[0].link)
            return is_hard and not any(self._clause(step, brief)[1:] in reason for brief in (False, True))

        return self.voice.points_at_a_picture(reason) or any(map(is_skipped, self.argument.steps))

    def summing_up(self, goal: Formula, ending: str) -> list[str]:
        """Where the goal rests on what several steps have found."""
        found = [step.found for step in self.argument.steps if step.found]
        facts = enough_for(goal, natures_in(found)) if not self.argument.start else []
        if len(facts) < 2 or self.argument.ends_in_a_clash or set(facts) <= set(conjuncts(found[-1])):
            return []
        return [self.voice("speech.summing_up", facts=self.voice.facts(*facts), ending=ending)]

    def where_to_start(self) -> str:
        first = self.argument.steps[0]
        if first.kind in ("self", "either", "paired", "opposed"):
            return self.voice("speech.begin", count=len(first.given), names=self._speakers(first))
        return self.voice("speech.begin_by_trying") if first.kind == "tried" else ""

    def way_in(self, goal: Formula) -> str:
        """For a student who saw nothing certain. Empty where the text gives a fact to start from."""
        voice, first = self.voice, self.argument.steps[0]
        if self.argument.start and isinstance(affirmed(goal), Implies):
            return voice("none.speakers.rule")
        if self.argument.start or first.kind == "tried":
            speaker = next((one for one in self.argument.sources if one.speech), None)
            return (
                voice("none.speakers.try", name=voice.names(atoms(speaker.formula)[0].terms))
                if speaker
                else ""
            )
        return voice("none.speakers.begin", text=text) if (text := self.where_to_start()) else ""

    def stages(self, brief: bool, opening: str = "") -> list[Stage]:
        voice, stages = self.voice, list[Stage]()
        if start := self.argument.start:
            text = f"{opening or voice('suppose.this')}: {voice.facts(start)}"
            stages.append(Stage(voice.sentence(text), self.picture(0)))
        done = 0
        for group in _grouped(self.argument.steps, together=brief):
            done += len(group)
            text, step = voice.sentence(self._told(group, brief)), group[0]
            if self.grounded and step.kind == "either" and not (step.found or step.given[0].link):
                text = " ".join(neither(voice, self.argument, step)) or text
            stages.append(Stage(text, self.picture(done)))
        return stages

    def picture(self, steps: int | None = None) -> Chain | Arrows:
        """One chain, or a row for each: an arrow starts only from what its step rests on."""
        voice, start = self.voice, self.argument.start
        known, verdict = [start] if start else [], None
        rows = [[Term(voice.facts(start))]] if start else []
        for step in self.argument.steps[:steps]:
            text = voice.facts(step.found, *step.also) if step.found else voice("arrow.impossible")
            if step.is_aside or not rows:
                about = set(atoms(*(one.formula for one in step.given)))
                basis = [one for one in known if about & set(atoms(one))]
                rows.append([Term(voice.facts(*basis))] if basis else [])
            rows[-1].append(Term(text, self._by(step)) if rows[-1] else Term(text, note=self._by(step)))
            known += filter(None, (step.found, *step.also))
            verdict = None if step.found else Verdict(False, voice("arrow.clash"))
        title = voice(f"arrow.title.{self.argument.opening}")
        return Arrows(title, tuple(map(tuple, rows))) if rows[1:] else Chain(title, tuple(rows[0]), verdict)

    def _supposing(self, clauses: list[str], opening: str) -> list[str]:
        voice, (first, *_) = self.voice, self.argument.steps
        if not self.argument.start:
            return clauses
        supposed = voice.facts(self.argument.start)
        if first.found is None:
            return [f"{opening or voice('suppose.this')}: {supposed}", *clauses]
        if opening or first.kind in ("self", "either", "tried"):
            return [
                voice.in_turn((f"{opening or voice('suppose.this')}: {supposed}", clauses[0])),
                *clauses[1:],
            ]
        return [voice("speech.suppose", text=supposed, next=clauses[0]), *clauses[1:]]

    def _clauses(self, steps: Steps, brief: bool, before: Formula | None) -> list[str]:
        """To be run together, so a speaker whose nature has just been said is not named again."""
        clauses = []
        for group in _grouped(steps, together=brief):
            step, speech = group[0], group[0].given[0].speech if group[0].given else None
            is_just_said = speech and before and peel(before)[1] == speech.left
            clauses.append(self._told(group, brief, bool(is_just_said) and step.kind == "trusted"))
            before = step.found if step.kind in ("self", "judged") and not (group[1:] or step.also) else None
        return clauses

    def _told(self, group: Steps, brief: bool, own: bool = False) -> str:
        voice = self.voice
        text = self._on_words(group[0], brief, own) if own else self._clause(group[0], brief)
        if len(group) > 1:
            found = voice.facts(*(step.found for step in group if step.found))
            text = voice(
                f"speech.judged_all.{_word(group[0].true)}", names=self._speakers(*group), found=found
            )
        also = [one for step in group for one in step.also]
        return voice("speech.also", text=text, also=voice.facts(*also)) if also else text

    def _clause(self, step: Step, brief: bool) -> str:
        voice = self.voice
        if step.kind == "tried" and step.found:
            *inner, clash = self._clauses(step.inner, brief, negated(step.found))
            name = "speech.tried" if inner else "speech.tried_at_once"
            supposed, found = voice.clause(negated(step.found)), voice.clause(step.found)
            return voice(name, text=supposed, steps=voice.in_turn(inner), clash=clash, found=found)
        if step.given[0].speech:
            return self._on_words(step, brief)
        said = voice.clause(affirmed(step.source.formula))
        if brief and (count := self._count(step.source.formula)):
            if step.found is None:
                return voice("speech.count.clash", text=voice.cited(count, step.source))
            return voice(
                "speech.count.so", text=voice.cited(count, step.source), found=voice.facts(step.found)
            )
        if step.found is None:
            return voice("clash.against" if brief else "clash.says", number=step.source.label, text=said)
        if brief or step.kind != "forced":
            return voice.cited(voice.facts(step.found), step.source)
        name = "speech.place_taken" if step.leans else "speech.given"
        return voice(name, text=voice.cited(said, step.source), found=voice.facts(step.found))

    def _count(self, formula: Formula) -> str:
        """How many tell the truth, or lie, without their names; or nothing if it says something else."""
        plan, is_of_natures = self.voice.speller.plan(affirmed(formula)), is_a_nature(atoms(formula)[0])
        if not (is_of_natures and isinstance(plan, Count) and plan.everyone and plan.quantity in _COUNTED):
            return ""
        kind = self.voice(f"speech.count.kind.{_word(plan.has.positive)}", count=plan.number)
        number = self.voice.speller.grammar.number(plan.number)
        return self.voice(f"speech.count.{plan.quantity}", count=plan.number, number=number, kind=kind)

    def _on_words(self, step: Step, brief: bool, own: bool = False) -> str:
        voice, speech = self.voice, step.given[0].speech
        assert speech
        nature, side = atoms(speech)[0], _word(step.true)
        values = voice.pronouns(nature.terms[0])
        values |= {
            "name": self._speakers(step),
            "words": "" if brief else f" ({step.source.speech})",
            "when": "" if brief else voice("speech.when", words=step.source.speech, **values),
            "truthful": voice.clause(nature, nature),
            "lying": voice.clause(negated(nature), nature),
        }
        if step.found is None and step.kind == "either" and (link := step.given[0].link):
            paired = Step("paired", step.given, link, isinstance(link, Iff))
            name = "speech.clash.link" if brief else f"speech.clash.link.{_word(paired.true)}"
            other = voice.names(atoms(link)[-1].terms)
            return voice(name, text=self._clause(paired, brief=True), other=other, **values)
        is_grounded = self.grounded and not brief
        grounds = voice.facts(*its) if is_grounded and (its := grounds_for(self.argument, step)) else ""
        if step.found is None and grounds:
            return voice(f"speech.clash_given.{side}", facts=grounds, **values)
        if step.kind == "opposed" and not brief:
            return self._opposed(step)
        if step.found is None:
            return voice(f"speech.clash.{side if step.kind == 'trusted' else 'either'}", **values)
        is_own = step.kind in ("judged", "self")
        values["found"] = voice.clause(step.found, step.found) if is_own else voice.facts(step.found)
        if step.kind == "either":
            return self._either_way(step, step.found, brief, values)
        if step.kind == "paired":
            name = f"speech.{'brief.' * brief}paired.{side}"
            text = voice(name, other=voice.names(atoms(step.found)[-1].terms), **values)
            is_left_open = not (brief or step.true) and step in self.argument.steps
            return voice("speech.also_either_way", text=text, also=values["found"]) if is_left_open else text
        if step.kind == "judged" and (pair := grounds or self._pair_behind(step)):
            return voice(f"speech.judged_by_pair.{side}", pair=pair, **values)
        if _owns_to_lying(step):
            return voice("speech.self.liar", **values)
        meant, known = meant_by(step), natures_before(self.argument, step)
        is_own_trial = step.kind == "self" and not brief
        if is_own_trial and (facts := enough_for(meant, [*known, negated(step.found)]))[1:]:
            return voice(f"speech.self_given.{side}", facts=voice.facts(*facts), **values)
        is_not_said = _is_inferred(step) and voice.facts(meant) != values["found"]
        if step.kind == "trusted" and is_not_said and len(atoms(meant)) <= _EASILY_RESTATED:
            used = [one for one in known if atoms(one)[0] in atoms(meant)]
            if used and not brief:
                said = voice.facts(meant).removesuffix(voice("inclusive"))
                return voice(f"speech.means_given.{side}", meant=said, facts=voice.facts(*used), **values)
            name = f"speech.{'means' if not brief else 'own_only_so' if own else 'only_so'}.{side}"
            return voice(name, meant=voice.facts(meant), **values)
        others = [one for one in known if atoms(one)[0] in atoms(meant) and atoms(one)[0] != nature]
        if step.kind == "trusted" and is_not_said and is_grounded and others:
            return voice(f"speech.trusted_given.{side}", facts=voice.facts(*others), **values)
        return voice(f"speech.{'own' if own else step.kind}.{side}", **values)

    def _opposed(self, step: Step) -> str:
        one, other = (self.voice.names(atoms(its.formula)[0].terms) for its in step.given)
        first, second = (self.voice.clause(affirmed(its.speech.right)) for its in step.given if its.speech)
        return self.voice("speech.opposed.said", one=one, other=other, first=first, second=second)

    def _pair_behind(self, step: Step) -> str:
        """Where words about two people are settled only by their being alike, or opposite."""
        about, steps = set(atoms(step.given[0].formula)), self.argument.steps
        earlier = [one.found for one in steps[: steps.index(step)] if one.found] if step in steps else []
        for found in reversed(earlier):
            if (
                isinstance(found, Iff | Xor)
                and set(atoms(found)) <= about
                and all(map(is_a_nature, atoms(found)))
            ):
                names = self.voice.names([one.terms[0] for one in atoms(found)])
                pair = self.voice(f"speech.pair.{_word(isinstance(found, Iff))}", names=names)
                needed = enough_for(meant_by(step), [*natures_before(self.argument, step), found])
                others = [self.voice.facts(one) for one in needed if one != found]
                return self.voice.listed([*others, pair]) if step.leans else ""
        return ""

    def _either_way(self, step: Step, found: Formula, brief: bool, values: dict[str, str]) -> str:
        voice = self.voice
        if link := step.given[0].link:
            text = self._clause(Step("paired", step.given, link, isinstance(link, Iff)), brief)
            is_all = unordered(link) == unordered(found) and (brief or isinstance(link, Iff))
            name = "speech.also" if brief or isinstance(link, Iff) else "speech.also_either_way"
            return text if is_all else voice(name, text=text, also=voice.facts(found))
        if len(atoms(step.given[0].formula)) == 2 and is_a_nature(found):
            name = "speech.alike" if isinstance(found, Atom) else "speech.unlike"
            other = voice.names(atoms(found)[0].terms)
            return voice(name, **values | {"other": other, "found": voice.clause(found, found)})
        if step.branches:
            if_true, if_false = map(voice.facts, step.branches)
            return voice("speech.branches", if_true=if_true, if_false=if_false, **values)
        return voice("speech.either.open", **values)

    def in_short(self, step: Step, found: Formula) -> str:
        text = self.voice.facts(found)
        if not (step.given and step.given[0].speech):
            count = self._count(step.source.formula) if step.given else ""
            return self.voice("speech.by", text=text, source=count or self._by(step))
        if step.kind in ("either", "paired") and (link := step.given[0].link):
            if unordered(link) == unordered(found):
                return self._clause(step, brief=True)
            name, other = (self.voice.names(one.terms) for one in (atoms(link.left)[0], atoms(link.right)[0]))
            return self.voice(
                f"speech.short.linked.{_word(isinstance(link, Iff))}", text=text, name=name, other=other
            )
        how = f"{step.kind}.{_word(step.true)}" if step.kind in ("trusted", "judged", "self") else "cases"
        if _owns_to_lying(step):
            how = "self.liar"
        elif step.kind == "trusted" and _is_inferred(step):
            how = f"or_else.{_word(step.true)}"
        also = step.also
        if (
            step.kind == "judged"
            and also
            and all(isinstance(one, type(found)) and is_a_nature(one) for one in also)
        ):
            how, text, also = f"judged_with.{_word(step.true)}", self.voice.facts(found, *also), ()
        pronouns = self.voice.pronouns(atoms(step.given[0].formula)[0].terms[0])
        text = self.voice(f"speech.short.{how}", text=text, name=self._speakers(step), **pronouns)
        return self.voice("speech.short.with", text=text, also=self.voice.facts(*also)) if also else text

    def _by(self, step: Step) -> str:
        if step.kind == "tried":
            return self.voice("arrow.tried")
        if step.given[0].speech:
            return self.voice("arrow.speech", count=len(step.given), names=self._speakers(step))
        return self.voice("arrow.plain", number=step.source.label)

    def _speakers(self, *steps: Step) -> str:
        return self.voice.names([atoms(one.formula)[0].terms[0] for step in steps for one in step.given])


def _grouped(steps: Steps, *, together: bool = True) -> Iterator[Steps]:
    """Words that turn out true, or false, one after another can be told together."""
    run: list[Step] = []
    for step in steps:
        if run and not (together and _goes_with(step, run)):
            yield tuple(run)
            run = []
        run.append(step)
    if run:
        yield tuple(run)


def _goes_with(step: Step, run: list[Step]) -> bool:
    """Not if its words are settled by what the run has only just found."""
    if not all(one.kind == "judged" and one.true == step.true for one in (*run, step)):
        return False
    found = atoms(*(fact for one in run for fact in (one.found, *one.also) if fact))
    return set(found).isdisjoint(atoms(meant_by(step)))


def _is_inferred(step: Step) -> bool:
    """What it finds is more than the words say, or deny."""
    return step.found is not None and not set(conjuncts(step.found)) <= set(conjuncts(meant_by(step)))


def _owns_to_lying(step: Step) -> bool:
    speech = step.given[0].speech
    return (
        step.kind == "self"
        and speech is not None
        and negated(speech.left) in conjuncts(affirmed(speech.right))
    )


def _word(true: bool | None) -> str:
    return {True: "true", False: "false", None: "open"}[true]
