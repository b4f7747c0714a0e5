import pytest

from tutor.model.selection import Selection
from tutor.questions.topics import TOPICS


@pytest.mark.parametrize("topic", ["syllogisms", *(name for name, topic in TOPICS.items() if topic.forms)])
def test_a_question_leaves_no_control_behind(open_window, topic):
    app = open_window("Giulia", Selection(topic, count=9, seed=1))
    before = app.strays()
    for _ in range(3):
        app.hurry(app.wrong).press("Return").hurry(app.right).press("Return", "Return")
    assert set(app.strays()) <= set(before)
