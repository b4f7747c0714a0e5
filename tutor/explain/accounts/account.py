"""An option's account, and what every kind of account is made from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from tutor.explain.evidence import Evidence
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.methods.arguing import Arguer
from tutor.explain.methods.arrows import arrows_of, rewriting
from tutor.explain.methods.circles import Circles, rings_of
from tutor.explain.methods.line_up import LineUp
from tutor.explain.methods.speakers import SpeakerTeller
from tutor.explain.methods.voice import Voice
from tutor.logic.formula import Formula, Not, atoms
from tutor.logic.idioms import both
from tutor.model.feedback import Pictures, Stage
from tutor.wording.plan import Unwordable


@dataclass(frozen=True)
class Account:
    reason: str
    picture: Pictures | None
    solutions: Callable[[], Iterator[list[Stage]]]  # the fullest wording first
    brief: str = ""  # follows the option's label, in a list of them all
    sources: Sequence[Worded] = ()  # in the order of their use
    is_a_case: bool = False
    way_in: str = ""  # for a student who saw no way, where following the sentences is not it
    is_clear: bool = True  # otherwise a step has to be skipped, or takes cases that are not shown
    citation: str = ""  # shorter still than `brief`: only the sentences that settle it
    is_evident: bool = False  # the citation says nearly all that there is to say
    is_opposed: bool = False  # the text says the opposite, so its case needs no showing
    seen: str = ""  # the point of its case, with the name of whoever makes it so
    hitch: str = ""  # follows the label: why it is not certain, where there is no room for its case
    note: str = ""  # a step that the reason has no room to justify
    lead: str = ""  # the argument in outline: the reason, where `steps` can follow it
    steps: Sequence[str] = ()  # the whole argument, where the reason has had to skip some of it
    # Of a counterexample, for a list of all the options:
    gap: str = ""  # what the text does not say
    reverses: Worded | None = None  # the rule that the option reads backwards
    idea: str = ""  # why the text leaves room for it, where that is not the option's own converse too
    case: str = ""  # a clause
    sight: str = ""  # what to see in it
    leeway: str = ""  # a clause: what may be, with only the facts that refute the option
    whole: str = ""  # the case with nothing left out, which so serves any option that it refutes
    explorations: Callable[[], Iterable[list[Stage]]] = list  # how it is found, the fullest first

    @property
    def is_bare(self) -> bool:
        return self.brief == self.citation

    def stage(self, text: str) -> Stage:
        if self.picture and self.picture.pictures:
            return Stage(text, self.picture.pictures[0], " ".join(self.picture.description))
        return Stage(text)


@dataclass(frozen=True)
class Desk:
    exercise: Exercise
    fitting: Sequence[Worded]
    evidence: Evidence
    voice: Voice
    topic: str

    @cached_property
    def line_up(self) -> LineUp | None:
        return LineUp.of(self.exercise, self.voice)

    def circles(self, sentences: Sequence[Worded]) -> Circles | None:
        rings = rings_of(sentences) if self.topic == "syllogisms" else None
        return Circles(self.voice, rings) if rings else None

    @cached_property
    def speakers_settled(self) -> tuple[Formula, list[Stage]] | None:
        """Who lies, as far as that is certain, and how it is found."""
        exercise = self.exercise
        natures = [atoms(one.formula)[0] for one in exercise.premises if one.speech]
        known = [
            one for nature in natures for one in (nature, Not(nature)) if not self.evidence.can(Not(one))
        ]
        with suppress(Unwordable):
            argument = Arguer(exercise, exercise.premises).prove(both(*known)) if known else None
            if argument and argument.start is None and argument.is_plain:
                return both(*known), SpeakerTeller(self.voice, argument, grounded=True).stages(brief=False)
        return None

    def setting_out(self, sentences: Sequence[Worded]) -> list[Stage]:
        """What the method does with the sentences before it looks at any option."""
        if self.line_up:
            return self.line_up.stages()
        if circles := self.circles(sentences):
            return circles.drawing()
        with suppress(Unwordable):
            return rewriting(self.voice, arrows_of(self.voice, sentences))
        return []
