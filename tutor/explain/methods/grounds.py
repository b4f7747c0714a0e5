"""Why a speaker's words are true or false, where a reason has room only to say that they are."""

from collections.abc import Iterator

from tutor.explain.methods.arguing import Argument
from tutor.explain.methods.following import Step
from tutor.explain.methods.voice import Voice
from tutor.explain.methods.worlds import Worlds
from tutor.logic.formula import Atom, Formula, atoms
from tutor.logic.idioms import affirmed, both, conjuncts, negated, peel
from tutor.wording.lexicon import TRUTHFUL


def unquoted(voice: Voice, argument: Argument, reason: str) -> Iterator[str]:
    """For each step that judges words about several people, which the reason does not quote."""
    for step in (one for one in argument.steps if one.given and one.given[0].speech):
        is_a_clash = step.kind == "trusted" and step.found is None
        if not (is_a_clash or step.kind == "judged") or len(set(atoms(meant_by(step)))) < 2:
            continue
        turns_out = negated(meant_by(step)) if is_a_clash else meant_by(step)
        known = (natures_before(argument, step), _found_before(argument, step))
        grounds = next(filter(None, (enough_for(turns_out, one) for one in known)), None)
        if not grounds or step.source.speech in reason:
            continue
        speaker = {"name": _speaker(voice, step), "words": step.source.speech}
        is_circular = set(grounds) == set(conjuncts(turns_out)) or (
            len(grounds) == 1 and not is_a_nature(grounds[0])
        )
        if is_circular:
            yield voice("speech.recalled", **speaker)
        else:
            yield voice(
                f"speech.counted.{str(step.true != is_a_clash).lower()}",
                facts=voice.facts(*grounds),
                **speaker,
            )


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
    """Nothing for a step within a trial."""
    steps = argument.steps
    if step not in steps:
        return []
    found = (fact for one in steps[: steps.index(step)] for fact in (one.found, *one.also))
    return list(dict.fromkeys(part for one in (argument.start, *found) if one for part in conjuncts(one)))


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
