"""A scenario as it is shown: who is in it, its pictures, and each sentence marked true or false."""

from dataclasses import dataclass

from tutor.base.messages import Messages
from tutor.explain.exercise import Worded
from tutor.explain.goal import Goal
from tutor.explain.notes import note_on, who_settles
from tutor.explain.pictures import illustrate
from tutor.explain.scene import Scene
from tutor.logic.printer import show
from tutor.model.feedback import Check, ScenarioRecord
from tutor.model.picture import Picture


@dataclass(frozen=True)
class Depiction:
    lead: str
    pictures: tuple[Picture, ...]
    description: tuple[str, ...]
    checks: tuple[Check, ...]
    record: ScenarioRecord


def depict(scene: Scene, goal: Goal) -> Depiction:
    illustrations = illustrate(scene, goal.given, goal.judged)
    facts = sorted(show(scene.public_cast.public(fact)) for fact in scene.scenario.facts)
    return Depiction(
        _lead(scene, goal),
        tuple(illustration.picture for illustration in illustrations),
        tuple(dict.fromkeys(line for each in illustrations for line in each.description)),
        tuple(_check(sentence, scene, goal) for sentence in (*goal.given, *goal.judged)),
        ScenarioRecord(tuple(map(scene.public_cast.public_name, scene.scenario.things)), tuple(facts)),
    )


def introduced(statement: Worded, messages: Messages, *, as_conclusion: bool) -> str:
    """The statement has no number or letter, so it is called what it is."""
    return messages("feedback.conclusion" if as_conclusion else "feedback.original", text=statement.text)


def _check(sentence: Worded, scene: Scene, goal: Goal) -> Check:
    true, judged, say = scene.holds(sentence.formula), sentence in goal.judged, scene.messages
    verdict = scene.verdict(true)
    if sentence.speech:  # marking a liar's words "true" would confuse: it is the report of them that holds
        verdict = say("feedback.respected" if true else "feedback.broken")
    text = sentence.bare or sentence.text
    if not sentence.label:
        text = introduced(sentence, say, as_conclusion=goal.name == "not_enough")
    note = note_on(sentence, scene, in_full=judged or not true)
    focus = judged or sentence == goal.claim
    return Check(sentence.label, text, true, verdict, note, focus, who_settles(sentence.formula, scene))


def _lead(scene: Scene, goal: Goal) -> str:
    say, grammar, people = scene.messages, scene.grammar, scene.cast.people
    if goal.names_everyone:
        return say("feedback.imagine")
    named = [people[thing] for thing in scene.scenario.things if thing not in scene.invented]
    invented = [people[thing] for thing in scene.invented]
    if not invented:
        return say("feedback.imagine_named", count=len(named), named=grammar.names(named))
    lead = say(
        "feedback.imagine_both" if named else "feedback.imagine_invented",
        count=len(invented),
        number=grammar.number(len(invented)),
        named=grammar.names(named) if named else "",
        invented=grammar.names(invented),
    )
    return grammar.polished(lead)
