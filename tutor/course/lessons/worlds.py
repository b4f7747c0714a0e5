"""Pictures of people: in circles, joined by arrows, or telling the truth and lying."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from tutor.base.messages import Messages
from tutor.course.lessons.facts import Facts, can_hold
from tutor.course.lessons.script import Saying
from tutor.logic.formula import Atom, Exists, Formula, Not, all_of
from tutor.logic.parser import parse
from tutor.logic.scenario import Scenario, holds
from tutor.model.picture import Individual, RelationGraph, SetDiagram, Speaker, SpeakerCards, Zone

SOMEONE = "Someone"  # the constant for a person whom the sentences do not name
TRUTHFUL, DID = "Truthful", "Did"


def _zones(count: int) -> Iterator[Zone]:
    return (zone for size in range(count + 1) for zone in combinations(range(count), size))


def _diagram(
    facts: Facts, sets: Sequence[str], zones: Sequence[Zone], members: Sequence[tuple[str, Zone]]
) -> SetDiagram:
    say = facts.say
    people = tuple(
        (Individual(say("lessons.someone") if name == SOMEONE else name, False), zone)
        for name, zone in members
    )
    names = tuple(facts.words[name].yes for name in sets)
    return SetDiagram(names, tuple(zones), people, say("lessons.nobody"), "", is_a_case=False)


def circles_known(
    facts: Facts, sets: Sequence[str], given: Sequence[Formula], people: Sequence[str]
) -> SetDiagram:
    """Every zone that the sentences allow, and each person in the one zone that is left for them."""

    def lies_in(term: str, zone: Zone) -> Formula:
        each = (Atom(name, (term,)) for name in sets)
        return all_of(*(atom if at in zone else Not(atom) for at, atom in enumerate(each)))

    zones = [zone for zone in _zones(len(sets)) if can_hold([*given, Exists("x", lies_in("x", zone))])]
    members = []
    for name in people:
        [zone] = (zone for zone in zones if can_hold([*given, lies_in(name, zone)]))
        members.append((name, zone))
    return _diagram(facts, sets, zones, members)


def circles_of(facts: Facts, sets: Sequence[str], world: Scenario) -> SetDiagram:
    members = [
        (name, tuple(at for at, one in enumerate(sets) if Atom(one, (name,)) in world.facts))
        for name in world.things
    ]
    return _diagram(facts, sets, list(_zones(len(sets))), members)


def graph_of(facts: Facts, relation: str, world: Scenario) -> RelationGraph:
    place = world.things.index
    edges = sorted((place(atom.terms[0]), place(atom.terms[1])) for atom in world.facts)
    nodes = tuple((Individual(name, False), ()) for name in world.things)
    legend = facts.say("lessons.picture.arrow_means", relation=facts.words[relation].yes)
    return RelationGraph(nodes, tuple(edges), False, legend, "")


def supposed(sayings: Sequence[Saying], truthful: Collection[str] = (), culprit: str = "") -> Scenario:
    """Given a culprit, the truthful are those whose words are then true."""
    people = tuple(one.name for one in sayings)
    deed = frozenset([Atom(DID, (culprit,))] if culprit else [])
    if culprit:
        truthful = [one.name for one in sayings if holds(parse(one.formula), Scenario(people, deed))]
    return Scenario(people, deed | {Atom(TRUTHFUL, (name,)) for name in truthful})


def speakers_of(say: Messages, sayings: Sequence[Saying], world: Scenario) -> SpeakerCards:
    def card(saying: Saying) -> Speaker:
        truthful = Atom(TRUTHFUL, (saying.name,)) in world.facts
        true = holds(parse(saying.formula), world)
        # Not as the card's verdict, whose mark follows the speaker: a supposition may set the two at odds.
        says = f"{saying.text} {say('lessons.speaker.true' if true else 'lessons.speaker.false')}"
        nature = say("lessons.speaker.truthful" if truthful else "lessons.speaker.lying")
        return Speaker(saying.name, truthful, nature, says, "")

    return SpeakerCards(tuple(map(card, sayings)))
