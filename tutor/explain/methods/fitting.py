"""Why a case fits the text: how it is found, or how it is checked."""

from collections.abc import Sequence

from tutor.explain.exercise import Exercise, Worded
from tutor.explain.methods.arguing import Arguer
from tutor.explain.methods.speakers import SpeakerTeller
from tutor.explain.methods.voice import Voice
from tutor.explain.notes import evidence_on
from tutor.explain.scene import Scene
from tutor.logic.formula import Atom, Formula, Implies, atoms, children
from tutor.logic.idioms import affirmed, conjuncts, peel


def way_to(voice: Voice, exercise: Exercise, claim: Worded, scene: Scene) -> str:
    """Among speakers: each supposition, and what it gives, until the case is whole."""
    told = (claim, *exercise.premises, *exercise.claims)  # the option's own facts are tried first
    facts = [*map(scene.as_it_is, atoms(*(one.formula for one in told)))]
    said = []
    for at, leg in enumerate(Arguer(exercise, exercise.premises).leading_to(facts)):
        assert leg.start
        teller = SpeakerTeller(voice, leg)
        said.append(voice("fit.suppose_too" if at else "fit.suppose", text=voice.facts(leg.start)))
        if found := [teller.in_short(step, step.found) for step in leg.steps if step.found]:
            said.append(voice.sentence(voice("speech.onwards", text=voice.one_by_one(found))))
    return " ".join(said)


def words_checked(voice: Voice, premises: Sequence[Worded], scene: Scene) -> str:
    """A sentence on whose words are true in the case, and whose are false."""
    natures = list(dict.fromkeys(atoms(one.formula)[0] for one in premises if one.speech))
    clauses = [
        voice(f"fit.words.{str(true).lower()}", count=len(who), names=voice.names(who))
        for true in (True, False)
        if (who := [one.terms[0] for one in natures if scene.holds(one) == true])
    ]
    return voice.sentence(
        voice("fit.words", text=voice.in_turn(clauses) if voice.plain else voice("while").join(clauses))
    )


def rules_checked(voice: Voice, premises: Sequence[Worded], scene: Scene) -> str:
    """A sentence on each premise that is more than a fact. Raises Unwordable."""
    said = []
    for premise in premises:
        rule = affirmed(premise.formula)
        if all(isinstance(peel(one)[1], Atom) for one in conjuncts(rule)):
            continue
        name, part = "holds", rule
        if isinstance(rule, Implies):
            is_met = scene.holds(rule.consequence)
            name, part = ("holds", rule.consequence) if is_met else ("idle", rule.condition)
        said.append(voice(f"fit.{name}", number=premise.label, text=evidence_on(part, scene)))
    return " ".join(said)


def how_it_breaks(voice: Voice, claim: Formula, scene: Scene) -> str:
    """That a case makes an "if" false is not seen at a glance. Empty for any other claim."""
    if not isinstance(rule := affirmed(claim), Implies):
        return ""
    condition, failing = (voice.facts(*map(scene.as_it_is, atoms(one))) for one in children(rule))
    return voice("case.broken_rule", condition=condition, failing=failing)
