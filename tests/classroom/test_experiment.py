"""An experiment in a class: its runs are sealed to the teacher, and nobody signs in."""

from random import Random

import pytest

from tests.app.experiment.lab import answer_all
from tests.classroom.school import ANNA, LUCA, OTHER_PASSWORD, School, services_at
from tutor.app.experiment.plan import write_plan
from tutor.app.experiment.questionnaire import Opinion
from tutor.app.experiment.taking_part import TakingPart, experiment_number
from tutor.app.teacher import experiments
from tutor.base.errors import TutorError
from tutor.model.selection import EXAM_STYLE


def taking_part(services):
    return TakingPart(services.store, services.sharing, services.classes, services.clock, Random())


def start(school):
    with services_at(school.teacher) as services:
        area = services.teacher.unlock(school.password)
        plan = experiments.start(area, tickets=False)
        return plan, experiment_number(area.held.key.public, plan.id)


def test_runs_are_balanced_sealed_and_anonymous_and_closing_reaches_every_computer(lab, tmp_path):
    plan, _ = start(lab)
    for number in range(4):
        with services_at(lab.pc(f"pc{number}")) as services:
            [offer] = (one := taking_part(services)).offers()
            who, quiz = one.join(offer, "", "en", EXAM_STYLE)
            if not number:
                answer_all(quiz, missed=2)
                one.conclude(who, Opinion(3, 4, "A telling comment"))
    assert b"telling" not in b"".join([lab.pc("pc0").everything(), *lab.place.files().values()])

    lab.teacher("password", "--seen", typed=f"{OTHER_PASSWORD}\n" * 2)
    with services_at(lab.teachers("new")) as services:
        area = services.teacher.unlock(OTHER_PASSWORD)
        results = experiments.results(area, plan)
        assert sorted(run.group for run in results.runs) == ["extended"] * 2 + ["minimal"] * 2
        assert [*results.opinions("extended"), *results.opinions("minimal")] == [
            Opinion(3, 4, "A telling comment")
        ]
        assert [one.name for one in area.store.students.all()] == [ANNA, LUCA]
        experiments.close(area, plan)
    write_plan(plan, tmp_path / "old.ltexp")
    with services_at(lab.pc("pc1")) as services:
        assert taking_part(services).offers() == []
        with pytest.raises(TutorError, match="closed"):
            taking_part(services).open_file(tmp_path / "old.ltexp")


def test_a_run_from_a_file_is_not_sealed_to_a_class_that_claims_its_plan(lab, tmp_path):
    plan, _ = start(lab)
    write_plan(plan, tmp_path / "plan.ltexp")
    with services_at(lab.pc()) as services:
        offer = taking_part(services).open_file(tmp_path / "plan.ltexp")
        assert (offer.teacher, offer.from_file) == (None, True)


def test_a_planted_experiment_is_told_apart_by_its_number(computer, lab):
    numbers = {start(one)[1] for one in (lab, School(computer, lab.place, [ANNA], OTHER_PASSWORD, at="pc"))}
    with services_at(lab.pc("new")) as services:
        assert {one.number for one in taking_part(services).offers()} == numbers and len(numbers) == 2
