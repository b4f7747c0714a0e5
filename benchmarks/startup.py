"""How long the first window and the first question take, against a bare PySide6 program in the same run.

    python benchmarks/startup.py [--runs N]

Each figure runs from starting the process to the end of a paint, with an empty data folder. With no
display, Qt's offscreen platform is used. Exits 1 if a ratio is over its limit.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time

# Both programs are watched in the same way, from just before their event loop starts. The watch waits for
# the program itself to import Qt, so that it changes the order of nothing.
WATCH = """
import os, sys
from importlib.machinery import PathFinder

def watch(QApplication):
    from PySide6.QtCore import QEvent, QObject, QTimer

    class Watch(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint and is_ready(watched):
                QTimer.singleShot(0, lambda: (print("painted", flush=True), os._exit(0)))
            return False

    def watched_exec(*_, run=QApplication.exec):
        [window] = (widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
        window.installEventFilter(Watch(window))
        return run()

    QApplication.exec = watched_exec

class OnImport:
    def find_spec(name, path, target=None):
        if name == "PySide6.QtWidgets":
            spec = PathFinder.find_spec(name, path)
            load = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (load(module), watch(module.QApplication))
            return spec

sys.meta_path.insert(0, OnImport)
"""
BARE = """
from PySide6.QtWidgets import QApplication, QLabel
application = QApplication([])
window = QLabel("Hello")
window.show()
application.exec()
"""
AT_ONCE = "is_ready = lambda window: True\n"
AT_A_QUESTION = "is_ready = lambda window: type(window.page).__name__ == 'QuestionPage'\n"
TUTOR = "from tutor.cli.main import main; main({arguments})"
# Each with its limit.
PROGRAMS = {
    "bare PySide6 window": (AT_ONCE + BARE, 1),
    "first window": (AT_ONCE + TUTOR.format(arguments=[]), 2.5),
    "first question": (AT_A_QUESTION + TUTOR.format(arguments=["--student", "Ada"]), 5),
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
        [seconds_to_paint(program) for program, _ in PROGRAMS.values()]
        for _ in range(parser.parse_args().runs + 1)
    ]
    medians = [statistics.median(times) for times in zip(*rounds[1:], strict=True)]
    for name, median in zip(PROGRAMS, medians, strict=True):
        print(f"{name:22}{median * 1000:6.0f} ms{median / medians[0]:7.2f}x")
    return int(
        any(
            median > limit * medians[0] for median, (_, limit) in zip(medians, PROGRAMS.values(), strict=True)
        )
    )


if __name__ == "__main__":
    sys.exit(main())
