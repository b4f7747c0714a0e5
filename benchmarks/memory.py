"""Resident memory over a long quiz in the real window, each question answered wrongly and then rightly.

    python -m benchmarks.memory [--count 2000]

Caches fill during the first thousand questions, so it is the second that shows whether anything leaks.

Set QT_QPA_PLATFORM=offscreen where there is no display.
"""

import argparse
import os
import subprocess

from PySide6.QtTest import QTest

from benchmarks.responsiveness import quiz_window
from tutor.model.question import LETTERS
from tutor.model.selection import Selection


def resident_megabytes() -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) // 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=2000)
    count = parser.parse_args().count
    print("| Questions | Resident |\n|---|---|")
    with quiz_window("it", Selection(count=count + 1, seed=1)) as watch:
        for number in range(1, count + 1):
            key = watch.question.state.turn.question.key
            for letter in (LETTERS[key - 1], LETTERS[key]):
                QTest.keyClick(watch.window.windowHandle(), letter)
                watch.press("answer", "Return")
            watch.press("next question", "Return")
            if number == 1 or number % (count // 10) == 0:
                print(f"| {number} | {resident_megabytes()} MB |", flush=True)


if __name__ == "__main__":
    main()
