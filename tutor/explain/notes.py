"""One line on who or what makes a sentence true or false in a scenario."""

from dataclasses import replace

from tutor.explain.exercise import Worded
from tutor.explain.scene import Scene
from tutor.logic.formula import (
    And,
    Atom,
    Equal,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Xor,
    children,
    constants,
    rename,
)
from tutor.logic.idioms import affirmed, both, negated, peel
from tutor.wording.plan import About, Combined, Has, Plan, Quantified, Relates, Unwordable
from tutor.wording.properties import property_of
from tutor.wording.text import in_turn


def note_on(sentence: Worded, scene: Scene, *, in_full: bool) -> str:
    """Unless `in_full`, there is a note only where a reader could doubt the mark."""
    if sentence.speech and isinstance(sentence.formula, Iff):
        speaker = sentence.formula.left
        said = sentence.formula.right
        key = "feedback.note_words_true" if scene.holds(said) else "feedback.note_words_false"
        return scene.messages(key, nature=scene.grammar.clause(scene.plan(scene.as_it_is(speaker))))
    _, core = peel(sentence.formula)
    try:
        if isinstance(core, ForAll | Exists):
            key, facts = _on_quantified(core, scene, in_full)
            return scene.messages(key, facts=in_turn(facts.split("; "), scene.messages)) if facts else ""
        if isinstance(core, Implies) and not scene.holds(core.condition):
            return scene.messages("feedback.note_idle_rule", facts=_facts(scene, core.condition))
        if in_full and not _says_it_all(core, scene):
            return scene.messages("feedback.note_here", facts=_facts(scene, core))
    except Unwordable:  # a story's own sentence may be beyond the grammar; the description still says it all
        pass
    return ""


def evidence_on(formula: Formula, scene: Scene) -> str:
    """A clause with the facts that settle it. Raises Unwordable."""
    _, core = peel(formula)
    if not isinstance(core, ForAll | Exists):
        return _facts(scene, core)
    return _on_quantified(core, scene, True)[1]


def who_settles(formula: Formula, scene: Scene) -> tuple[str, ...]:
    """The witnesses or the exceptions; failing those, everyone that the sentence speaks of."""
    _, core = peel(formula)
    things = constants(core)
    if isinstance(core, ForAll | Exists):
        subject = children(core.body)[0] if isinstance(core.body, Implies | And) else None

        def those(part: Formula, true: bool) -> list[str]:
            everyone = scene.scenario.things
            return [one for one in everyone if scene.holds(rename(part, {core.variable: one})) == true]

        deciding = those(core.body, isinstance(core, Exists))
        things += tuple(deciding or (those(subject, True) if subject else scene.scenario.things))
    return tuple(scene.cast.people[thing].name for thing in dict.fromkeys(things))


def _says_it_all(formula: Formula, scene: Scene) -> bool:
    """A note on a plain fact, or on a true "and", would only repeat it."""
    return isinstance(formula, Atom) or (isinstance(formula, And) and scene.holds(formula))


def _on_quantified(formula: ForAll | Exists, scene: Scene, in_full: bool) -> tuple[str, str]:
    """The key of the note, and its facts."""
    things = scene.scenario.things
    bodies = [rename(formula.body, {formula.variable: thing}) for thing in things]
    deciding = [body for body in bodies if scene.holds(body) == isinstance(formula, Exists)]
    if deciding:
        return "feedback.note_here", _facts(scene, deciding[0])

    # No single witness settles it, so everyone that it speaks of is accounted for.
    match formula.body:
        case Implies(subject, said):
            pass
        case And((subject, *rest)):
            said = both(*rest)
        case _:
            return "feedback.note_here", "; ".join(_facts(scene, body) for body in bodies if in_full)
    members = [thing for thing in things if scene.holds(rename(subject, {formula.variable: thing}))]
    if not members:
        key = "feedback.note_idle_rule" if isinstance(formula, ForAll) else "feedback.note_here"
        return key, scene.grammar.clause(_nobody(scene, formula.variable, subject, other=False))
    if not in_full:
        return "", ""
    accounts = [
        _facts(scene, *(rename(part, {formula.variable: thing}) for part in (subject, said)))
        for thing in members
    ]
    if len(members) < len(things):
        accounts.append(scene.grammar.clause(_nobody(scene, formula.variable, subject, other=True)))
    return "feedback.note_here", "; ".join(accounts)


def _nobody(scene: Scene, variable: str, subject: Formula, *, other: bool) -> Plan:
    said = property_of(subject, variable, scene.cast)
    if isinstance(said, Has | Relates) and not said.says_not:
        return Quantified("no-other" if other else "no", None, said)
    if said is None:
        raise Unwordable(variable)
    return Quantified("no-other-who" if other else "none-exists", None, said)


def _facts(scene: Scene, *formulas: Formula) -> str:
    facts = dict.fromkeys(fact for formula in formulas for fact in _evidence(scene, formula))
    return scene.grammar.clause(_with_contrast(scene.plan(both(*facts))))


def _evidence(scene: Scene, formula: Formula) -> list[Formula]:
    """Plain facts of the scenario that are enough to settle the formula."""
    true = scene.holds(formula)
    match formula:
        case Not(body):
            return _evidence(scene, body)
        case And(parts) | Or(parts) if true == isinstance(formula, Or):
            return _evidence(scene, next(part for part in parts if scene.holds(part) == true))
        case Implies(condition, _) if not scene.holds(condition):
            return _evidence(scene, condition)
        case ForAll(other, Implies(Not(Equal()), link)) | Exists(other, And((Not(Equal()), link))) if (
            true == isinstance(formula, Exists)
        ):  # one other person settles it, and is named
            things = scene.scenario.things
            who = next(one for one in things if scene.holds(rename(formula.body, {other: one})) == true)
            return _evidence(scene, rename(link, {other: who}))
        case And() | Or() | Xor() | Iff() | Implies():
            return [fact for part in children(formula) for fact in _evidence(scene, part)]
    return [affirmed(formula) if true else negated(formula)]


def _with_contrast(plan: Plan) -> Plan:
    """ "Ada is a violinist but is not punctual"."""
    match plan:
        case About(_, Combined("and", (first, second)) as said) if second.says_not and not first.says_not:
            return replace(plan, said=replace(said, connective="but"))
    return plan
