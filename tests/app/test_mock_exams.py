from collections import Counter
from random import Random

import pytest

from tests.store.samples import tally_by_student
from tutor.app.services import Services
from tutor.base.clock import system_clock
from tutor.model.exam import ExamKind
from tutor.questions.library import load_library
from tutor.questions.mock_exam import exam_questions, read_exam_file


def test_topics_are_mixed_in_the_proportions_of_the_file(data_dir):
    mix = read_exam_file(data_dir)[0].mix
    papers = [exam_questions(load_library(), mix, 15, "it", Random(seed)) for seed in range(8)]

    for paper in papers:
        counts = Counter(question.topic for question in paper)
        assert all(abs(counts[topic] - 15 * mix[topic] / sum(mix.values())) < 1 for topic in mix)
    assert len({paper[0].topic for paper in papers}) > 3


@pytest.fixture
def services(data_dir):
    return Services(data_dir, system_clock, Random(1))


def test_two_windows_on_one_exam_hand_it_in_once(services):
    student, exams = services.profiles.sign_in("Giulia"), services.exams
    sitting = exams.start(student, ExamKind("", 2, 5), None, "it").marked(choice=0, milliseconds=900)
    assert exams.start(student, ExamKind("", 9, 5), None, "it").id == sitting.id

    result = exams.finish(student, sitting)
    exams.save(student, sitting)

    assert exams.unfinished(student) is None
    assert [exams.finish(student, sitting.marked(choice=1))] == exams.results(student) == [result]
    assert [tally.questions for tally in tally_by_student(services.teacher.unlock(None).store).values()] == [
        1
    ]
