"""A scenario that the student changes, with every sentence judged again after each change."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, count

from tutor.base.messages import Messages
from tutor.explain.depiction import depict
from tutor.explain.exercise_json import exercise_from_json
from tutor.explain.goal import goal_for
from tutor.explain.other_cases import another_case
from tutor.explain.scene import Scene
from tutor.logic.formula import Atom, atoms, constants
from tutor.logic.parser import parse_stored
from tutor.logic.printer import show
from tutor.logic.scenario import Scenario
from tutor.model.board import Board, Switch, SwitchGroup
from tutor.model.feedback import Checks, ScenarioRecord
from tutor.model.question import Question
from tutor.wording.grammar import grammar_for
from tutor.wording.lexicon import TRUTHFUL, load_lexicon
from tutor.wording.text import listed


class Playground:
    """For an option whose feedback shows a scenario. Boards are values: each change gives a new one."""

    def __init__(self, question: Question, position: int) -> None:
        exercise, feedback = exercise_from_json(question.exercise), question.options[position].feedback
        if feedback.scenario is None or not (judged := feedback.find(Checks)):
            raise ValueError("the option has no scenario")
        labels = [check.label for check in judged.checks if check.focus]
        self._first = _scenario(feedback.scenario)
        self._cast = exercise.cast
        self._named = constants(*exercise.formulas)
        self._goal = goal_for(exercise, next(claim for claim in exercise.claims if claim.label in labels))
        self._say = Messages(question.lang, question.plain)
        self._grammar = grammar_for(question.lang, load_lexicon().verbs)
        mentioned = atoms(*self._goal.told)
        # These apply to anyone; the other atoms are facts about one named person, or about nobody.
        self._general = list(
            dict.fromkeys(
                atom.predicate
                for atom in mentioned
                if len(atom.terms) == 2
                or (atom.terms and atom.predicate != TRUTHFUL and not self._goal.names_everyone)
            )
        )
        self._particular = [atom for atom in mentioned if atom.predicate not in self._general]

    def start(self, empty: bool) -> Board:
        if not empty:
            return self._board(self._first)
        related = any(self._cast.words[name].arity == 2 for name in self._general)
        least = 2 if related and not self._goal.names_everyone else 1  # nobody is related to themselves
        things = (*self._named, *(f"p{number + 1}" for number in range(least - len(self._named))))
        return self._board(Scenario(things, frozenset(self._ranked(combinations(things, 2)))))

    def toggle(self, board: Board, fact: str) -> Board:
        """What is tied to the fact changes with it: friendship is mutual, and a coach is no athlete."""
        scenario, atom = _scenario(board.scenario), _atom(fact)
        word, reverse = self._cast.words[atom.predicate], Atom(atom.predicate, atom.terms[::-1])
        if "total" in word.laws:
            return self._board(Scenario(scenario.things, scenario.facts ^ {atom, reverse}))
        changed = {atom, reverse} if "symmetric" in word.laws else {atom}
        if word.kind == "group":
            changed |= {
                f
                for f in scenario.facts
                if f.terms == atom.terms and self._cast.words[f.predicate].kind == "group"
            }
        return self._board(Scenario(scenario.things, scenario.facts ^ changed))

    def add(self, board: Board) -> Board:
        if not board.can_add:
            return board
        scenario = _scenario(board.scenario)
        new = next(name for number in count(1) if (name := f"p{number}") not in scenario.things)
        last = self._ranked((thing, new) for thing in scenario.things)
        return self._board(Scenario((*scenario.things, new), scenario.facts.union(last)))

    def remove(self, board: Board, thing: str) -> Board:
        if not any(group.thing == thing and group.removable for group in board.groups):
            return board
        scenario = _scenario(board.scenario)
        things = tuple(other for other in scenario.things if other != thing)
        return self._board(
            Scenario(things, frozenset(fact for fact in scenario.facts if thing not in fact.terms))
        )

    def another(self, seen: Sequence[Board]) -> Board | None:
        found = another_case(self._goal, self._named, [_scenario(board.scenario) for board in seen])
        return self._board(found) if found and len(found.things) <= len(self._cast.extras) else None

    def _ranked(self, pairs: Iterable[tuple[str, str]]) -> list[Atom]:
        """A ranking cannot be empty: everyone has a place in it."""
        rankings = [name for name, word in self._cast.words.items() if "total" in word.laws]
        return [Atom(name, pair) for pair in pairs for name in rankings]

    def _board(self, scenario: Scenario) -> Board:
        scene, goal = Scene.of(scenario, self._cast, self._grammar, self._say), self._goal
        shown = depict(scene, goal)
        return Board(
            shown.record,
            tuple(
                group for group in self._groups(scene) if group.switches or (group.thing and self._general)
            ),
            can_add=not goal.names_everyone and len(scenario.things) < len(self._cast.extras),
            pictures=shown.pictures,
            description=shown.description,
            checks=shown.checks,
            goal=self._say(f"playground.goal.{goal.name}", label=goal.claim.label),
            reached=all(map(scene.holds, goal.required)),
            status=self._status(scene),
        )

    def _status(self, scene: Scene) -> str:
        goal, say = self._goal, self._say
        if not all(map(scene.holds, goal.laws)):
            return say("playground.unreal")
        if broken := [sentence.label for sentence in goal.given if not scene.holds(sentence.formula)]:
            return say("playground.broken", count=len(broken), numbers=listed(broken, say("feedback.and")))
        return say(
            f"playground.{'found' if scene.holds(goal.point) else 'not_yet'}.{goal.name}",
            label=goal.claim.label,
        )

    def _groups(self, scene: Scene) -> Iterator[SwitchGroup]:
        things = scene.scenario.things
        events = tuple(self._switch(scene, atom) for atom in self._particular if not atom.terms)
        yield SwitchGroup(self._say("playground.events"), None, False, events)
        for thing in things:
            facts = [atom for atom in self._particular if atom.terms == (thing,)]
            facts += [atom for name in self._general for atom in self._facts_of(name, thing, things)]
            removable = thing in scene.invented and len(things) > 1
            switches = tuple(self._switch(scene, atom) for atom in facts)
            yield SwitchGroup(scene.cast.people[thing].name, thing, removable, switches)

    def _facts_of(self, predicate: str, thing: str, things: Sequence[str]) -> list[Atom]:
        if self._cast.words[predicate].arity == 1:
            return [Atom(predicate, (thing,))]
        return [Atom(predicate, (thing, other)) for other in things if other != thing]

    def _switch(self, scene: Scene, atom: Atom) -> Switch:
        sentence = scene.sentence(atom).removesuffix(".")
        owner = scene.cast.people[atom.terms[0]].name if atom.terms else ""
        return Switch(show(atom), sentence.removeprefix(owner).strip(), sentence, scene.holds(atom))


def _atom(text: str) -> Atom:
    (atom,) = atoms(parse_stored(text))
    return atom


def _scenario(record: ScenarioRecord) -> Scenario:
    return Scenario(record.things, frozenset(map(_atom, record.facts)))
