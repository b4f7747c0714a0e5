"""Where to look, the method's first step, and why an option can be ruled out. No hint states the key."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutor.base.messages import Messages
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.spelling import Speller
from tutor.logic.formula import And, Exists, ForAll, Formula, Iff, Implies, Not, Or, atoms, constants
from tutor.logic.idioms import affirmed, negated, peel
from tutor.logic.shape import unordered
from tutor.model.feedback import Feedback, Pictures, Stage
from tutor.model.question import Hint
from tutor.wording.text import listed


def ruling_out(letter: str, feedback: Feedback, say: Messages) -> str:
    """The reason, and its picture in words if it points at that."""
    opening, shown = say("hints.rule_out", letter=letter), feedback.find(Pictures)
    needs_it = shown and say("methods.drawn") in feedback.reason
    return " ".join((opening, feedback.reason, *(shown.description if shown and needs_it else ())))


@dataclass(frozen=True)
class Hinter:
    exercise: Exercise
    start: Sequence[Worded]  # the premises that the solution uses, in that order
    first: Sequence[Stage]  # how the solution begins, unless that would give the key away
    speller: Speller

    def hints(self) -> tuple[Hint, Hint]:
        premises, statement = self.exercise.premises, self.exercise.statement
        if statement and self.exercise.task != "missing-premise":
            return self._look_at_words(statement), self._restated(statement) or self._on_form(statement)
        if statement:
            advice = self.speller.say("hints.next.missing-premise")
            return self._look_for_the_gap(statement), Hint(
                " ".join([*(one.text for one in self.first), advice])
            )
        if any(premise.speech for premise in premises):
            return self._on_speakers()
        start = self.start[:2] or [min(premises, key=lambda premise: _generality(premise.formula))]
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

    def _next_steps(self, start: Sequence[Worded]) -> Iterator[Hint]:
        """The most helpful first."""
        yield from (Hint(stage.text, tuple(one.label for one in start)) for stage in self.first)
        yield from filter(None, map(self._restated, start))
        if len(self.exercise.premises) == 1 and peel(start[0].formula)[0]:
            yield Hint(self.speller.say(f"hints.form.{_form_of(start[0])}"), (start[0].label,))
        elif isinstance(affirmed(start[0].formula), Exists):
            yield self._about("hints.next.witness", start[:1])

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
        speech = next(one for one in (*self.start, *self.exercise.premises) if one.speech)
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
