"""The method for negation: count the stacked denials, then work from the outside in."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from tutor.explain.exercise import Worded
from tutor.explain.methods.arguing import SOMEONE
from tutor.explain.methods.head_counts import counts_allowed
from tutor.explain.methods.voice import Voice
from tutor.explain.scene import Scene
from tutor.logic.formula import (
    And,
    Atom,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Xor,
    all_of,
    atoms,
    rename,
)
from tutor.logic.idioms import affirmed, has_an_or, is_ground, negated, peel
from tutor.logic.shape import unordered
from tutor.model.feedback import Stage
from tutor.model.value_pictures import Arrows, Term
from tutor.wording.plan import Has, Quantified, Unwordable, of_everyone
from tutor.wording.words import Person


@dataclass(frozen=True)
class Change:
    """One word or part of a sentence, and what it becomes."""

    text: str
    before: str
    after: str
    in_words: str = ""  # where "this becomes that" would not read well


@dataclass(frozen=True)
class Denials:
    """`to_negate` adds the question's own denial to those of the sentence."""

    voice: Voice
    sentence: Worded
    key: Worded | None  # None where no option is right
    to_negate: bool

    @cached_property
    def _words(self) -> list[str]:
        """The denials as the sentence words them, before what it denies."""
        return re.findall(self.voice.speller.say("methods.denial.words"), self.sentence.text.lower())

    @cached_property
    def _peeled(self) -> tuple[int, Formula]:
        """To a reader, "nobody" is what is said, and not one more denial."""
        nots, core = peel(self.sentence.formula)
        says_nobody = isinstance(core, Exists) and len(self._words) == nots - 1 and nots + self.to_negate > 1
        return (nots - 1, negated(core)) if says_nobody else (nots, core)

    @property
    def _is_denied(self) -> bool:
        return bool((self._peeled[0] + self.to_negate) % 2)

    @property
    def _result(self) -> Formula:
        core = self._peeled[1]
        if not self._is_denied:
            return core
        return Not(core) if self._is_just_prefixed else negated(core)

    @property
    def _is_just_prefixed(self) -> bool:
        """The key only puts "there is no" before what the sentence says there is."""
        core = self._peeled[1]
        return (
            isinstance(core, Exists)
            and self.key is not None
            and unordered(self.key.formula) == unordered(Not(core))
        )

    def reasons(self, ending: str) -> Iterator[str]:
        voice, (nots, core) = self.voice, self._peeled
        result = voice.speller.clause(self._result)
        if nots > 1 or (nots and self.to_negate):
            counted = self._counting(quoting=True)
            left = "denial.left_one" if self._is_denied else "denial.left_none"
            left += "_of_two" * (nots + self.to_negate == 2)
            yield f"{counted} {voice(left, text=result)}"
            if self._absorbed:
                said = voice.quoted(voice.speller.sentence(core))
                name = f"denial.absorbed_{'denied' if self._is_denied else 'kept'}"
                yield voice(name, text=said, times=_times(voice, nots + self.to_negate), result=result)
            yield f"{self._counting(quoting=False)} {voice(left, text=result)}"
            yield f"{self._counting(quoting=False)} {voice.sentence(voice('so', text=ending))}"
            return
        so = voice.sentence(voice("so", text=ending))
        principles = list(self._principles(core))
        for principle in principles:
            giving = voice.sentence(voice("denial.giving", principle=principle, result=result))
            if nots:  # the denial is the sentence's own, and not the question's
                yield f"{self._counting(quoting=True)} {giving}"
                yield voice("denial.false_so", text=voice.quoted(voice.speller.sentence(core)), result=result)
            if nobody := self._if_there_is_nobody:
                yield f"{giving} {voice('denial.empty_so', text=nobody, ending=ending)}"
            yield from (f"{giving} {so}", giving)
        yield from (f"{voice.sentence(principle)} {so}" for principle in principles)

    def in_a_case(self, scene: Scene) -> Iterator[str]:
        """How the denials make the sentence true or false there, and the option the other."""
        voice = self.voice
        assert self.key
        whole, option = (scene.verdict(scene.holds(one.formula)) for one in (self.sentence, self.key))
        values = {"label": self.key.label, "whole": whole, "option": option}
        values["denied"] = scene.verdict(not scene.holds(self.sentence.formula))
        # To name the denials, or those that cancel, would leave the key.
        yield voice("case.piled.single" if self._is_single else "case.piled.several", **values)
        yield voice("case.piled_briefly", **values)

    @property
    def advice(self) -> str:
        return "" if self._is_single else self.voice("case.piled.advice")

    @property
    def _is_single(self) -> bool:
        return self._peeled[0] < 2 and not self._absorbed

    def stages(self) -> list[Stage]:
        changes = self._changes()
        stages = [Stage(one.text, self._drawn(changes[:at])) for at, one in enumerate(changes, 1)]
        voice, result = self.voice, self._result
        if self.key is None:
            text = voice("denial.result.missing", text=voice.quoted(voice.speller.sentence(result)))
            return [*stages, Stage(text, self.picture())]
        text = voice("denial.result", text=voice.quoted(self.key.bare or self.key.text), label=self.key.label)
        with suppress(Unwordable):
            if (reached := voice.speller.sentence(result)) != (self.key.bare or self.key.text):
                text = voice("denial.result.reworded", text=voice.quoted(reached), label=self.key.label)
        if nobody := self._if_there_is_nobody:
            text = f"{text} {voice('denial.empty', label=self.key.label, text=nobody)}"
        return [*stages, Stage(text, self.picture())]

    @property
    def _if_there_is_nobody(self) -> str:
        """Where the key spells out that "no A is B" holds of an empty group too, its words for that."""
        result = self._result
        if not (self.key and self._is_worded_with_no(result)):
            return ""
        first, *rest = re.split(rf",? {self.voice('denial.word.or')}\b", self.key.text)
        if not rest or has_an_or(result):
            return ""
        is_a_name = first.startswith(tuple(one.name for one in self.voice.speller.cast.people.values()))
        return first if is_a_name else (first[0].lower() + first[1:]).removeprefix("either ")

    def picture(self) -> Arrows:
        return self._drawn(self._changes())

    def described(self) -> tuple[str, ...]:
        return tuple(
            one.in_words
            or self.voice(
                "denial.becomes", before=self.voice.quoted(one.before), after=self.voice.quoted(one.after)
            )
            for one in self._changes()
        )

    def _drawn(self, changes: list[Change]) -> Arrows:
        rows = tuple((Term(one.before), Term(one.after, self.voice("denial.arrow"))) for one in changes)
        return Arrows(self.voice("denial.title"), rows)

    def _counting(self, *, quoting: bool) -> str:
        voice, (nots, core) = self.voice, self._peeled
        name = "denial.counted" if quoting else "denial.counted_briefly"
        said = voice.speller.sentence(core)
        if quoting and (absorbed := self._absorbed):
            name = f"denial.counted_{absorbed}"
        text = voice(
            name, count=nots, number=_number(voice, nots), times=_times(voice, nots), text=voice.quoted(said)
        )
        if len(self._words) == nots > 1:  # an author may have denied in other words
            text = voice("denial.by_words", text=text, words=voice.listed([*map(voice.quoted, self._words)]))
        return voice.sentence(voice("denial.and_the_question", text=text) if self.to_negate else text)

    @property
    def _absorbed(self) -> str:
        """Where "there is none that…" is not counted among the denials, what it is taken as."""
        core = self._peeled[1]
        if not (
            isinstance(core, ForAll)
            and re.search(self.voice("denial.none_words"), self.sentence.text.lower())
        ):
            return ""
        return "as_no" if self._says_no(core) else "as_all"

    def _principles(self, core: Formula) -> Iterator[str]:
        """The fullest first."""
        voice = self.voice
        if counts := counts_allowed(core):
            yield self._on_counts(core, counts)
            return
        forms = {ForAll: "all", Exists: "some", And: "and", Or: "or", Implies: "rule", Xor: "xor", Iff: "iff"}
        name = "no" if self._says_no(core) else forms.get(type(core), "other")
        if name == "some" and not self._is_worded_with_no(self._result):
            name = "some_to_all"
        principle = voice(f"denial.principle.{name}")
        if name in ("all", "no") and not self._peeled[0] and (meant := self._meaning(core)):
            yield voice(f"denial.principle.{name}_unsaid", text=meant)
        if name in ("all", "some_to_all") and isinstance(said := _said_of_each(core), And | Or):
            yield voice(f"denial.within.{type(said).__name__.lower()}", principle=principle)
        yield principle

    def _meaning(self, core: Formula) -> str:
        """With "all" or "no", where the sentence has neither word."""
        voice, text, plan = self.voice, self.sentence.text.lower(), self.voice.speller.plan(core)
        if re.search(voice("denial.all_words"), text) or voice("denial.no_word") in text:
            return ""
        if not isinstance(plan, Quantified) or not isinstance(plan.said, Has):
            return ""
        plan = (
            of_everyone(plan)
            if plan.said.says_not
            else replace(plan, style="no" if plan.style == "no" else "all")
        )
        return voice.quoted(voice.speller.grammar.sentence(plan))

    def _on_counts(self, core: Formula, counts: list[int]) -> str:
        rest = [str(one) for one in range(len(atoms(core)) + 1) if one not in counts]
        who = self.voice.predicate(Atom(atoms(core)[0].predicate, (SOMEONE,)), SOMEONE)
        either = self.voice("denial.or")
        return self.voice(
            "denial.counts", who=who, true=either.join(map(str, counts)), false=either.join(rest)
        )

    def _changes(self) -> list[Change]:
        voice, (nots, core) = self.voice, self._peeled
        changes, total = [], nots + self.to_negate
        if total > 1:
            text = (
                f"{self._counting(quoting=True)} {voice('denial.one' if self._is_denied else 'denial.none')}"
            )
            after = voice("denial.word.one" if self._is_denied else "denial.word.none")
            several = voice("denial.word.several", number=_number(voice, total))
            left = voice("denial.leave_one" if self._is_denied else "denial.leave_none", text=several)
            changes.append(Change(text, several, after, voice.sentence(left)))
        inner = list(self._inwards(core)) if self._is_denied else []
        if nots == total == 1:
            inner[0] = replace(inner[0], text=f"{self._counting(quoting=True)} {inner[0].text}")
        return [*changes, *inner]

    def _inwards(self, formula: Formula) -> Iterator[Change]:
        voice = self.voice

        def change(name: str, before: str, after: str) -> Change:
            return Change(
                voice(f"denial.step.{name}"), voice(f"denial.word.{before}"), voice(f"denial.word.{after}")
            )

        if counts := counts_allowed(formula):
            rest = [str(one) for one in range(len(atoms(formula)) + 1) if one not in counts]
            either = voice("denial.or")
            yield Change(
                voice.sentence(self._on_counts(formula, counts)),
                either.join(map(str, counts)),
                either.join(rest),
            )
            return
        match formula:
            case ForAll() if self._says_no(formula):
                first, plan = change("no", "no", "some"), voice.speller.plan(formula)
                if _is_of_pairs(formula):
                    first = replace(
                        first, text=voice("denial.step.no_pair", text=voice.clause(negated(formula)))
                    )
                if plan and not self._absorbed and voice("denial.no_word") not in self.sentence.text.lower():
                    meant = voice.quoted(voice.speller.grammar.sentence(of_everyone(plan)))
                    first = replace(first, text=f"{voice('denial.step.meaning', text=meant)} {first.text}")
                yield first
            case Exists() if self._is_worded_with_no(self._result):
                yield change("some_to_no", "some", "no")
            case ForAll(variable, Implies(_, said)):
                is_said = self._peeled[0] or re.search(voice("denial.all_words"), self.sentence.text.lower())
                plan = voice.speller.plan(formula)
                meant = voice.quoted(voice.speller.grammar.sentence(of_everyone(plan))) if plan else ""
                first = change("all", "all", "some")
                name = "rule_as_it_is" if meant == voice.quoted(self.sentence.text) else "rule_for_all"
                yield (
                    first
                    if is_said or not meant
                    else replace(first, text=voice(f"denial.step.{name}", text=meant))
                )
                yield from self._said(said, variable)
            case Exists(variable, And((_, *its))):
                yield change("some", "some", "all")
                yield from self._said(all_of(*its), variable)
            case ForAll(variable, said) | Exists(variable, said):
                yield change(
                    *(("all", "all", "some") if isinstance(formula, ForAll) else ("some", "some", "all"))
                )
                yield from self._said(said, variable)
            case Or(parts) if _says_among(voice, self.sentence) and all(
                isinstance(one, Atom) for one in parts
            ):
                yield change("some_to_no", "some", "no")
            case And(parts) | Or(parts):
                word, other = ("and", "or") if isinstance(formula, And) else ("or", "and")
                if not re.search(rf" {voice(f'denial.word.{word}')}d? ", self.sentence.text):  # "e", or "ed"
                    first = change(f"{word}_unsaid", word, other)
                    yield replace(first, in_words=first.text)  # which says where the word comes from
                elif word == "and" and self.key and _says_among(voice, self.key):
                    yield change("and_to_among", word, "among")
                else:
                    yield change(word, word, other)
                yield from (one for part in parts for one in self._inwards(part))
            case Xor() | Iff():
                yield change(
                    *(
                        ("xor", "one_only", "alike")
                        if isinstance(formula, Xor)
                        else ("iff", "alike", "one_only")
                    )
                )
            case Implies(_, consequence):
                yield change("rule", "if", "and")
                yield from self._inwards(affirmed(consequence))
            case _:
                yield self._part(formula)

    def _says_no(self, formula: Formula) -> bool:
        match formula:
            case ForAll(_, Implies(_, Not(Atom()))):
                return True
        return isinstance(formula, ForAll) and self._is_worded_with_no(formula)

    def _is_worded_with_no(self, formula: Formula) -> bool:
        plan = self.voice.speller.plan(formula)
        return isinstance(plan, Quantified) and plan.style in ("no", "none-exists")

    def _said(self, said: Formula, variable: str) -> Iterator[Change]:
        own = rename(said, {variable: SOMEONE})
        yield from self._inwards(own) if is_ground(own) else [self._part(own)]

    @property
    def _agreeing(self) -> Voice:
        """With no noun in it, an Italian question speaks of "una persona"."""
        speller = self.voice.speller
        someone = Person(name="", feminine=not speller.grammar.manner.avoids_persona)
        return Voice(
            replace(speller, cast=replace(speller.cast, people={**speller.cast.people, SOMEONE: someone}))
        )

    def _part(self, formula: Formula) -> Change:
        before, after = (self._agreeing.clause(one) for one in (affirmed(formula), negated(formula)))
        text = self.voice(
            "denial.step.part", before=self.voice.quoted(before), after=self.voice.quoted(after)
        )
        return Change(text, before, after)


def _is_of_pairs(formula: Formula) -> bool:
    """As in "no A helps any B"."""
    match formula:
        case ForAll(_, Implies(_, ForAll() | Not(Exists()))):
            return True
    return False


def _says_among(voice: Voice, sentence: Worded) -> bool:
    """It words its "or" as "at least one of"."""
    return re.search(voice("denial.among_words"), sentence.text.lower()) is not None


def _said_of_each(formula: Formula) -> Formula | None:
    match formula:
        case ForAll(_, Implies(_, said)):
            return said
        case Exists(_, And((_, *its))):
            return all_of(*its)
    return None


def _number(voice: Voice, count: int) -> str:
    return voice.speller.grammar.number(count) if count <= 6 else str(count)


def _times(voice: Voice, count: int) -> str:
    return voice("denial.twice" if count == 2 else "denial.times", number=_number(voice, count))
