import gzip
import json
from collections import Counter
from random import Random

import pytest

from tests.app.experiment.lab import answer_all
from tutor.app.experiment.groups import by_ticket
from tutor.app.experiment.known import of_the_class
from tutor.app.experiment.plan import new_plan, write_plan
from tutor.app.experiment.questionnaire import Opinion
from tutor.app.teacher import experiments
from tutor.base.clock import system_clock
from tutor.base.errors import TutorError
from tutor.model.feedback import Feedback
from tutor.model.selection import Presentation
from tutor.questions.topics import FORMULA_TOPICS


def refusal(job, *arguments, **options):
    with pytest.raises(TutorError) as raised:
        job(*arguments, **options)
    return raised.value.key


def test_two_computers_through_files(teacher, other, tmp_path):
    plan = experiments.start(teacher.area, tickets=True)
    write_plan(plan, tmp_path / "e.ltexp")
    assert other.offer() is None
    assert other.taking_part.open_file(tmp_path / "e.ltexp") == other.offer()
    assert of_the_class(other.store) == []

    tickets, asked = {by_ticket(plan.id, ticket): ticket for ticket in (1, 2, 3, 4)}, {}
    (box := tmp_path / "box").mkdir()
    for group, missed in (("extended", 1), ("minimal", 3)):
        who, quiz = other.join(plan, tickets[group], Presentation(options=3))
        asked[group] = answer_all(quiz, missed)
        other.taking_part.conclude(who, Opinion(3, missed, group))
        other.services.homework.hand_in(who, box / f"{group}.ltwork")
    other.join(plan, tickets["minimal"])[1].begin()  # and walks away
    assert experiments.save_hand_ins(other.area, plan, box) == 3  # so two arrive twice
    assert [one.fault for one in teacher.area.collect([box])] == [None] * 5

    results = experiments.results(teacher.area, plan)
    right, failed = results.comparison("first_try"), results.comparison("failed_attempts")
    assert (right.first.mean, right.second.mean, failed.first.maximum, failed.second.maximum) == (11, 9, 2, 6)
    assert (len(results.runs), results.unfinished("extended"), results.unfinished("minimal")) == (3, 0, 1)
    assert results.opinions("minimal") == [Opinion(3, 3, "minimal")]
    assert teacher.store.students.all() == other.store.students.all() == []
    said = json.loads(gzip.decompress((box / "minimal.ltwork").read_bytes()))["facts"]
    assert {fact["name"]: json.loads(fact["value"]) for fact in said} == {
        "experiment": plan.id,
        "participation": {"format": 1, "group": "minimal"},
        "questionnaire": {"format": 1, "difficulty": 3, "usefulness": 3, "comment": "minimal"},
    }

    extended, minimal = ([(one.template, one.level) for one in asked[group]] for group in asked)
    assert extended != minimal
    assert set(extended) == set(minimal) == {(item.template, item.level) for item in plan.items}
    assert Counter(one.topic for one in asked["minimal"]) == dict.fromkeys(FORMULA_TOPICS, 2)
    assert {one.text for one in asked["minimal"]} != {one.text for one in asked["extended"]}
    for group, questions in asked.items():
        for question in questions:
            bare = [one.feedback == Feedback(one.feedback.headline) for one in question.options]
            assert (len(bare), all(bare), bool(question.exercise)) == (
                5,
                group == "minimal",
                group != "minimal",
            )


def test_there_is_no_hint_or_skip(teacher, plan):
    _, quiz = teacher.join(plan)
    quiz.begin()
    assert {refusal(step) for step in (quiz.hint, quiz.skip)} == {"experiment.no_help"}


def test_tickets_come_in_balanced_blocks_of_every_order():
    blocks = {tuple(by_ticket("x", first + at) for at in range(4)) for first in range(1, 400, 4)}
    assert len(blocks) == 6
    assert {block.count("minimal") for block in blocks} == {2}


@pytest.mark.parametrize("typed", ["", "0", "-1", "1.5", "²", "10000", "9" * 5000])
def test_a_bad_ticket_enrols_nobody(teacher, typed):
    plan = experiments.start(teacher.area, tickets=True)
    assert refusal(teacher.join, plan, typed) == "experiment.bad_ticket"
    assert teacher.store.students.participants(plan.id) == []


def test_one_runs_at_a_time_and_only_the_teacher_sees_it(teacher, plan):
    assert refusal(experiments.start, teacher.area, tickets=False) == "experiment.already_running"
    closed = experiments.close(teacher.area, plan)
    second = experiments.start(teacher.area, tickets=False)
    assert experiments.experiments(teacher.area) == [second, closed]
    teacher.area.lock()
    assert refusal(experiments.results, teacher.area, plan) == "teacher.locked"


def test_a_faulty_plan_is_refused_in_a_file_and_passed_over_in_the_class(other, plan, tmp_path):
    good, path = plan.model_dump(mode="json"), tmp_path / "e.ltexp"
    first, *rest = good["items"]
    changes = [{"format": 2}, {"id": "../x"}, {"items": rest}, {"items": [first] * 12}, {"started": "soon"}]
    for faulty in (None, [], *({**good, **change} for change in changes)):
        path.write_text(json.dumps(faulty))
        other.store.students.say_of_class({f"experiment-plan/{plan.id}": faulty}, system_clock())
        assert refusal(other.taking_part.open_file, path) == "experiment.bad_file"
        assert other.offer() is None
    path.write_text(json.dumps({**good, "items": [{**first, "template": "from-the-future"}, *rest]}))
    assert refusal(other.taking_part.open_file, path) == "experiment.unknown_template"


def test_a_plan_has_no_story_whose_words_are_fixed():
    plans = (new_plan(system_clock(), Random(seed), tickets=False) for seed in range(100))
    drawn = {item.template for plan in plans for item in plan.items}
    assert len(drawn) > 24
    assert not drawn & {"rare-books", "secret-gifts", "council-minutes"}
