"""How a case is said to be found or checked, judged by Z3."""

import re

from tests.judging import satisfiable
from tests.questions.sample import questions
from tutor.explain.exercise_json import exercise_from_json
from tutor.explain.methods.arguing import Arguer
from tutor.explain.speaker_cases import SpeakerCases
from tutor.logic.formula import Not, atoms
from tutor.model.feedback import Pictures
from tutor.model.selection import Selection
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream


def test_the_way_to_a_case_is_sound_and_the_case_refutes_the_options_named(monkeypatch):
    ways, cases, leading_to, wordings = [], [], Arguer.leading_to, SpeakerCases.wordings

    def noted_way(self, facts):
        ways.append((self._exercise, facts, legs := leading_to(self, facts)))
        return legs

    def noted_cases(self):
        cases.append(self)
        return wordings(self)

    monkeypatch.setattr(Arguer, "leading_to", noted_way)
    monkeypatch.setattr(SpeakerCases, "wordings", noted_cases)
    list(question_stream(load_library(), Selection("truth-tellers", count=90, seed=7), "en"))

    assert len(ways) > 10
    for exercise, facts, legs in ways:
        known = []
        for leg in legs:
            known.append(leg.start)
            for step in leg.steps:
                assert not satisfiable(*known, step.source.formula, Not(step.found))
                known.append(step.found)
        assert satisfiable(*exercise.given, *known)
        assert not any(satisfiable(*known, Not(one)) for one in facts)
    grouped = [one for one in cases if one.groups]
    assert grouped
    for one in grouped:
        exercise = one.desk.exercise
        for group in one.groups.values():
            assert satisfiable(*exercise.given, *(Not(claim.formula) for claim in group))
        refuted = {claim.label for group in one.groups.values() for claim in group}
        assert refuted == {claim.label for claim in exercise.claims if claim not in one.desk.fitting}


def test_those_whose_words_are_called_true_in_a_case_can_all_be_truthful_and_the_rest_liars():
    checked = 0
    for question in questions("en", topic="truth-tellers", seed=1, count=24):
        exercise = exercise_from_json(question.exercise)
        natures = [atoms(one.formula)[0] for one in exercise.premises if one.speech]
        for option in question.options:
            if said := re.search(r"because then what (.+?) says? is indeed true", option.feedback.reason):
                names = re.split(", | and ", said[1])
                case = [
                    one if exercise.cast.people[one.terms[0]].name in names else Not(one) for one in natures
                ]
                assert satisfiable(*exercise.given, *case), option.feedback.reason
                checked += 1
    assert checked > 10


def test_two_speakers_are_shown_to_contradict_each_other():
    keys = [one.options[one.key].feedback.text for one in questions(template="broken-vase", seed=1, count=4)]
    assert any(
        re.search(r"dice l’esatto contrario \(che .+\): si contraddicono, quindi", one) for one in keys
    )


def test_what_nobody_mentions_gets_no_picture_of_the_solution():
    options = [
        one for q in questions("en", template="fork-in-the-road", seed=1, count=8) for one in q.options
    ]
    told = [one.feedback for one in options if one.feedback.reason.startswith("Nobody says anything")]
    assert told and not any(isinstance(block, Pictures) for one in told for block in one.blocks)
