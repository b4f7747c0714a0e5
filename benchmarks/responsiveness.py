"""How quickly the real window answers, over a real quiz with a real database.

    python benchmarks/responsiveness.py [--count 60] [--seed 1] [--lang it] [--scale 100]

For each kind of action it gives the time from the key or click to the end of the paint that shows the result,
and the longest hold of the interface thread: the longest gap between ticks of a 1 ms timer, which includes
any wait for Python's global lock. Set QT_QPA_PLATFORM=offscreen where there is no display.
"""

import argparse
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from tutor.app.settings import SCALES
from tutor.model.question import LETTERS
from tutor.model.selection import Selection
from tutor.pictures.fonts import load_fonts
from tutor.ui.navigator import Navigator
from tutor.ui.quiz.page import QuestionPage
from tutor.ui.shell.launch import Launch

QUIET = 0.03  # seconds with no paint and no work, after which an action is over
READING = 1000  # milliseconds spent on the first question before any key


class Stopwatch(QObject):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.navigator, self.window = navigator, navigator.window
        self.painted: dict[str, list[float]] = defaultdict(list)
        self.held: dict[str, list[float]] = defaultdict(list)
        self._painting = False
        self.window.installEventFilter(self)

    @property
    def question(self) -> QuestionPage | None:
        page = self.window.page
        return page if isinstance(page, QuestionPage) and not self.navigator.tasks.failure else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._painting |= event.type() == QEvent.Type.UpdateRequest
        return False

    def time(self, name: str, action: Callable[[], None]) -> None:
        loop, timer = QEventLoop(), QTimer()
        start = last = busy = painted = time.perf_counter()
        longest = 0.0

        def tick() -> None:
            nonlocal last, longest, painted, busy
            now = time.perf_counter()
            gap, last = now - last, now
            longest = max(longest, gap)
            if self._painting:
                painted = busy = now
            elif gap > QUIET / 3 or not self.navigator.tasks.idle:
                busy = now
            elif now - busy > QUIET:
                loop.quit()
            self._painting = False

        timer.setTimerType(Qt.TimerType.PreciseTimer)
        timer.timeout.connect(tick)
        timer.start(1)
        QTimer.singleShot(0, action)
        loop.exec()
        timer.stop()
        self.painted[name].append(1000 * (painted - start))
        self.held[name].append(1000 * longest)

    def press(
        self, name: str, key: str, modifier: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    ) -> None:
        self.time(name, lambda: QTest.keyClick(self.window.windowHandle(), Qt.Key[f"Key_{key}"], modifier))

    def click(self, name: str, prefix: str) -> bool:
        """Clicks the last control whose object name starts so, if there is one."""
        buttons = self.window.page.findChildren(QAbstractButton)
        found = [one for one in buttons if one.isVisible() and one.objectName().startswith(prefix)]
        if found:
            self.time(name, lambda: QTest.mouseClick(found[-1], Qt.MouseButton.LeftButton))
        return bool(found)


@contextmanager
def quiz_window(lang: str, selection: Selection) -> Iterator[Stopwatch]:
    """On its first question, set up as the `tutor` command does it."""
    application = QApplication([])
    application.setStyle("Fusion")
    load_fonts()
    with tempfile.TemporaryDirectory() as folder:
        launch = Launch(lang, True, "Giulia", selection)
        navigator = Navigator(Path(folder), launch, Random(0))
        watch = Stopwatch(navigator)
        navigator.window.show()
        navigator.window.activateWindow()
        while not (watch.question or navigator.tasks.failure):
            watch.time("start", lambda: None)
        watch.time("start", lambda: QTest.qWait(READING))
        yield watch
        navigator.tasks.finish()
        if navigator.tasks.failure:
            for log in Path(folder).glob("*.log"):
                print(log.read_text("utf-8"))
            raise navigator.tasks.failure


def work_through(watch: Stopwatch, page: QuestionPage, rng: Random) -> None:
    turn = page.state.turn
    key = LETTERS[turn.question.key]
    watch.press("hint", "H")
    for letter in (rng.choice(LETTERS.replace(key, "")), key):
        watch.press("choose an option", letter)
        watch.press("answer", "Return")
        watch.click("select a sentence or step", "check-")
        watch.click("select a sentence or step", "step-")
        watch.click("symbols", "symbols")
        if letter != key and watch.click("open the editor", "edit"):
            for control in ("fact-", "add", "fact-", "remove-"):
                watch.click("change the case", control)
            watch.click("another case", "another")
            watch.press("back to the question", "Escape")
    if turn.number % 4 == 0:
        watch.press("lesson", "L")
        watch.press("back to the question", "Escape")
    watch.press("next question", "Return")


def report(watch: Stopwatch) -> None:
    print(
        "| Action | Times | Painted, median | Painted, 95th percentile | Longest hold | Holds over 100 ms |"
    )
    print("|---|---|---|---|---|---|")
    for name, times in watch.painted.items():
        high, held = sorted(times)[ceil(0.95 * len(times)) - 1], watch.held[name]
        figures = " | ".join(f"{ms:.0f} ms" for ms in (statistics.median(times), high, max(held)))
        print(f"| {name} | {len(times)} | {figures} | {sum(ms > 100 for ms in held)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lang", default="it")
    parser.add_argument("--scale", type=int, choices=SCALES, default=100)
    options = parser.parse_args()
    rng = Random(options.seed)
    with quiz_window(options.lang, Selection(count=options.count, seed=options.seed)) as watch:
        for _ in range(SCALES.index(options.scale)):
            watch.press("start", "Plus", Qt.KeyboardModifier.ControlModifier)
        del watch.painted["start"]  # benchmarks/startup.py times that
        while page := watch.question:
            work_through(watch, page, rng)
    report(watch)


if __name__ == "__main__":
    main()
