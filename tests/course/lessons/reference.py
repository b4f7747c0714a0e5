"""Every kind of step judged again with none of the lessons' code: by Z3, and by Python's own arithmetic."""

import json
import re
from fractions import Fraction
from itertools import permutations, product
from string import ascii_uppercase

import z3

from benchmarks.z3_reference import THING, Terms
from tutor.base.bundled import bundled
from tutor.logic.parser import parse


def consistent(*texts, everyone=()):
    formulas, terms, solver = [parse(text) for text in texts], Terms(), z3.Solver()
    solver.add(*map(terms.of, formulas), *terms.unique_names(formulas))
    if everyone:
        anyone = z3.Const("anyone", THING)
        solver.add(z3.ForAll([anyone], z3.Or([anyone == terms.name(name) for name in everyone])))
    verdict = solver.check()
    assert verdict != z3.unknown
    return verdict == z3.sat


def entails(given, claim):
    return not consistent(*given, f"¬({claim})")


def true_in(formula, atoms, true, people=()):
    """Where just those of the atoms are true."""
    return consistent(formula, *(atom if atom in true else f"¬{atom}" for atom in atoms), everyone=people)


def word_clusters():
    table = json.loads((bundled("i18n") / "lexicon" / "words" / "relations.json").read_bytes())
    return [cluster for field in table["fields"] for cluster in field["clusters"]]


def _linked(relation, head, tail):
    def is_word(entry, word):
        return re.search(rf"\b{word}/", entry) is not None

    clusters = [one for one in word_clusters() if is_word(one["word"], head)]
    return any(is_word(one["links"].get(relation, ""), tail) for one in clusters)


def word_classes():
    table = json.loads((bundled("i18n") / "lexicon" / "words" / "classes.json").read_bytes())
    return [one["members"] for family in table["families"] for one in family["classes"]]


def _alike(*words):
    return any(all(re.search(rf"\b{word}/", " ".join(one)) for word in words) for one in word_classes())


def _shifted(word, places, letters):
    alphabet = "".join(one for one in ascii_uppercase if letters == 26 or one not in "JKWXY")
    return word.translate(str.maketrans(alphabet, alphabet[int(places) :] + alphabet[: int(places)]))


def worked_out(expression, known):
    exact = re.sub(r"(?<![\w.])\d+(\.\d+)?", r"Fraction('\g<0>')", expression)
    functions = {"Fraction": Fraction, "alike": _alike, "linked": _linked, "shifted": _shifted}
    return eval(exact, {**functions, **known})


def defined(definitions, **known):
    for name, expression in definitions.items():
        known[name] = worked_out(expression, known)
    return known


def arrangements(layout):
    """Those that meet the clues."""
    columns = range(1, len(layout.columns) + 1)
    for places in product(permutations(columns), repeat=len(layout.groups)):
        known = dict(zip(layout.columns, columns, strict=True))
        for group, own in zip(layout.groups, places, strict=True):
            known |= zip(group.items, own, strict=True)
        if all(worked_out(clue.test, known) for clue in layout.clues):
            yield known


def picked(page):
    """Whether each case or option is right."""
    if page.kind == "cases":
        people = re.findall(r"\((\w+)\)", " ".join(page.atoms))
        return [
            true_in(page.rule, page.atoms, one.true, people) == (page.seek == "obeys") for one in page.cases
        ]
    verdicts = [_holds(page, one) if one.test or one.value else None for one in page.options]
    return [not any(verdicts) if one is None else one for one in verdicts]


def _holds(page, option):
    known = defined(page.let)
    match page.ask:
        case "true" if option.value:
            return worked_out(page.test, {**known, "x": worked_out(option.value, known)})
        case "true":
            return worked_out(option.test, known)
        case "certain":
            cases = list(arrangements(page.layout))
            assert cases
            return all(worked_out(option.test, case) for case in cases)
        case "follows":
            assert consistent(*page.given)
            return entails(page.given, option.test)
    return entails([], f"({page.given[0]}) {'↔' if page.ask == 'equivalent' else '⊕'} ({option.test})")


def arranged(page, setting):
    """Whether a setting is right."""
    return _ARRANGED[page.kind](page, setting)


def _arrow(page, setting):
    turned, *denied = setting
    names = [one.lstrip("¬") for one in page.start]
    first, second = (
        "¬" * no + name for no, name in zip(denied, reversed(names) if turned else names, strict=True)
    )
    return (first, second) != page.start and entails([], f"({first} → {second}) ↔ ({page.means})")


def _world(page, setting):
    if page.view == "circles":
        atoms, never = [f"{name}({who})" for who in page.people for name in page.predicates], []
    else:
        atoms = [f"{page.predicates[0]}({one}, {other})" for one, other in permutations(page.people, 2)]
        never = [f"{page.predicates[0]}({one}, {one})" for one in page.people]
    true = [atom for atom, on in zip(atoms, setting, strict=True) if on]
    return true_in(" ∧ ".join(f"({goal.test})" for goal in page.goals), atoms + never, true, page.people)


def _suppose(page, setting):
    names = [one.name for one in page.sayings]
    if page.truthful is None:
        sincere = " ∧ ".join(f"(Truthful({one.name}) ↔ ({one.formula}))" for one in page.sayings)
        atoms = [f"Truthful({name})" for name in names]
        return true_in(sincere, atoms, [atom for atom, lies in zip(atoms, setting, strict=True) if not lies])
    deeds = [f"Did({name})" for name in names]
    return sum(true_in(one.formula, deeds, [deeds[setting[0]]]) for one in page.sayings) == page.truthful


def _line_up(page, setting):
    items = list(page.layout.groups[0].items)
    places = {items[person]: place for place, person in enumerate(setting, 1)}
    return all(worked_out(clue.test, places) for clue in page.layout.clues)


def _cross_out(page, setting):
    cases, layout = list(arrangements(page.layout)), page.layout
    cells = product(layout.groups[0].items, layout.columns)
    return list(setting) == [all(case[item] != case[name] for case in cases) for item, name in cells]


def _tune(page, setting):
    known = defined(
        page.let, **{one.name: one.values[at] for one, at in zip(page.knobs, setting, strict=True)}
    )
    return all(worked_out(goal.test, known) for goal in page.goals)


_ARRANGED = {
    "arrow": _arrow,
    "world": _world,
    "suppose": _suppose,
    "line-up": _line_up,
    "cross-out": _cross_out,
    "tune": _tune,
}
