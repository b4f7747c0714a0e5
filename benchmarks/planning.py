"""With a long log: how long a student's pages take to open, and a question to be planned."""

import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QAbstractButton, QApplication

from benchmarks.responsiveness import Stopwatch
from tutor.app.services import Services
from tutor.app.student.quiz import Turn
from tutor.base.clock import system_clock
from tutor.base.location import DATABASE_NAME
from tutor.model.selection import Selection
from tutor.pictures.fonts import load_fonts
from tutor.ui.navigator import Navigator
from tutor.ui.shell.launch import Launch

ATTEMPTS = 20_000
RUNS = 15
PLACES = ("today", "course", "mistakes", "progress")


def practise(services, student):
    """Gives the wait for each question. A third of the answers are wrong at first."""
    quiz, rng, waits = services.practice.start(student, Selection(count=120), "en"), Random(1), []
    while True:
        start = time.perf_counter()
        if not isinstance(turn := quiz.advance(), Turn):
            return waits
        waits.append(1000 * (time.perf_counter() - start))
        if rng.random() < 1 / 3:
            quiz.answer((turn.question.key + rng.randint(1, 4)) % 5)
        quiz.answer(turn.question.key)


def lengthen(path):
    """Copies the log to earlier and earlier days, as other questions."""
    with closing(sqlite3.connect(path)) as database, database:
        database.row_factory = sqlite3.Row
        tables = ("showings", "attempts", "outcomes")
        log = {name: database.execute(f"SELECT * FROM {name}").fetchall() for name in tables}
        for day in range(1, ATTEMPTS // len(log["attempts"]) + 1):
            for name, rows in log.items():
                for row in map(dict, rows):
                    for column in row.keys() & {"id", "showing_id", "question_id"}:
                        row[column] += f"/{day}"
                    if "shown_at" in row:
                        row["shown_at"] = str(datetime.fromisoformat(row["shown_at"]) - timedelta(days=day))
                    marks = ", ".join("?" * len(row))
                    database.execute(f"INSERT INTO {name} VALUES ({marks})", [*row.values()])
        return database.execute("SELECT count(*) FROM attempts").fetchone()[0]


def open_pages(folder):
    """Gives, for each, the times from the click to the end of the paint."""
    application = QApplication([])
    application.setStyle("Fusion")
    load_fonts()
    navigator = Navigator(folder, Launch("it", True, "Simulated"), Random(0))
    watch, window = Stopwatch(navigator), navigator.window
    window.show()
    while not window.page.place:
        watch.time("start", lambda: None)
    for _ in range(RUNS):
        for place in PLACES:
            watch.time(
                place, partial(QAbstractButton.click, window.findChildren(QAbstractButton, f"to-{place}")[-1])
            )
    navigator.tasks.finish()
    return {place: watch.painted[place] for place in PLACES}


def describe(name, times):
    middle, slow = statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{name}: median {middle:.0f} ms, 95th percentile {slow:.0f} ms")


def main():
    with tempfile.TemporaryDirectory() as folder:
        services = Services(Path(folder), system_clock, Random(1))
        student = services.profiles.sign_in("Simulated")
        practise(services, student)
        print(f"{lengthen(Path(folder) / DATABASE_NAME)} attempts")
        for place, times in open_pages(Path(folder)).items():
            describe(f"opening {place}", times)
        describe("planning, making and storing a question", practise(services, student))


if __name__ == "__main__":
    main()
