"""The CPU time to make an instance of each rule game, and to give a hint or a verdict on a planning one."""

import argparse
import math
import statistics
import sys
import time
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import with_value
from tutor.games.catalogue import GAMES
from tutor.games.game import LEVELS, Planning

LIMIT_MS = 1000


def timed(times, function, *arguments):
    start = time.process_time()
    result = function(*arguments)
    times.append(1000 * (time.process_time() - start))
    return result


def play(instance, rng, hints, verdicts):
    """Follows the hints to the end, and at each step also has a random entry judged."""
    state, solver = instance.start, instance.solver
    while not solver.judge(state).solved:
        cell = rng.choice([at for at, value in enumerate(state) if not value])
        timed(verdicts, solver.judge, with_value(state, cell, rng.choice(instance.board.cells[cell].choices)))
        state = timed(hints, solver.hint, state).state


def percentile_95(times):
    return sorted(times)[math.ceil(0.95 * len(times)) - 1]


def summary(times):
    return f"{statistics.median(times):.1f} / {percentile_95(times):.0f} / {max(times):.0f}" if times else "-"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="instances for each game and level")
    parser.add_argument("--played", type=int, default=20, help="how many of them are played to the end")
    options = parser.parse_args()
    say, slowest, tails = Messages("it"), 0, {}
    print("Milliseconds, median / 95th percentile / worst.\n")
    print("| Game | Make, level 0 | Level 1 | Level 2 | Level 3 | Hint | Verdict | Distinct, by level |")
    print("|---" * 8 + "|")
    for game in GAMES.values():
        making, hints, verdicts, distinct = [[] for _ in LEVELS], [], [], []
        for level in LEVELS:
            problems = set()
            for seed in range(options.seeds):
                instance = timed(making[level], game.instance, level, seed, say)
                problems.add(instance.written.problem)
                if isinstance(instance, Planning) and seed < options.played:
                    play(instance, Random(seed), hints, verdicts)
            tails[f"{game.id} at level {level}"] = percentile_95(making[level])
            distinct.append(str(len(problems)))
        columns = [*making, hints, verdicts]
        slowest = max(slowest, *(max(times, default=0) for times in columns))
        print(f"| {game.id} | {' | '.join(map(summary, columns))} | {', '.join(distinct)} |", flush=True)
    worst = max(tails, key=tails.get)
    print(f"\nThe highest 95th percentile for making one is {tails[worst]:.0f} ms: {worst}.")
    print(f"The slowest took {slowest:.0f} ms; the limit is {LIMIT_MS}.")
    return int(slowest > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
