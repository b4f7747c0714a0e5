import statistics

import pytest

from tests.depth import THOROUGH
from tests.questions.sample import questions
from tutor.model.brevity import sentences_of
from tutor.questions.topics import TOPICS


@pytest.mark.parametrize("lang", ["it", "en"])
@pytest.mark.parametrize("topic", TOPICS)
def test_every_layer_keeps_to_its_length(topic, lang):
    sample = questions(lang, topic=topic, count=300 if THOROUGH else 24, seed=18)
    for question in sample:
        for feedback in (one.feedback for one in (*question.options, *question.countables)):
            assert 0 < len(feedback.reason.split()) <= 45, feedback.reason
            assert len(sentences_of(feedback.reason)) <= 2, feedback.reason
            assert len(sentences_of(feedback.mistake)) == 1, feedback.mistake
        assert question.solution
        assert len(question.solution_text.split()) <= (250 if topic == "grids" else 120), (
            question.solution_text
        )
    assert statistics.median(len(one.feedback.text.split()) for q in sample for one in q.options) <= 80
