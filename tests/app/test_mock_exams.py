from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.store.samples import tally_by_student
from tutor.app.services import Services
from tutor.app.text.exams import exam_score_text
from tutor.base.clock import system_clock
from tutor.base.messages import Messages
from tutor.model.exam import ExamKind, Mark, Scoring
from tutor.questions.library import load_library
from tutor.questions.mock_exam import read_exam_file
from tutor.questions.stream import question_stream


def test_topics_are_mixed_in_the_proportions_of_the_file(data_dir):
    exams = read_exam_file(data_dir)[0]
    kind = exams.named("tolc s")
    mix = dict(kind.mix)
    papers = [list(question_stream(load_library(), exams.selection(kind, seed), "it")) for seed in range(8)]
    assert mix != exams.mix

    for paper in papers:
        counts = Counter(question.topic for question in paper)
        assert all(abs(counts[topic] - 15 * mix[topic] / sum(mix.values())) < 1 for topic in mix)
    assert len({paper[0].topic for paper in papers}) > 3
    levels = Counter(question.level for paper in papers for question in paper)
    assert levels[2] > 0.6 * levels.total() and 0 < levels[3] < 0.15 * levels.total()


@pytest.fixture
def services(data_dir):
    return Services(data_dir, system_clock, Random(1))


def test_a_result_keeps_the_scoring_and_language_of_its_test(services):
    student, exams = services.profiles.sign_in("Giulia"), services.exams
    imat = next(kind for kind in exams.presets() if kind.name == "IMAT")
    started = exams.start(student, imat, None, "it")
    keys = [question.key for question in started.questions]
    marks = (Mark(keys[0]), Mark(keys[1]), Mark((keys[2] + 1) % 5), Mark(), Mark())
    exams.save(student, replace(started, marks=marks))

    result = exams.finish(student, exams.unfinished(student))

    assert {question.lang for question in started.questions} == {"en"}
    assert (result.score, result.out_of) == (2.6, 7.5)
    assert exam_score_text(result, Messages("it")) == "Punteggio: 2,6 su 7,5"


@pytest.mark.parametrize(
    ("scoring", "needed"), [(Scoring(), 1), (Scoring(1.5, 0.4), 1), (Scoring(1, 0), 0), (Scoring(1, 1), 4)]
)
def test_the_advice_on_guessing_follows_the_scoring(scoring, needed):
    assert scoring.to_rule_out == needed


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
