"""Chooses the pictures that suit a scenario, and says the same in words."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise, permutations

from tutor.explain.exercise import Worded
from tutor.explain.scene import Scene
from tutor.logic.formula import Atom, Exists, ForAll, Formula, Iff, all_of, atoms, constants, subformulas
from tutor.logic.idioms import is_ground, peel
from tutor.logic.scenario import Scenario, holds
from tutor.model.brevity import by_sentence
from tutor.model.picture import (
    Fact,
    FactCards,
    IndividualTable,
    Picture,
    RelationGraph,
    SetDiagram,
    Speaker,
    SpeakerCards,
    Zone,
)
from tutor.wording.lexicon import TRUTHFUL
from tutor.wording.plan import Has
from tutor.wording.words import ANYONE

MAX_SETS = 3


@dataclass(frozen=True)
class Illustration:
    picture: Picture
    description: tuple[str, ...]


def illustrate(scene: Scene, given: Sequence[Worded], others: Sequence[Worded]) -> list[Illustration]:
    """Shows what the sentences speak of, and nothing else. The `given` ones limit the sets' overlaps."""
    formulas = [sentence.formula for sentence in (*given, *others)]
    mentioned = atoms(*formulas)
    speakers = [atom.terms[0] for atom in mentioned if atom.predicate == TRUTHFUL]
    properties = _predicates(mentioned, 1)
    relations = _predicates(mentioned, 2)
    about_everyone = bool(relations) or not all(map(is_ground, formulas))
    facts = [a for a in mentioned if a.predicate != TRUTHFUL and not (a.terms and about_everyone)]

    found = [_speakers(scene, speakers, given)] if speakers else []
    found += [_graph(scene, relation, properties, formulas) for relation in relations]
    if about_everyone and properties and not relations:
        limits = [sentence.formula for sentence in given]
        found.append(
            _sets(scene, properties, limits) if len(properties) <= MAX_SETS else _table(scene, properties)
        )
    return [*found, _facts(scene, facts)] if facts else found


def _predicates(mentioned: Sequence[Atom], arity: int) -> list[str]:
    names = (atom.predicate for atom in mentioned if len(atom.terms) == arity and atom.predicate != TRUTHFUL)
    return list(dict.fromkeys(names))


def _speakers(scene: Scene, things: Sequence[str], given: Sequence[Worded]) -> Illustration:
    cards = []
    for thing in sorted(things, key=list(scene.cast.people).index):
        truthful, person = scene.has(TRUTHFUL, thing), scene.cast.people[thing]
        own = Atom(TRUTHFUL, (thing,))
        speeches = {
            s.speech: s.formula
            for s in given
            if s.speech and isinstance(s.formula, Iff) and s.formula.left == own
        }
        nature = scene.grammar.tag(Has(scene.cast.words[TRUTHFUL], truthful), person)
        true = all(scene.holds(speech.right) for speech in speeches.values())
        verdict = (
            scene.messages("feedback.speech_true" if true else "feedback.speech_false") if speeches else ""
        )
        cards.append((thing, Speaker(person.name, truthful, nature, " ".join(speeches), verdict)))
    description = tuple(scene.sentence(scene.as_it_is(Atom(TRUTHFUL, (thing,)))) for thing, _ in cards)
    return Illustration(SpeakerCards(tuple(card for _, card in cards)), description)


def _facts(scene: Scene, facts: Sequence[Atom]) -> Illustration:
    cards = (
        Fact(
            scene.sentence(fact).removesuffix("."),
            scene.holds(fact),
            scene.messages("feedback.fact_true" if scene.holds(fact) else "feedback.fact_false"),
        )
        for fact in facts
    )
    return Illustration(
        FactCards(tuple(cards)), tuple(scene.sentence(scene.as_it_is(fact)) for fact in facts)
    )


def _worth_telling(
    scene: Scene, thing: str, properties: Sequence[str], formulas: Sequence[Formula]
) -> list[str]:
    """Of an examiner, there is no need to say that she is no candidate, or that she is not admitted."""
    groups = [name for name in properties if scene.cast.words[name].kind == "group"]
    own = next((name for name in groups if scene.has(name, thing)), None)
    if own is None:
        return list(properties)
    about_it = {atom.predicate for atom in atoms(*formulas) if atom.terms == (thing,)}
    for part in (part for formula in formulas for part in subformulas(formula)):
        if isinstance(part, ForAll | Exists):
            said = {atom.predicate for atom in atoms(part) if atom.terms == (part.variable,)}
            about_it |= said if own in said or said.isdisjoint(groups) else set()
    return [name for name in properties if scene.has(name, thing) or name in about_it.difference(groups)]


def _portraits(scene: Scene, properties: Sequence[str], formulas: Sequence[Formula] = ()) -> Iterator[str]:
    for thing in scene.scenario.things:
        if told := _worth_telling(scene, thing, properties, formulas):
            facts = [scene.as_it_is(Atom(name, (thing,))) for name in told]
            yield from (scene.sentence(all_of(*some)) for some in by_sentence(facts, scene.messages.plain))


def portrait_of(scene: Scene, thing: str, formulas: Sequence[Formula]) -> Formula:
    """All that the sentences ask about one person."""
    return all_of(*(scene.as_it_is(Atom(name, (thing,))) for name in _predicates(atoms(*formulas), 1)))


def _labels(scene: Scene, properties: Sequence[str]) -> tuple[str, ...]:
    return tuple(scene.grammar.label(scene.cast.words[name]) for name in properties)


def allowed_zones(
    properties: Sequence[str], limits: Sequence[Formula], occupied: Collection[Zone]
) -> tuple[Zone, ...]:
    """The overlaps that the limits allow, and those that someone is in, perhaps against them."""
    rules = [formula for formula in limits if _is_about_each(formula)]

    def allowed(zone: Zone) -> bool:
        alone = Scenario(("x",), frozenset(Atom(properties[position], ("x",)) for position in zone))
        return all(holds(rule, alone) for rule in rules)

    positions = range(len(properties))
    zones = (zone for size in range(len(properties) + 1) for zone in combinations(positions, size))
    return tuple(zone for zone in zones if zone in occupied or allowed(zone))


def _sets(scene: Scene, properties: Sequence[str], limits: Sequence[Formula]) -> Illustration:
    positions = range(len(properties))
    members = tuple(
        (scene.individual(thing), tuple(at for at in positions if scene.has(properties[at], thing)))
        for thing in scene.scenario.things
    )
    picture = SetDiagram(
        _labels(scene, properties),
        allowed_zones(properties, limits, {zone for _, zone in members}),
        members,
        scene.messages("feedback.nobody"),
        scene.messages("feedback.invented"),
    )
    return Illustration(picture, tuple(_portraits(scene, properties)))


def _is_about_each(formula: Formula) -> bool:
    """Whether it judges each individual by their own properties alone."""
    nots, core = peel(formula)
    if not isinstance(core, ForAll | Exists) or isinstance(core, ForAll) == bool(nots % 2):
        return False
    return is_ground(core.body) and not constants(core) and all(len(a.terms) == 1 for a in atoms(core))


def _table(scene: Scene, properties: Sequence[str]) -> Illustration:
    rows = (
        (scene.individual(thing), tuple(scene.has(name, thing) for name in properties))
        for thing in scene.scenario.things
    )
    say = scene.messages
    picture = IndividualTable(
        tuple(scene.grammar.tag(Has(scene.cast.words[name]), ANYONE) for name in properties),
        tuple(rows),
        say("feedback.yes"),
        say("feedback.no"),
        say("feedback.invented"),
    )
    return Illustration(picture, tuple(_portraits(scene, properties)))


def _graph(
    scene: Scene, relation: str, properties: Sequence[str], formulas: Sequence[Formula]
) -> Illustration:
    things, word = scene.scenario.things, scene.cast.words[relation]
    symmetric = "symmetric" in word.laws
    pairs = (combinations if symmetric else permutations)(range(len(things)), 2)
    edges = tuple((one, other) for one, other in pairs if scene.has(relation, things[one], things[other]))

    places = [sum(end == node for _, end in edges) for node in range(len(things))]
    ranking = "total" in word.laws and len(set(places)) == len(things)
    if ranking:  # arrows between neighbours say it all
        order = sorted(range(len(things)), key=places.__getitem__)
        edges = tuple(pairwise(order))

    def tags(thing: str) -> Iterator[str]:
        for name in _worth_telling(scene, thing, properties, formulas):
            has = Has(scene.cast.words[name], scene.has(name, thing))
            if has.positive or has.word.kind != "group":
                yield scene.grammar.tag(has, scene.cast.people[thing])

    label = scene.grammar.label(word)
    picture = RelationGraph(
        tuple((scene.individual(thing), tuple(tags(thing))) for thing in things),
        edges,
        symmetric,
        label,
        scene.messages("feedback.invented"),
    )
    links = [scene.sentence(Atom(relation, (things[one], things[other]))) for one, other in edges]
    closing = scene.messages("feedback.no_other_pair" if edges else "feedback.no_pair", relation=label)
    ending = [] if ranking else [closing]
    return Illustration(picture, (*_portraits(scene, properties, formulas), *links, *ending))
