"""How long it takes to plan a question, and to load the progress page, from a long log."""

import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from tutor.app.services import Services
from tutor.app.student.planner import Plan
from tutor.app.student.quiz import Turn
from tutor.base.clock import system_clock
from tutor.base.location import DATABASE_NAME
from tutor.model.selection import Selection

ATTEMPTS = 20_000
RUNS = 21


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
        log = {
            name: database.execute(f"SELECT * FROM {name}").fetchall() for name in ("showings", "attempts")
        }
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


def median_ms(job):
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        job()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def main():
    with tempfile.TemporaryDirectory() as folder:
        services = Services(Path(folder), system_clock, Random(1))
        profiles = services.profiles
        student = profiles.sign_in("Simulated")
        practise(services, student)
        print(f"{lengthen(Path(folder) / DATABASE_NAME)} attempts")

        def plan():
            return next(iter(Plan(Selection(), lambda: profiles.standing(student), Random(1))))

        print(f"planning a question: median {median_ms(plan):.0f} ms")
        print(f"loading the progress page: median {median_ms(lambda: profiles.progress(student)):.0f} ms")
        waits = practise(services, student)
        middle, slow = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
        print(
            f"planning, making and storing a question: median {middle:.0f} ms, 95th percentile {slow:.0f} ms"
        )


if __name__ == "__main__":
    main()
