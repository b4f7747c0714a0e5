import pytest

from tutor.model.selection import PUZZLE_TOPICS, Selection


@pytest.mark.parametrize("topic", ["syllogisms", *PUZZLE_TOPICS])
def test_a_question_leaves_no_control_behind(open_window, topic):
    app = open_window("Giulia", Selection(topic, count=9, seed=1))
    before = app.strays()
    for _ in range(3):
        app.hurry(app.wrong).press("Return").hurry(app.right).press("Return", "Return")
    assert set(app.strays()) <= set(before)
