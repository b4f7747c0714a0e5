import json
import os
import subprocess
from pathlib import Path

from tests.cli.running import TUTOR, report, right, wrong
from tests.programs import SYSTEM_PYTHON, can_import, require, require_programs
from tests.questions.sample import questions
from tutor.base.messages import Messages
from tutor.wording.speech import for_the_ear


def test_a_student_signs_in_takes_a_quiz_and_a_lesson_and_signs_out_through_the_accessibility_bus(tmp_path):
    require_programs("xvfb-run", "dbus-run-session", "xdotool")
    require(can_import(SYSTEM_PYTHON, "pyatspi"), "python3-pyatspi")
    [question] = questions("it", template="street-market", count=1, seed=1)
    window = [*TUTOR, *"--template street-market --count 1 --seed 1 --lang it".split()]  # noqa: SIM905
    client = [
        SYSTEM_PYTHON,
        Path(__file__).with_name("assistive_client.py"),
        wrong(question),
        right(question),
    ]
    private = {name: value for name, value in os.environ.items() if name != "AT_SPI_BUS_ADDRESS"} | {
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "XDG_RUNTIME_DIR": str(tmp_path),
    }
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-noreset -screen 0 1366x768x24"]

    with (tmp_path / "output").open("w+") as output:  # not a pipe, which the bus's daemons would hold open
        done = subprocess.run(
            [*screen, "dbus-run-session", "--", *client, *window],
            env=private,
            stdout=output,
            stderr=output,
            timeout=240,
        )
        output.seek(0)
        lines = output.read().splitlines()

    assert done.returncode == 0, lines
    heard = json.loads(next(line for line in lines if line.startswith('{"unnamed"')))
    feedback = question.options["ABCDE".index(wrong(question))].feedback
    assert all(line.text in heard["question"] for line in question.passages[0].prose)
    assert question.stem in heard["question"]
    told = for_the_ear(feedback.text, Messages("it"), letters_are_options=True).splitlines()
    assert all(part in heard["wrong"] for part in told)
    assert heard["unnamed"] == []
    assert len(heard["steps"]) > 3 and heard["replies"] and all(len(one) > 20 for one in heard["replies"])
    assert "Tentativi sbagliati: 1." in heard["summary"]
    assert [(one["questions"], one["failed_attempts"]) for one in report()] == [(1, 1)]
