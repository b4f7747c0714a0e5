"""A simulation: how often the range of the expected score holds a mock score, and what the plan gains.

The students are rules, not people. The estimate, the reviews and the plan are the real ones; no question is
worded or stored. A lesson teaches only as much as questions would in its minutes.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import mean, stdev

from benchmarks.simulated_student import FORMS, SimulatedStudent
from tutor.app.student.planner import Placement
from tutor.course.advice import advice_for
from tutor.course.day_plan import MINUTES_A_QUESTION, day_plan, to_review
from tutor.course.goal import Goal
from tutor.course.habits import habits_of
from tutor.course.lessons.catalogue import heading_of
from tutor.course.readiness import CONFIDENCE, LEAST_ANSWERS, readiness_of
from tutor.model.selection import LEVELS
from tutor.questions.mock_exam import read_exam_file
from tutor.questions.topics import TOPICS
from tutor.reports.standing import Standing
from tutor.store.records import Encounter

TESTS = ("TOLC-E", "TOLC-SU", "Professioni sanitarie")
DAYS, CHECKS, MOCKS, MISSED_DAYS = 42, (0, 7, 21, 42), 40, 0.3
TOLERANCE = 0.07  # between what the range says and what it does
WAYS = ("plan", "random, from the test's mix", "random, from all topics")


class Run:
    def __init__(self, seed):
        self.student, self.rng = SimulatedStudent(Random(seed)), Random(f"{seed}/choices")
        self.now, self.log, self.learnt, self.last_mock = (
            datetime(2026, 3, 2, 15, tzinfo=UTC),
            [],
            {},
            None,
        )
        test = read_exam_file(Path("none"))[0].named(TESTS[seed % len(TESTS)])
        self.goal = Goal(test, True, self.now.date() + timedelta(days=DAYS))

    def standing(self):
        return Standing(self.now, self.goal.day, tuple(self.log))

    def ask(self, topic, form, level):
        form, name = form or self.rng.choice(FORMS[topic]), str(len(self.log))
        right = self.rng.random() < self.student.chance(form, level)
        self.now += timedelta(minutes=MINUTES_A_QUESTION)
        self.log.append(Encounter(name, name, False, topic, level, form, (), self.now, True, right, None))
        self.student.practise(topic, form)

    def follow_the_plan(self):
        standing, goal = self.standing(), self.goal
        advice = advice_for(standing, goal, habits_of(standing), self.learnt)
        for step in day_plan(standing, goal, advice, self.last_mock):
            taught = heading_of(step.lesson).forms if step.lesson else ()
            forms = cycle([form for form in taught if form in FORMS[step.topic]] or [None])
            if step.kind == "review":
                for spot in to_review(standing, goal)[: step.questions]:
                    self.ask(spot.misses[-1].topic, spot.template, spot.misses[-1].level)
            elif step.kind == "lesson":
                self.learnt[step.lesson] = self.now
                for form in islice(forms, step.minutes // MINUTES_A_QUESTION):
                    self.student.practise(step.topic, form or self.rng.choice(FORMS[step.topic]))
            elif step.kind == "exam":
                self.last_mock = standing.today
                for question in self.student.paper(goal.test):
                    self.ask(*question)
            else:
                for form in islice(forms, step.questions):
                    self.ask(step.topic, form, standing.abilities.level(step.topic))

    def practise_at_random(self, shares):
        for topic in self.rng.choices(
            list(shares), list(shares.values()), k=self.goal.minutes // MINUTES_A_QUESTION
        ):
            self.ask(topic, None, self.rng.choice(LEVELS))

    def check(self):
        """The share of scores in the range; the estimate and their mean, as shares of the full score."""
        test = self.goal.test
        readiness, scores = (
            readiness_of(self.standing().abilities, test),
            [self.student.score(test) for _ in range(MOCKS)],
        )
        held = mean(readiness.low <= score <= readiness.high for score in scores)
        return held, readiness.expected / test.out_of, mean(scores) / test.out_of


def simulate(way, seed):
    """Every way meets the same student, who misses the same days."""
    run, days, checks = Run(seed), Random(f"{seed}/days"), {}
    for wish in islice(Placement(run.standing, run.goal.test, 0), LEAST_ANSWERS):
        run.ask(wish.topic, None, wish.level)
    start = run.now
    for day in range(DAYS + 1):
        if day in CHECKS:
            checks[day] = run.check()
        if days.random() >= MISSED_DAYS and day < DAYS:
            if way == WAYS[0]:
                run.follow_the_plan()
            else:
                run.practise_at_random(run.goal.test.shares if way == WAYS[1] else dict.fromkeys(TOPICS, 1))
        run.student.sleep()
        run.now = start + timedelta(days=day + 1)
    return checks


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=150)
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.students)
    with ProcessPoolExecutor() as pool:
        runs = {way: list(pool.map(partial(simulate, way), seeds)) for way in WAYS}
    print(f"Simulation: {len(seeds)} students, 20 minutes a day for {DAYS} days.")
    print("Errors and gains are in % of the full score.")
    print(f"{'practice':<30}{'day':>4}{f'in the {CONFIDENCE:.0%} range':>18}{'bias':>7}{'mean error':>12}")
    astray = False
    for way, students in runs.items():
        for day in CHECKS:
            held, errors = (
                mean(one[day][0] for one in students),
                [100 * (one[day][1] - one[day][2]) for one in students],
            )
            astray |= abs(held - CONFIDENCE) > TOLERANCE
            print(f"{way:<30}{day:>4}{held:>18.0%}{mean(errors):>+7.1f}{mean(map(abs, errors)):>12.1f}")
    gains = {way: [100 * (one[DAYS][2] - one[0][2]) for one in students] for way, students in runs.items()}
    for way, gained in gains.items():
        ahead = [ours - theirs for ours, theirs in zip(gains[WAYS[0]], gained, strict=True)]
        lead = (
            f"; the plan leads by {mean(ahead):+.1f} ± {2 * stdev(ahead) / len(ahead) ** 0.5:.1f}"
            if any(ahead)
            else ""
        )
        print(f"{way}: gains {mean(gained):.1f}{lead}")
    return int(astray)


if __name__ == "__main__":
    sys.exit(main())
