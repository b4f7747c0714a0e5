"""Where the way to a statement is said to break off, judged by Z3."""

import re

from benchmarks.questions import of_the_formula_topics
from tests.judging import satisfiable
from tutor.explain.accounts import openness, shown
from tutor.explain.methods.arguing import SOMEONE
from tutor.logic.formula import ForAll, Not, atoms, rename, with_atoms
from tutor.logic.idioms import affirmed, peel
from tutor.model.selection import Selection


def calls_of(module, name, monkeypatch):
    """The arguments and the result of each that has one."""
    calls, function = [], getattr(module, name)

    def noted(*arguments):
        calls.append((*arguments, result := function(*arguments)))
        return result

    monkeypatch.setattr(module, name, noted)
    list(of_the_formula_topics(Selection(count=320, seed=5), "en"))
    return [one for one in calls if one[-1]]


def about(fact, sentence):
    rule = affirmed(sentence.formula)
    is_general = isinstance(rule, ForAll) and fact.terms
    return rename(rule.body, {rule.variable: fact.terms[0]}) if is_general else rule


def test_only_the_sentences_cited_give_the_goal_and_only_with_what_is_said_to_be_missing(monkeypatch):
    calls = calls_of(openness, "break_in", monkeypatch)
    for premises, _, _, found in calls:
        fact = peel(found.goal)[1]
        for premise in premises:
            rule = about(fact, premise)
            flipped = with_atoms(rule, lambda one, fact=fact: Not(one) if one == fact else one)
            gives_it = [rule, found.goal, Not(flipped)]
            if fact in atoms(rule):
                assert satisfiable(*gives_it) == (premise in found.sentences), (premise.text, found)
                assert not satisfiable(*gives_it, *map(Not, found.needs)), (premise.text, found)
    kinds = {(bool(one.sentences), SOMEONE in peel(one.goal)[1].terms) for *_, one in calls}
    assert len(calls) > 50 and len(kinds) == 4


def test_a_speaker_is_said_to_lie_or_not_only_where_that_is_certain(monkeypatch):
    spoken = [one for one in calls_of(shown, "why_open", monkeypatch) if one[0].exercise.has_speakers]
    assert spoken
    for desk, _, _, text in spoken:
        natures = (one.formula.left for one in desk.exercise.premises if one.speech)
        name = re.match(r"is not certain: (?:only )?(\w+)", text)[1]
        nature = next(one for one in natures if desk.voice.names(one.terms) == name)
        can = [satisfiable(*desk.exercise.given, one) for one in (nature, Not(nature))]
        assert can == ["must be lying" not in text, "must be telling" not in text], text
