"""Where to look, the easiest next step, and why an option can be ruled out. No hint states the key."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutor.base.messages import Messages
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.reasons import Reason
from tutor.explain.spelling import Speller
from tutor.logic.formula import And, Exists, ForAll, Formula, Iff, Implies, Not, Or, atoms, constants
from tutor.logic.idioms import affirmed, negated, peel
from tutor.logic.shape import unordered
from tutor.model.feedback import Conclusion, Feedback, Pictures, Remark
from tutor.model.question import Hint
from tutor.wording.plan import Denial
from tutor.wording.text import listed

_OWN_ADVICE = ("modus-ponens", "modus-tollens", "hypothetical-syllogism", "transposition", "witness")
_BOOKKEEPING = ("premise", "assumption", "generalisation", "repetition")


def ruling_out(letter: str, feedback: Feedback, say: Messages) -> str:
    opening = say("hints.rule_out", letter=letter)
    case = shown.description if (shown := feedback.find(Pictures)) else ()
    return " ".join(filter(None, (opening, feedback.said(Remark), *case, feedback.said(Conclusion))))


@dataclass(frozen=True)
class Hinter:
    exercise: Exercise
    arguments: Sequence[Reason]  # those that solving the question calls for, the key's first
    speller: Speller

    def hints(self) -> tuple[Hint, Hint]:
        premises, statement = self.exercise.premises, self.exercise.statement
        if statement and self.exercise.task != "missing-premise":
            return self._look_at_words(statement), self._restated(statement) or self._on_form(statement)
        if statement:
            return self._look_for_the_gap(statement), Hint(self.speller.say("hints.next.missing-premise"))
        if any(premise.speech for premise in premises):
            return self._on_speakers()
        start = self._starting_premises()
        look = self._look_at(start) if len(premises) > 1 else self._look_at_words(premises[0])
        return look, next(self._next_steps(start), None) or self._on_task()

    def _look_at(self, premises: Sequence[Worded]) -> Hint:
        return self._about("hints.look", premises)

    def _look_at_words(self, sentence: Worded) -> Hint:
        return self._about(f"hints.words.{_form_of(sentence)}", [sentence])

    def _look_for_the_gap(self, conclusion: Worded) -> Hint:
        def closeness(premise: Worded) -> int:
            return len(_predicates(premise.formula) & _predicates(conclusion.formula))

        return self._about("hints.look_for_gap", [max(self.exercise.premises, key=closeness)])

    def _starting_premises(self) -> list[Worded]:
        """Those of the first inference; with no argument to follow, the most concrete premise."""
        for reason in self.arguments:
            lines = reason.derivation.lines if reason.derivation else ()
            for line in lines:
                used = {lines[at].label for at in line.uses}
                if found := [premise for premise in reason.needed if premise.label in used]:
                    return found
        return [min(self.exercise.premises, key=lambda premise: _generality(premise.formula))]

    def _next_steps(self, start: Sequence[Worded]) -> Iterator[Hint]:
        """The most helpful first."""
        say = self.speller.say
        for reason in self.arguments[:1]:
            lines = reason.derivation.lines if reason.derivation else ()
            first = next((at for at, line in enumerate(lines) if line.rule not in _BOOKKEEPING), None)
            if first is None:
                continue
            line, formula = lines[first], reason.formulas[first]
            if formula and not line.depth and self._reads_easily(formula) and not self._gives_away(formula):
                yield self._about("hints.next.step", start, text=line.text)
            yield from filter(None, map(self._restated, start))
            if line.rule in _OWN_ADVICE and not line.depth:
                yield self._about(f"hints.next.{line.rule}", start)
        yield from filter(None, map(self._restated, start))
        if len(self.exercise.premises) == 1 and peel(start[0].formula)[0]:
            yield Hint(say(f"hints.form.{_form_of(start[0])}"), (start[0].label,))

    def _restated(self, sentence: Worded) -> Hint | None:
        text = self.speller.as_if_then(sentence)
        if text is None or self._gives_away(sentence.formula):
            return None
        key = "hints.next.restated" if sentence.label else "hints.next.restated_statement"
        return self._about(key, [sentence], text=self.speller.grammar.quotation(text))

    def _on_form(self, statement: Worded) -> Hint:
        form = _form_of(statement)
        to_negate = self.exercise.task == "negation" and form != "denials"
        return Hint(self.speller.say(f"hints.{'negate' if to_negate else 'form'}.{form}"))

    def _on_task(self) -> Hint:
        asks_what_can_be = self.exercise.task in ("possible", "impossible") or any(
            claim.possibly for claim in self.exercise.claims
        )
        return Hint(self.speller.say("hints.next.try_true" if asks_what_can_be else "hints.next.try_false"))

    def _on_speakers(self) -> tuple[Hint, Hint]:
        needed = self.arguments[0].needed if self.arguments else ()
        speeches = [premise for premise in needed if premise.speech] or [
            premise for premise in self.exercise.premises if premise.speech
        ]
        # Words about oneself often settle what one is.
        speech = max(speeches, key=lambda premise: _speaks_of_self(premise.formula))
        nature = atoms(speech.formula)[0]
        name = self.speller.cast.people[nature.terms[0]].name
        return (
            self._about("hints.look_at_speaker", [speech], name=name),
            self._about(
                "hints.next.speaker",
                [speech],
                truthful=self.speller.clause(nature),
                lying=self.speller.clause(Not(nature)),
                said=speech.speech,
            ),
        )

    def _reads_easily(self, formula: Formula) -> bool:
        if not self.speller.cast.people.keys() >= set(constants(formula)):  # about someone just given a name
            return False
        return not isinstance(self.speller.plan(formula), Denial | None)

    def _gives_away(self, formula: Formula) -> bool:
        """Whether it says, or flatly denies, an option."""
        readings = (one for claim in self.exercise.claims for one in self.exercise.readings(claim.formula))
        options = {unordered(affirmed(reading)) for reading in readings}
        return not options.isdisjoint((unordered(affirmed(formula)), unordered(negated(formula))))

    def _about(self, key: str, sentences: Sequence[Worded], **values: str) -> Hint:
        labels = tuple(sentence.label for sentence in sentences if sentence.label)
        numbers = listed(labels, self.speller.say("feedback.and")) if labels else ""
        text = self.speller.say(key, count=len(labels), numbers=numbers, **values)
        return Hint(self.speller.grammar.polished(text), labels)


def _form_of(sentence: Worded) -> str:
    nots, core = peel(sentence.formula)
    if nots:
        return "denials" if nots > 1 else "denial"
    if sentence.phrasing != "plain":
        return "rule"
    forms = {ForAll: "all", Exists: "some", And: "and", Implies: "rule"}
    is_plain_or = isinstance(core, Or) and not any(isinstance(part, And) for part in core.parts)
    return "or" if is_plain_or else forms.get(type(core), "cases")


def _generality(formula: Formula) -> int:
    plain = affirmed(formula)
    return isinstance(plain, ForAll | Exists) + 2 * isinstance(plain, ForAll | Implies | Iff | Or)


def _predicates(formula: Formula) -> set[str]:
    return {atom.predicate for atom in atoms(formula)} | set(constants(formula))


def _speaks_of_self(speech: Formula) -> bool:
    return isinstance(speech, Iff) and speech.left in atoms(speech.right)
