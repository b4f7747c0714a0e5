"""The exam's wording, and the plain one."""

import re

import pytest

from tests.judging import fits
from tests.questions.sample import questions, six_hundred
from tests.questions.test_keys import parts
from tutor.logic.formula import And
from tutor.logic.parser import parse
from tutor.logic.problem import parse_choice
from tutor.model.selection import Presentation
from tutor.questions.topics import FORMULA_TOPICS, TOPICS


@pytest.mark.parametrize("lang", ["it", "en"])
def test_premises_are_prose_and_a_stem_that_is_completed_has_options_in_lower_case(lang):
    completed = 0
    for question in six_hundred(lang):
        assert not re.search(r"(?m)^\d\. ", question.text)
        for passage in question.passages:
            for piece in passage.prose if passage.lines and passage.lines[0].label else ():
                line = next((one for one in passage.lines if one.label == piece.label), None)
                assert not line or line.text[1:-1] in piece.text
        if question.stem.endswith(":"):
            completed += 1
            assert not any(
                re.match(r"(Se|If|Tutti|All|Chi|Il|The|Nessun\w*) ", one.text) for one in question.options
            )
    assert 200 < completed < 450


def test_the_exams_turns_of_phrase_come_up_and_plain_wording_has_none_of_them():
    turns = (r"\b[Aa]lcuni ", r"\b[Qq]ualche ", r"\b[A-Z]{4} sono [A-Z]{4}\b", "escludere che|smentire che")
    exam = " ".join(question.text for question in six_hundred())
    assert all(re.search(turn, exam) for turn in turns)
    for topic in FORMULA_TOPICS:
        for question in questions(topic=topic, count=12, seed=6, presentation=Presentation(plain=True)):
            assert not any(re.search(turn, question.text) for turn in (*turns[:2], turns[3]))
            assert not any(passage.prose for passage in question.passages)


def test_a_question_with_nouns_does_not_speak_of_a_feminine_persona():
    for question in six_hundred():
        said = " ".join([question.text, *(option.text for option in question.options)])
        assert not re.search(r"persona [^.;]*\bè (un|uno) (?!altr)", said), said


def test_an_or_goes_without_its_gloss_only_if_taking_it_as_exclusive_gives_no_other_key():
    bare = 0
    for question in six_hundred():
        said = " ".join([question.text, *(option.text for option in question.options)])
        is_bare = "oppure" in said and "entrambe le cose" not in said and "queste cose" not in said
        if is_bare and question.template.startswith("family") and not question.statements:
            bare += 1
            _, statement, _ = parts(question)
            given = [parse(one.replace("∨", "⊕")) for one in question.premises]
            statement = statement and parse(question.statement.replace("∨", "⊕"))
            for option in question.options:
                claim = parse_choice(option.formula.replace("∨", "⊕"))
                assert option.correct or not (claim and fits(question.ask, given, claim, statement)), said
    assert bare > 10


def test_an_option_never_stands_beside_a_conjunction_that_holds_it():
    for question in (one for one in six_hundred() if one.premises and not one.statements):
        offered = [claim.formula for claim in parts(question)[2] if claim]
        assert not any(isinstance(one, And) and set(one.parts) & set(offered) for one in offered), (
            question.text
        )


def test_one_seed_gives_each_topic_its_own_key_letters():
    topics = [topic for topic in TOPICS if topic != "grids"][:8]
    keys = {tuple(one.key for one in questions(topic=topic, count=5, seed=1)) for topic in topics}
    assert len(keys) >= 6


def test_a_stem_asks_for_no_certainty_of_a_might_and_counts_the_premises_rightly():
    mights = 0
    for question in six_hundred():
        if re.search(
            "potrebbe|è possibile che", " ".join([question.text, *(one.text for one in question.options)])
        ):
            mights += 1
            assert not re.search("certamente|necessariamente|certezza", question.stem), question.text
        if len(question.passages[0].lines if question.passages else ()) == 1:
            assert "precedenti" not in question.stem
    assert mights > 10


@pytest.mark.parametrize("lang", ["it", "en"])
def test_no_stem_seems_to_vouch_for_what_the_speakers_say(lang):
    asked = [one for one in six_hundred(lang) if one.topic == "truth-tellers"]
    openings = [text for one in asked for text in (one.stem, *(its.lead for its in one.passages[1:]))]
    assert len(asked) > 20
    assert [one for one in openings if re.match(r"(Se|Ammesso|If|Granted) ", one)] == []
