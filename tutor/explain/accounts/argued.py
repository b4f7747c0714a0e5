"""An option that the sentences force, or rule out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice, product

from tutor.explain.accounts.account import Account, Desk
from tutor.explain.accounts.upshot import Upshot
from tutor.explain.exercise import Worded
from tutor.explain.methods import arrows
from tutor.explain.methods.arguing import Arguer, Argument, Split
from tutor.explain.methods.chains import ChainTeller
from tutor.explain.methods.line_up import LineUp
from tutor.explain.methods.speakers import SpeakerTeller
from tutor.explain.misreadings import as_rule, contraposed, keeps_groups_apart
from tutor.logic.formula import And, Atom, Exists, ForAll, Formula, Iff, Implies, Not, Or, atoms, constants
from tutor.logic.idioms import affirmed, conjuncts, has_relations, negated
from tutor.model.brevity import fitting_reason, is_a_reason
from tutor.model.feedback import Pictures, Stage
from tutor.model.value_pictures import Arrows, Chain
from tutor.wording.plan import Unwordable

_MOST_STEPS, _MOST_IN_A_REASON = 6, 3  # about speakers: for the key, and for any other option


@dataclass(frozen=True)
class Argued:
    desk: Desk
    claim: Worded
    needed: Sequence[Worded]  # the premises that the solver cannot do without

    @cached_property
    def _upshot(self) -> Upshot:
        return Upshot(self.desk, self.claim, self.needed)

    def account(self) -> Account:
        account = self._by_a_method() or self._cited()
        sources = account.sources or self.needed
        side = "certain" if self._upshot.verdict in ("certain", "completes") else "false"
        brief = self.desk.voice.citing(f"brief.{side}" if sources else f"brief.{side}.anyway", sources)
        return replace(
            account, brief=account.brief or brief, citation=account.citation or brief, sources=sources
        )

    def _by_a_method(self) -> Account | None:
        desk, exercise = self.desk, self.desk.exercise
        if denied := self._denied_by_name():
            return denied
        if desk.line_up and desk.line_up.path(self.claim.formula):
            return self._in_line(desk.line_up)
        arguer = Arguer(
            exercise, (*exercise.premises, *([self.claim] if self._upshot.verdict == "completes" else []))
        )
        with suppress(Unwordable):
            if split := arguer.split(self._upshot.goal):
                return self._in_two_cases(split)
            if halved := self._by_one_half(arguer):
                return halved
            if argument := arguer.prove(self._upshot.goal, self._upshot.hidden()):
                made = self._of_speakers(argument) if arguer.has_speakers else self._of_rules(argument)
                return replace(made, sources=argument.sources)
        return None

    def _by_one_half(self, arguer: Arguer) -> Account | None:
        """Refuting both halves of an "or" may spell out the key, so one is left to the student."""
        voice, claim, said = self.desk.voice, self.claim, affirmed(self.claim.formula)
        keys = [one for one in self._upshot.hidden() if isinstance(one, And)]
        if arguer.has_speakers or not (keys and self._upshot.verdict == "false" and isinstance(said, Or)):
            return None
        whole = arguer.prove(self._upshot.goal)
        if len(said.parts) != 2 or not (whole and whole.states(keys)):
            return None
        halves = [way for one in said.parts if (way := arguer.prove(Not(one), [negated(one)]))]
        tried = [way for way in halves if way.ends_in_a_clash and way.steps[1:]]
        if len(halves) != 2 or not tried:
            return None
        shown = min(tried, key=lambda way: way.cost)
        left = next(way for way in halves if way is not shown)
        teller = ChainTeller(voice, shown, voice("suppose.half", label=claim.label))
        rest = voice.citing("other_half", left.sources)
        reasons = (
            f"{voice.sentence(voice.in_turn((teller.chain(excusing=excusing), clash)))} {rest}"
            for excusing, clash in product((1, 0), (teller.clash(), teller.clash(quoting=False)))
        )
        reason, picture = fitting_reason(reasons, voice.plain), self._in_words(teller.picture())
        if not is_a_reason(reason, voice.plain):
            return None
        return replace(self._of_rules(whole), reason=reason, picture=picture, sources=whole.sources)

    def _denied_by_name(self) -> Account | None:
        """Where a sentence denies this very option, there is no need to say what it leaves."""
        voice, entails, claim = self.desk.voice, self.desk.evidence.entails, self.claim
        match self.needed:
            case [Worded(formula=Not(ForAll() | Exists() as denied)) as one] if (
                self._upshot.verdict == "false"
            ):
                is_no = isinstance(denied, Exists)  # "nobody is" does not read as a denial
                if not is_no and entails(denied, claim.formula) and entails(claim.formula, denied):
                    reason = voice("denied_by_name", number=one.label, label=claim.label)
                    return Account(reason, None, lambda: iter([[Stage(reason)]]))
        return None

    def _what_is_missing(self, argument: Argument) -> list[Stage]:
        """How the premise to add is found: it is the step that the text does not take."""
        if self._upshot.verdict != "completes":
            return []
        voice, before = self.desk.voice, argument.start
        for step in argument.steps:
            if step.source == self.claim and before and step.found and not argument.ends_in_a_clash:
                start, end = (voice.quoted(voice.clause(one)) for one in (before, step.found))
                return [Stage(voice("missing.link", start=start, end=end, label=self.claim.label))]
            before = step.found
        return [Stage(voice("missing.try", label=self.claim.label))]

    def _in_line(self, line_up: LineUp) -> Account:
        voice, path = self.desk.voice, line_up.path(self.claim.formula)
        described = voice("line.in_words", names=", ".join(voice.names([one]) for one in path))
        picture = Pictures((line_up.picture([path], (path[0], path[-1])),), (described,))
        stages = [*line_up.stages(), Stage(voice.sentence(line_up.read(path, self._upshot.ending())))]
        reason = fitting_reason(
            line_up.reasons(self.claim.formula, self._upshot.ending(), self._upshot.hidden()), voice.plain
        )
        sources, found = line_up.sources(self.claim.formula), Atom(line_up.relation, (path[0], path[-1]))
        name = f"brief.in_line.{str(self._upshot.verdict == 'certain').lower()}"
        brief = voice.citing(name, sources, text=voice.clause(found))
        return Account(reason, picture, lambda: iter([stages]), brief, sources)

    def _of_speakers(self, argument: Argument) -> Account:
        voice, teller = self.desk.voice, SpeakerTeller(self.desk.voice, argument)
        grounded = replace(teller, grounded=True)
        ending = self._upshot.closings(argument)[0] if argument.ends_in_a_clash else self._upshot.ending()
        closing = Stage(voice.sentence(voice("so", text=ending) if "," not in ending else ending))
        closings = [*map(Stage, teller.summing_up(self._upshot.goal, ending)), closing]
        opening = self._supposition(argument)
        method = [Stage(opener)] if not argument.start and (opener := teller.where_to_start()) else []

        def solutions() -> Iterator[list[Stage]]:
            for one, brief in ((grounded, False), (teller, False), (teller, True)):
                stages = one.stages(brief, opening)
                for last, first in product(closings, (method, [])):
                    yield [*first, *stages, last]

        is_key = self.claim in self.desk.fitting
        tells = not (is_key or argument.start or self._upshot.verdict == "certain")
        most = _MOST_STEPS if is_key else _MOST_IN_A_REASON
        if argument.tries_both_natures:  # which fills half a reason, and so does a pairing or a supposition
            is_crowded = argument.start or any(step.kind in ("paired", "opposed") for step in argument.steps)
            most = 2 if is_crowded else (most + 1) // 2
        is_short = argument.length <= most
        announced = opening if argument.ends_in_a_clash else ""
        wordings = chain(islice(grounded.reasons(ending, announced), 1), teller.reasons(ending, announced))
        reason = fitting_reason(wordings, voice.plain)
        is_cut = grounded.skips_a_step(reason)
        last = [Stage(voice("speech.dropped"))] if argument.ends_in_a_clash else closings[:-1]
        return Account(
            reason,
            self._in_words(teller.picture()),
            solutions,
            is_clear=argument.is_plain and is_short and not tells,
            way_in=teller.way_in(self._upshot.goal),
            lead=self._outline(argument) if is_cut else "",
            steps=[one.text for one in (*grounded.stages(False, opening), *last)] if is_cut else (),
        )

    def _outline(self, argument: Argument) -> str:
        """Where an argument about speakers ends, or else what it rests on."""
        voice, ending, last = self.desk.voice, self._upshot.ending(), argument.steps[-1]
        if not argument.ends_in_a_clash:
            return voice.citing("speech.lead", argument.sources, ending=ending)
        supposed = "false" if self._upshot.verdict == "certain" else "true"
        return voice(
            f"speech.lead.{supposed}", label=self.claim.label, number=last.source.label, ending=ending
        )

    def _supposition(self, argument: Argument) -> str:
        """What it has to do with the option."""
        if not argument.start or argument.contraposed:
            return ""
        name = self._upshot.verdict if argument.ends_in_a_clash else "condition"
        return self.desk.voice(f"suppose.{name}", label=self.claim.label)

    def _announcement(self, argument: Argument) -> str:
        """A supposition that no "then" can follow must say where it comes from."""
        if argument.ends_in_a_clash:
            return self._supposition(argument)
        is_cut_off = argument.opening == "if" and argument.steps and argument.steps[0].kind == "fact"
        is_a_part = self._upshot.verdict == "false" and isinstance(affirmed(self.claim.formula), And)
        return self.desk.voice("suppose.half", label=self.claim.label) if is_cut_off and is_a_part else ""

    def _of_rules(self, argument: Argument) -> Account:
        voice, closings = self.desk.voice, self._upshot.closings(argument)
        same = (voice(f"example.{name}", ending=self._upshot.ending()) for name in ("same", "same_mutual"))
        if (witness := argument.witness) and closings[0] in same:
            # The argument has already turned the sentence round, and would only copy the option.
            said = voice.sentence(
                voice("rule.says", number=witness.label, text=voice.clause(affirmed(witness.formula)))
            )
            stages = [Stage(said), Stage(voice.sentence(closings[0]))]
            briefly = f"{said} {stages[1].text}"
            if closings[0] == voice("example.same", ending=self._upshot.ending()):
                text = voice.clause(affirmed(self._upshot.goal))
                stages[1] = Stage(voice("example.same_pair", text=text, ending=self._upshot.ending()))
            reason = fitting_reason([f"{said} {stages[1].text}", briefly], voice.plain)
            return Account(reason, None, lambda: iter([stages]), self._of_one_sentence(argument))
        teller = ChainTeller(voice, argument, self._announcement(argument))
        circles = self.desk.circles(argument.sources)
        circles = circles if circles and circles.suits(argument) and not argument.ends_in_a_clash else None
        picture = Pictures((circles.picture(argument),), circles.described()) if circles else None
        followed = [step.source for step in argument.steps if step.kind != "fact"]
        straight = arrows.arrows_of(voice, [one for one in argument.sources if one in followed])
        turned = [step.source for step in argument.steps if step.kind == "turned"]
        on_paper = replace(teller, has_turned=True)
        told = " ".join(map(voice.sentence, filter(None, (on_paper.chain(), on_paper.clash()))))
        following = Stage(f"{voice('arrows.follow')} {told}" if straight else told, on_paper.picture())
        closing = Stage(voice.sentence(closings[0]))
        # One arrow, and nothing to put into it: following it would only say it again.
        is_one_arrow = (
            len(argument.steps) == len(straight) == 1
            and not argument.by_example
            and not argument.ends_in_a_clash
        )
        rest = [closing] if is_one_arrow and argument.start else [following, closing]

        def solutions() -> Iterator[list[Stage]]:
            if missing := self._what_is_missing(argument):
                yield from ([*missing, *stages] for stages in methods())
                yield [*missing, Stage(voice.sentence(teller.chain()), teller.picture()), closing]
            yield from methods()

        def methods() -> Iterator[list[Stage]]:
            if circles:
                drawn_out = [*circles.drawing(), *circles.placing(argument), closing]
                yield [*map(Stage, voice.meanings(argument.sources)), *drawn_out]
                yield drawn_out
            if has_relations(*(rule.formula for rule in turned)):
                # Turning round a rule about a relation is harder than saying why it applies.
                rule = voice(
                    "rule.says", number=turned[0].label, text=voice.rule(affirmed(turned[0].formula))
                )
                argued = " ".join(map(voice.sentence, filter(None, (teller.chain(), teller.clash()))))
                yield [Stage(voice.sentence(rule)), Stage(argued, teller.picture()), closing]
            round_ = arrows.arrows_of(voice, turned, turned=True)
            for tips, spelt in ((True, True), (True, False), (False, False)):
                written = [
                    *arrows.rewriting(voice, straight, tips=tips),
                    *arrows.alternatives(voice, argument),
                ]
                yield [*written, *arrows.turning(voice, straight, round_, spelt=spelt), *rest]
            advice = [voice("arrows.rewrite", count=len(straight)), *arrows.on_unless(voice, straight)]
            drawn = Stage(" ".join(advice), arrows.drawn(voice, straight))
            yield [drawn, *arrows.turning(voice, straight, round_, spelt=False), following, closing]

        meaning = " ".join(voice.meanings(turned))
        fullest = islice(teller.reasons(closings), len(closings) if meaning else 0)
        nested = (
            circles.from_outside(argument, self._upshot.ending())
            if circles and self._upshot.verdict == "certain"
            else ""
        )
        reason = fitting_reason(
            chain([nested], (f"{meaning} {one}" for one in fullest), teller.reasons(closings)), voice.plain
        )
        brief = self._of_one_sentence(argument)
        is_alone, is_turned = len(argument.sources) == 1, bool(turned) != argument.contraposed
        is_a_contrapositive = bool(brief and is_turned and turned and as_rule(affirmed(self.claim.formula)))
        citation = (
            voice("brief.turned_briefly", number=turned[0].label)
            if is_a_contrapositive and not keeps_groups_apart(turned[0].formula)
            else ""
        )
        takes_a_stride = argument.by_example and has_relations(self._upshot.goal)
        if not (brief or argument.ends_in_a_clash or takes_a_stride):
            name = "part" if self._upshot.reaches_part_of_an_or(argument) else self._upshot.verdict
            name = (
                "turned"
                if name == "certain" and argument.contraposed and as_rule(self._upshot.goal)
                else name
            )
            rule = voice.quoted(voice.rule(contraposed(self._upshot.goal))) if name == "turned" else ""
            brief = voice(f"brief.because.{name}", text=teller.chain(excusing=1), rule=rule)
        is_evident = bool(citation) or (
            is_alone and not (turned or argument.contraposed or argument.ends_in_a_clash)
        )
        picture = picture or self._in_words(teller.picture())
        note = "" if reason == nested else teller.excuse_after(reason)
        return Account(reason, picture, solutions, brief, citation=citation, is_evident=is_evident, note=note)

    def _of_one_sentence(self, argument: Argument) -> str:
        """For a list of all the options, where this one only says a sentence again."""
        voice, (source, *others), claim = self.desk.voice, argument.sources, self.claim.formula
        is_a_half = isinstance(source.formula, Iff) and set(atoms(claim)) == set(atoms(source.formula))
        if is_a_half and isinstance(claim, Implies) and not others and self._upshot.verdict == "certain":
            return voice("brief.both_ways", number=source.label)
        if (
            others
            or self._upshot.verdict != "certain"
            or not self.desk.evidence.entails(claim, source.formula)
        ):
            return ""
        is_turned = any(step.kind == "turned" for step in argument.steps)
        if argument.contraposed and as_rule(affirmed(claim)) and as_rule(affirmed(source.formula)):
            is_turned = not is_turned  # the argument has turned the option round instead
        if is_turned and keeps_groups_apart(source.formula):
            return voice.citing("brief.apart", [source])
        if meant := voice.speller.as_if_then(source):
            name = "brief.veiled_turned" if is_turned else "brief.veiled"
            text = voice(name, number=source.label, text=voice.quoted(meant))
        else:
            text = voice.citing("brief.is_turned" if is_turned else "brief.reworded", [source])
        rule = as_rule(affirmed(source.formula))
        for kind in (And, Or) if is_turned and rule else ():
            if rule and any(isinstance(part, kind) for part in (rule.condition, rule.consequence)):
                text = voice(f"brief.swapping.{kind.__name__.lower()}", text=text)
        return text

    def _in_two_cases(self, split: Split) -> Account:
        voice = self.desk.voice
        so, not_so = (voice.clause(one) for one in (split.fact, negated(split.fact)))
        first, second = (
            voice.listed(
                [
                    voice.clause(one)
                    for one in _link_first(case)
                    if one not in (split.fact, negated(split.fact))
                ]
            )
            for case in (split.if_so, split.if_not)
        )
        one, other = (voice.names(constants(_link_first(case)[0])) for case in (split.if_so, split.if_not))
        said = self.claim.text[0].lower() + self.claim.text[1:].removesuffix(".")
        closing = voice("split.either_way", said=said, text=self._upshot.ending())
        stages = [
            Stage(voice("split.begin", text=so)),
            Stage(voice("split.case", text=so, pair=one, facts=first)),
            Stage(voice("split.case", text=not_so, pair=other, facts=second)),
            Stage(closing),
        ]
        lead = voice("split.briefly", text=so, ending=self._upshot.ending())
        return Account(
            lead,
            None,
            lambda: iter([stages]),
            way_in=stages[0].text,
            steps=[one.text for one in stages[1:-1]],
        )

    def _cited(self) -> Account:
        """Where no method applies, the sentences are put side by side. The proof is in the details."""
        voice, ending = self.desk.voice, self._upshot.ending()
        told = [
            one for one in self.needed if not isinstance(affirmed(one.formula), Implies) and not one.speech
        ]

        def reasons() -> Iterator[str]:
            if told and len(told) == len(self.needed):
                said = voice.one_by_one(
                    [voice.cited(voice.clause(affirmed(one.formula)), one) for one in told]
                )
                result = voice("it_follows", text=voice.clause(affirmed(self._upshot.goal)), ending=ending)
                yield f"{voice.sentence(said)} {result}"
            yield voice.citing("cited_only" if self.needed else "uncited", self.needed, text=ending)

        last = Stage(reason := fitting_reason(reasons(), voice.plain))
        stages = [*self.desk.setting_out(self.needed), last]
        return Account(reason, None, lambda: iter([stages, [last]]), is_clear=False)

    def _in_words(self, drawn: Chain | Arrows) -> Pictures | None:
        rows = drawn.rows if isinstance(drawn, Arrows) else [drawn.terms]
        said = tuple(self.desk.voice.sentence(" → ".join(term.text for term in row)) for row in rows)
        return Pictures((drawn,), said) if any(row[1:] for row in rows) or rows[1:] else None


def _link_first(case: Formula) -> list[Formula]:
    return sorted(conjuncts(case), key=lambda one: -len(constants(one)))
