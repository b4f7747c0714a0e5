"""Explanations in English: whole sentences, which point only at what is on show."""

import re

from tests.judging import satisfiable
from tests.questions.sample import questions, six_hundred
from tutor.explain.exercise_json import exercise_from_json
from tutor.logic.formula import Not


def texts():
    for question in six_hundred("en"):
        yield question.solution_text
        yield from (one.feedback.text for one in (*question.options, *question.countables))


def test_the_statement_of_a_question_is_called_the_original_sentence():
    assert sum("Original sentence: " in one for one in texts()) > 5
    assert [one for one in texts() if re.search("[Ss]entence (given|[:,] [:,])|Sentence :", one)] == []


def test_a_speaker_has_their_own_pronoun():
    checked = 0
    for question in (one for one in six_hundred("en") if one.topic == "truth-tellers"):
        feminine = {
            one.name: one.feminine for one in exercise_from_json(question.exercise).cast.people.values()
        }
        said = " ".join([question.solution_text, *(one.feedback.text for one in question.options)])
        for name, pronoun in re.findall(
            r"(\w+) is (?:lying when|telling the truth when|a liar \() ?(s?he|his|her) ", said
        ):
            assert feminine[name] == (pronoun in ("she", "her")), said
            checked += 1
    assert checked > 20


def test_no_case_is_told_twice_running():
    assert any("in neither group" in one for one in texts())
    assert [
        one for one in texts() if re.search(r"someone (who [^.]+)\. So there might be someone \1\.", one)
    ] == []


def test_a_list_of_all_the_options_points_at_no_picture():
    sample = [*six_hundred("en"), *questions("en", template="rumours-about-a-club", seed=1, count=12)]
    keys = (one.options[one.key].feedback for one in sample)
    lists = [one.text for one in keys if re.match("Right! (None of|That is the correct)", one.headline)]
    assert len(lists) > 50
    assert [one for one in lists if "picture" in one] == []


def test_a_pile_of_negatives_is_undone_where_none_of_the_options_is_right():
    keys = [one.options[one.key] for one in questions("en", template="press-denial", seed=1, count=16)]
    reasons = [one.feedback.reason for one in keys if one.formula == "none"]
    assert reasons and all("cancel" in one for one in reasons)


def test_a_wrong_option_under_a_pile_of_negatives_is_told_once_which_ones_cancel():
    for question in questions("en", template="press-denial", seed=1, count=8):
        wrong = (one for one in question.options if one.formula != "none" and not one.correct)
        assert {one.feedback.text.count("negatives in a row cancel out") for one in wrong} == {1}


def test_a_statement_is_called_a_sentence_turned_round_only_if_they_are_equivalent():
    checked = 0
    for question in (one for one in six_hundred("en") if one.countables):
        exercise, said = exercise_from_json(question.exercise), question.options[question.key].feedback.text
        formulas = {one.label: one.formula for one in (*exercise.premises, *exercise.claims)}
        for labels in re.findall(r"(\w+) is certain: (?:it is )?sentence (\d) .*swap", said):
            one, other = (formulas[label] for label in labels)
            assert not (satisfiable(one, Not(other)) or satisfiable(other, Not(one))), said
            checked += 1
    assert checked > 5


def test_a_step_by_contradiction_is_told_and_never_only_named():
    sample = questions("en", topic="truth-tellers", level=3, seed=1, count=40)
    said = [one.feedback.text for q in sample for one in q.options]
    assert any("so in fact" in one for one in said)
    assert [one for one in said if re.search(r"\(by contradiction\)|Follow the picture", one)] == []
