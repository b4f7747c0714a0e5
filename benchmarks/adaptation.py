"""A simulation: how often a student with one misconception meets it, with the planner and without.

The student is a rule, not a person. Everything else is real: the planner, the store and the generator.
"""

import argparse
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from tutor.app.services import Services
from tutor.app.student.quiz import Turn
from tutor.model.selection import Selection

MISCONCEPTIONS = (
    "converse",
    "inverse",
    "necessary-as-sufficient",
    "all-negated-as-none",
    "de-morgan",
    "undistributed-middle",
    "speaker-believed",
)
FALLS = 0.9  # the chance of choosing the option that stands for the misconception, where there is one
SLIPS = 0.1  # otherwise, the chance of a wrong option at random
LEAST_RATIO = 2


class Calendar:
    now = datetime(2026, 3, 2, 15, tzinfo=UTC)

    def __call__(self):
        return self.now


def meetings(misconception, seed, quizzes, adapts):
    """How many questions offered the misconception, in one quiz a day by a student who never learns."""
    rng, clock, met = Random(f"{misconception}/{seed}"), Calendar(), 0
    with tempfile.TemporaryDirectory() as folder:
        services = Services(Path(folder), clock, Random(rng.random()))
        student = services.profiles.sign_in("Simulated")
        for _ in range(quizzes):
            # A seed turns adaptation off, and leaves topics and levels to chance.
            selection = Selection(seed=None if adapts else rng.getrandbits(48))
            quiz = services.practice.start(student, selection, "en")
            while isinstance(turn := quiz.advance(), Turn):
                options = turn.question.options
                wrong = [at for at, option in enumerate(options) if not option.correct]
                tempting = [at for at in wrong if options[at].mistake == misconception]
                met += bool(tempting)
                clock.now += timedelta(minutes=1)
                if tempting and rng.random() < FALLS:
                    quiz.answer(rng.choice(tempting))
                elif rng.random() < SLIPS:
                    quiz.answer(rng.choice(wrong))
                quiz.answer(turn.question.key)
            clock.now += timedelta(days=1)
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("misconceptions", nargs="*", default=MISCONCEPTIONS, metavar="MISTAKE")
    parser.add_argument("--seeds", type=int, default=3, help="students for each misconception")
    parser.add_argument("--quizzes", type=int, default=6, help="of twelve questions, one a day")
    arguments = parser.parse_args()
    each, short = arguments.quizzes * Selection().count, False
    print(f"Simulation: {arguments.seeds} students a row, {each} questions each")
    print(f"{'misconception':<26}{'random':>7}{'planner':>9}{'ratio':>7}  meetings of each student")
    with ProcessPoolExecutor() as pool:
        runs = {
            (name, adapts): [
                pool.submit(meetings, name, seed, arguments.quizzes, adapts)
                for seed in range(arguments.seeds)
            ]
            for name in arguments.misconceptions
            for adapts in (False, True)
        }
        for name in arguments.misconceptions:
            chance, planned = ([run.result() for run in runs[name, adapts]] for adapts in (False, True))
            ratio, total = sum(planned) / max(1, sum(chance)), each * arguments.seeds
            short |= ratio < LEAST_RATIO
            shares = f"{sum(chance) / total:>7.0%}{sum(planned) / total:>9.0%}"
            print(f"{name:<26}{shares}{ratio:>7.1f}  {chance} -> {planned}", flush=True)
    return int(short)


if __name__ == "__main__":
    sys.exit(main())
