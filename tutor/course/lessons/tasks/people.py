"""Moving people between circles, drawing arrows between them, and supposing who lies."""

from itertools import compress

from tutor.course.lessons.facts import atoms_of
from tutor.course.lessons.illustrations import Illustrator
from tutor.course.lessons.script import BuildWorld, Suppose
from tutor.course.lessons.tasks.arranging import Arranging, Dials, Row, Ticks
from tutor.course.lessons.worlds import TRUTHFUL, circles_of, graph_of, speakers_of, supposed
from tutor.logic.formula import Atom, ForAll, Formula, rename
from tutor.logic.parser import parse
from tutor.logic.scenario import Scenario, holds
from tutor.model.lesson_steps import Illustration, Setting


class World(Arranging):
    page: BuildWorld

    def __init__(self, page: BuildWorld, illustrator: Illustrator) -> None:
        super().__init__(page, illustrator)
        words, rows = illustrator.facts.words, []
        self.atoms: list[Atom] = []
        for name in page.people:
            if page.view == "circles":
                self.atoms += [Atom(one, (name,)) for one in page.predicates]
                rows.append(Row(name, tuple(words[one].yes for one in page.predicates)))
            else:
                [relation], others = page.predicates, tuple(one for one in page.people if one != name)
                self.atoms += [Atom(relation, (name, other)) for other in others]
                rows.append(Row(f"{name} {words[relation].yes}", others))
        self.controls = Ticks(tuple(rows))
        self.start = tuple(int(atom in atoms_of(page.start)) for atom in self.atoms)
        self._goals = [(parse(goal.test), goal.reply) for goal in page.goals]
        self._list(goal.text for goal in page.goals)

    def drawn(self, setting: Setting) -> tuple[Illustration, ...]:
        facts, predicates, world = self.illustrator.facts, self.page.predicates, self._world(setting)
        if self.page.view == "circles":
            return (self.illustrator.of(circles_of(facts, predicates, world)),)
        return (self.illustrator.of(graph_of(facts, predicates[0], world)),)

    def fault(self, setting: Setting) -> str:
        world = self._world(setting)
        failed = ((formula, reply) for formula, reply in self._goals if not holds(formula, world))
        return next((reply.format(who=_exception(formula, world)) for formula, reply in failed), "")

    def _world(self, setting: Setting) -> Scenario:
        return Scenario(self.page.people, frozenset(compress(self.atoms, setting)))


def _exception(formula: Formula, world: Scenario) -> str:
    """The first person of whom a sentence about everyone is false."""
    if not isinstance(formula, ForAll):
        return ""
    return next(
        one for one in world.things if not holds(rename(formula.body, {formula.variable: one}), world)
    )


class Supposing(Arranging):
    page: Suppose

    def __init__(self, page: Suppose, illustrator: Illustrator) -> None:
        super().__init__(page, illustrator)
        say, self._names = self.say, tuple(one.name for one in page.sayings)
        natures = (say("lessons.speaker.truthful"), say("lessons.speaker.lying"))
        if page.truthful is None:
            self.controls = Dials(tuple(Row(name, natures) for name in self._names))
        else:
            self.controls = Dials((Row(say("lessons.speaker.culprit"), self._names),))
        self.start = (0,) * len(self.controls.rows)

    def drawn(self, setting: Setting) -> tuple[Illustration, ...]:
        return (self.illustrator.of(speakers_of(self.say, self.page.sayings, self._world(setting))),)

    def fault(self, setting: Setting) -> str:
        world = self._world(setting)
        truthful = [name for name in self._names if Atom(TRUTHFUL, (name,)) in world.facts]
        for saying in self.page.sayings:
            if (true := holds(parse(saying.formula), world)) != (saying.name in truthful):
                return self.say(
                    "lessons.speaker.true_lie" if true else "lessons.speaker.false_truth", name=saying.name
                )
        if self.page.truthful in (None, len(truthful)):
            return ""
        if not truthful:
            return self.say("lessons.speaker.none_true")
        return self.say(
            "lessons.speaker.miscount", count=len(truthful), names=self.illustrator.words.listed(truthful)
        )

    def _world(self, setting: Setting) -> Scenario:
        if self.page.truthful is None:
            return supposed(
                self.page.sayings, [name for name, lies in zip(self._names, setting, strict=True) if not lies]
            )
        return supposed(self.page.sayings, culprit=self._names[setting[0]])
