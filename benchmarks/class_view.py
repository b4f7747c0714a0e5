"""How quickly the teacher's class view opens on a whole school, and on ten times that.

    python benchmarks/class_view.py [--sizes 300x300000 300x3000000 3000x3000000] [--runs 3]

A size is students x attempts. All of them fall in the last 30 days, so the view reads every one. Each
database is built in a temporary folder, and each run is a fresh process with the real window. The time runs
from asking for a page to the end of its paint. The longest hold is the longest gap between ticks of a 1 ms
timer on the interface thread. The largest take 2 GB of disk, and minutes to build.
Set QT_QPA_PLATFORM=offscreen where there is no display.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from uuid import uuid4

CLASS_SIZE = 25
QUESTIONS = 390  # real ones, so that templates, levels and mistakes are as varied as in use


def build(folder: Path, students: int, attempts: int) -> None:
    from tutor.model.selection import Selection
    from tutor.questions.library import load_library
    from tutor.questions.stream import question_stream
    from tutor.store.store import open_store

    store, now, rng = open_store(folder), datetime.now(UTC), Random(1)
    questions = list(question_stream(load_library(), Selection(count=QUESTIONS, seed=1), "it"))
    pool = [
        (
            digest,
            one,
            " ".join(
                sorted({option.mistake for option in one.options if option.mistake and not option.correct})
            ),
            [at for at in range(len(one.options)) if at != one.key],
        )
        for digest, one in zip(store.log.keep(questions), questions, strict=True)
    ]
    ids = sorted(str(uuid4()) for _ in range(students))
    # Ids in order make the indexes quick to build. `outcomes`, which the view reads, is as it is in use.
    new_ids = (f"{number:036x}" for number in range(sys.maxsize))

    def rows_of(student: str) -> Iterator[tuple[str, tuple[object, ...]]]:
        share = attempts // students
        left, skill = share, rng.uniform(0.35, 0.9)
        while left:
            digest, question, traps, wrong = rng.choice(pool)
            showing, mode = next(new_ids), "redo" if rng.random() < 0.05 else "practice"
            at = f"{now - timedelta(days=28 * left / share):%Y-%m-%d %H:%M:%S.%f}"
            failures = 0 if rng.random() < skill else rng.choice((1, 1, 2))
            choices = [*rng.sample(wrong, failures), question.key][:left]
            left -= len(choices)
            kind = (question.template, question.topic, question.level)
            yield (
                "showings",
                (showing, student, student, mode, digest, question.id, *kind, traps, at, 5, 0, None, None, 0),
            )
            for number, choice in enumerate(choices, 1):
                option = question.options[choice]
                answer = (choice, option.correct, option.mistake, 0, at, 30_000)
                yield "attempts", (next(new_ids), showing, number, *answer)
            first = (choices[0], question.options[choices[0]].mistake, not failures)
            effort = (min(failures, len(choices)), 0, False, 30_000 * len(choices))
            yield (
                "outcomes",
                (
                    student,
                    at,
                    showing,
                    mode,
                    *kind,
                    5,
                    traps,
                    *first,
                    *effort,
                    question.id,
                    at,
                    mode == "redo",
                ),
            )

    with closing(store.database.connect()) as connection:
        for pragma in (
            "foreign_keys = OFF",
            "synchronous = OFF",
            "journal_mode = OFF",
            "cache_size = -200000",
        ):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute("BEGIN")
        for at, student in enumerate(ids):
            connection.execute(
                "INSERT INTO students (id, name, name_key, class_name, created_at) VALUES (?, ?, ?, ?, ?)",
                (
                    student,
                    f"Studente {at}",
                    f"studente {at}",
                    f"C{at // CLASS_SIZE}",
                    f"{now:%Y-%m-%d %H:%M:%S}",
                ),
            )
            tables: dict[str, list[tuple[object, ...]]] = {}
            for table, row in rows_of(student):
                tables.setdefault(table, []).append(row)
            for table, rows in tables.items():
                connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
        connection.execute("COMMIT")


def peak_megabytes() -> float:
    status = Path("/proc/self/status")
    if status.exists():  # Linux's getrusage would count the parent's peak as well
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    if sys.platform == "win32":
        return float("nan")
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def measure(folder: Path) -> dict[str, list[float]]:
    from PySide6.QtWidgets import QApplication, QTableView
    from responsiveness import Stopwatch

    from tutor.app.services import Services
    from tutor.base.clock import system_clock
    from tutor.pictures.fonts import load_fonts
    from tutor.ui.navigator import Navigator
    from tutor.ui.shell.launch import Launch
    from tutor.ui.teacher.desk import Desk
    from tutor.ui.teacher.results.flow import open_results

    application = QApplication([])
    application.setStyle("Fusion")
    load_fonts()
    services = Services(folder, system_clock, Random(0))
    navigator = Navigator(folder, Launch("it", True), Random(0))
    window, watch, figures, told = navigator.window, Stopwatch(navigator), {}, []
    window.show()
    window.activateWindow()
    watch.time("start", lambda: None)
    desk = Desk(window, navigator.tasks, services.teacher.unlock(None), {"results": open_results})
    show_progress = window.show_progress

    def note_progress(text: str) -> None:
        told.append(text)
        show_progress(text)

    window.show_progress = note_progress

    def record(name: str, action: Callable[[str], object]) -> None:
        told.clear()
        before = time.process_time()
        action(name)
        if navigator.tasks.failure:
            raise navigator.tasks.failure
        cpu = 1000 * (time.process_time() - before)
        figures[name] = [
            watch.painted[name][0],
            cpu,
            peak_megabytes(),
            watch.held[name][0],
            sum(map(bool, told)),
        ]

    record("class view", lambda name: watch.time(name, lambda: desk.open("results")))
    record("sort", lambda name: watch.click(name, "sort-overall"))
    table = window.findChild(QTableView)
    table.go_to(1)
    record("student view", lambda name: watch.time(name, table.choose))
    watch.press("back", "Escape")
    record("hardest templates", lambda name: watch.click(name, "teach"))
    navigator.tasks.finish()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", default=["300x300000", "300x3000000", "3000x3000000"])
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        print(json.dumps(measure(options.measure)))
        return
    print("| Students × attempts | Page | Wall | CPU | Peak memory | Longest hold | Progress messages |")
    print("|---|---|---|---|---|---|---|")
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as folder:
            build(Path(folder), *map(int, size.split("x")))
            command = [sys.executable, __file__, "--measure", folder]
            runs = [json.loads(subprocess.check_output(command)) for _ in range(options.runs)]
        for page in runs[0]:
            wall, cpu, memory, hold, told = zip(*(run[page] for run in runs), strict=True)
            times = f"{statistics.median(wall):.0f} ms | {statistics.median(cpu):.0f} ms"
            print(
                f"| {size} | {page} | {times} | {max(memory):.0f} MB | {max(hold):.0f} ms | {min(told)} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
