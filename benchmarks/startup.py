"""How long the first window takes, against a bare PySide6 program in the same run.

    python benchmarks/startup.py [--runs N]

Each figure runs from starting the process to the end of the first paint of its window. With no
display, Qt's offscreen platform is used. Exits 1 if the tutor takes over three times as long.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time

LIMIT = 3.0

# Both programs are watched in the same way, from just before their event loop starts.
WATCH = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: (print("painted", flush=True), os._exit(0)))
        return False

def watched_exec(*_, run=QApplication.exec):
    [window] = (widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
    window.installEventFilter(Watch(window))
    return run()

QApplication.exec = watched_exec
"""
BARE = """
from PySide6.QtWidgets import QLabel
application = QApplication([])
window = QLabel("Hello")
window.show()
application.exec()
"""
TUTOR = "from tutor.cli.main import main; main({arguments})"
PROGRAMS = {
    "bare PySide6": BARE,
    "tutor": TUTOR.format(arguments=[]),
    "tutor --student Ada": TUTOR.format(arguments=["--student", "Ada"]),
}


def seconds_to_paint(program: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "TUTOR_DATA_DIR": folder}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed tutor is compiled, as PySide6 is
        if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            environment["QT_QPA_PLATFORM"] = "offscreen"
        command = [sys.executable, "-c", WATCH + program]
        began = time.perf_counter()
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
            if process.stdout.readline() != "painted\n":
                sys.exit("A program ended without painting a window.")
            return time.perf_counter() - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11)
    # The programs take turns, so that a busy spell slows them alike. The first round warms the caches.
    rounds = [
        [seconds_to_paint(program) for program in PROGRAMS.values()]
        for _ in range(parser.parse_args().runs + 1)
    ]
    medians = [statistics.median(times) for times in zip(*rounds[1:], strict=True)]
    for name, median in zip(PROGRAMS, medians, strict=True):
        print(f"{name:22}{median * 1000:6.0f} ms{median / medians[0]:7.2f}x")
    return int(max(medians) > LIMIT * medians[0])


if __name__ == "__main__":
    sys.exit(main())
