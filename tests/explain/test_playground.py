from random import Random

import pytest

from tests.blocks import blocks_of, case_of
from tests.questions.sample import questions
from tutor.base.messages import LANGUAGES
from tutor.explain.playground import Playground
from tutor.logic.parser import parse
from tutor.logic.scenario import Scenario, holds
from tutor.questions.topics import FORMULA_TOPICS


@pytest.fixture(scope="module", params=LANGUAGES)
def drawn(request):
    """Every option that has a scenario, with its playground."""
    found = [
        (question, option.feedback, Playground(question, position))
        for question in questions(request.param, count=60, seed=ord(request.param[0]))
        for position, option in enumerate(question.options)
        if option.feedback.scenario
    ]
    assert {question.topic for question, _, _ in found} == set(FORMULA_TOPICS)
    return found


def switches(board):
    return {switch.fact: switch for group in board.groups for switch in group.switches}


def test_the_first_board_is_the_case_of_the_feedback(drawn):
    for _, feedback, playground in drawn:
        board = playground.start(empty=False)
        assert board.reached
        assert (board.scenario, board.checks) == (feedback.scenario, blocks_of(feedback).checks)
        case = case_of(feedback)
        assert (board.pictures, board.description) == (case.pictures, case.description)


def test_after_any_changes_the_marks_agree_with_the_published_premises(drawn):
    rng = Random(1)
    for question, _, playground in drawn:
        board = playground.start(empty=rng.random() < 0.5)
        for _ in range(8):
            before, removable = board, [group.thing for group in board.groups if group.removable]
            if board.can_add and rng.random() < 0.3:
                board = playground.add(board)
                assert len(board.groups) > len(before.groups)
            elif removable and rng.random() < 0.2:
                board = playground.remove(board, rng.choice(removable))
                assert len(board.scenario.things) == len(before.scenario.things) - 1
            elif switches(board):
                switch = rng.choice(list(switches(board).values()))
                board = playground.toggle(board, switch.fact)
                assert switches(board)[switch.fact].on != switch.on
            scenario = Scenario(board.scenario.things, frozenset(map(parse, board.scenario.facts)))
            names = [group.title for group in board.groups]
            assert len(set(names)) == len(names)
            for check in (check for check in board.checks if check.label.isdigit()):
                assert check.holds == holds(parse(question.premises[int(check.label) - 1]), scenario)


def test_the_case_of_the_feedback_can_be_built_from_nothing(drawn):
    for _, feedback, playground in drawn:
        board = playground.start(empty=True)
        while len(board.scenario.things) < len(feedback.scenario.things):
            assert board.can_add
            board = playground.add(board)
        for fact in switches(board):
            if switches(board)[fact].on != (fact in feedback.scenario.facts):
                board = playground.toggle(board, fact)
        assert board.reached, feedback.text


def test_another_case_makes_the_same_point_and_is_new(drawn):
    counts = set()
    for _, _, playground in drawn[::3]:
        seen = [playground.start(empty=False)]
        while len(seen) < 3 and (board := playground.another(seen)):
            assert board.reached
            assert all(board.description != earlier.description for earlier in seen)
            seen.append(board)
        counts.add(len(seen))
    assert counts == {1, 2, 3}
