"""Why a speaker's words are true or false, and what was known before a step."""

from tutor.explain.methods.arguing import Argument
from tutor.explain.methods.following import Step
from tutor.explain.methods.voice import Voice
from tutor.explain.methods.worlds import Worlds
from tutor.logic.formula import Atom, Formula, atoms
from tutor.logic.idioms import affirmed, both, conjuncts, negated, peel
from tutor.wording.lexicon import TRUTHFUL


def is_about_several(step: Step) -> bool:
    """It judges words that speak of more than one person or fact."""
    is_judged = step.kind == "judged" or (step.kind == "trusted" and step.found is None)
    return is_judged and len(set(atoms(meant_by(step)))) > 1


def grounds_for(argument: Argument, step: Step) -> list[Formula]:
    """The natures that settle such words, unless they would only repeat the words or the speaker's nature."""
    if not is_about_several(step):
        return []
    turns_out = meant_by(step) if step.found else negated(meant_by(step))
    grounds = enough_for(turns_out, natures_before(argument, step))
    is_idle = set(grounds) == set(conjuncts(turns_out)) or atoms(*grounds) == atoms(step.given[0].formula)[:1]
    return [] if is_idle else grounds


def neither(voice: Voice, argument: Argument, step: Step) -> list[str]:
    """Why a speaker can neither tell the truth nor lie."""
    speech, known = step.given[0].speech, natures_before(argument, step)
    assert speech
    if_true = enough_for(negated(speech.right), [*known, speech.left])
    if_false = enough_for(speech.right, [*known, negated(speech.left)])
    if not (if_true and if_false):
        return []
    cases = {
        "if_true": voice.facts(*if_true, speech.left),
        "if_false": voice.facts(*if_false, negated(speech.left)),
    }
    return [voice("speech.neither", name=_speaker(voice, step), words=step.source.speech, **cases)]


def natures_before(argument: Argument, step: Step) -> list[Formula]:
    """Who is known to lie, or not, when it is taken."""
    return natures_in(_found_before(argument, step))


def _found_before(argument: Argument, step: Step) -> list[Formula]:
    """Within a trial, its supposition too."""
    known = [argument.start]
    for one in argument.steps:
        if one.found and step in one.inner:
            known += [negated(one.found), *(its.found for its in one.inner[: one.inner.index(step)])]
        if one == step or step in one.inner:
            return list(dict.fromkeys(part for fact in known if fact for part in conjuncts(fact)))
        known += [one.found, *one.also]
    return []


def _speaker(voice: Voice, step: Step) -> str:
    return voice.names(atoms(step.given[0].formula)[0].terms)


def meant_by(step: Step) -> Formula:
    speech = step.given[0].speech
    assert speech
    return affirmed(speech.right) if step.true else negated(speech.right)


def enough_for(goal: Formula, facts: list[Formula]) -> list[Formula]:
    """As few of the facts as give it; none if even all of them do not."""
    worlds = Worlds([goal, *facts])

    def gives(some: list[Formula]) -> bool:
        return bool(some) and worlds.truth(goal, worlds.mask(both(*some))) is True

    for fact in list(facts):
        if gives(fewer := [one for one in facts if one != fact]):
            facts = fewer
    return facts if gives(facts) else []


def natures_in(findings: list[Formula]) -> list[Formula]:
    return list(dict.fromkeys(part for one in findings for part in conjuncts(one) if is_a_nature(part)))


def is_a_nature(finding: Formula) -> bool:
    fact = peel(finding)[1]
    return isinstance(fact, Atom) and fact.predicate == TRUTHFUL
