"""Measures how many entailments get a proof, how long the proofs are, and how long they take.

    python -m benchmarks.proofs [--count N] [--seed S]

The entailments are those of generated questions, then the true and false lines of the outside data sets.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from tutor.logic.effort import FOR_QUESTIONS, THOROUGH
from tutor.logic.formula import opposite
from tutor.logic.idioms import negated
from tutor.logic.parser import parse
from tutor.logic.problem import parse_choice
from tutor.logic.proof.search import prove
from tutor.logic.reasoner import Reasoner

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
LONGEST_MEDIAN = 6


def generated(count, seed):
    command = [
        sys.executable,
        "-m",
        "tutor",
        "generate",
        "--json",
        "--count",
        str(count),
        "--seed",
        str(seed),
    ]
    output = subprocess.run(command, capture_output=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def question_entailments(question):
    """Premises and goal, for all that the feedback on a question may have to prove."""
    if "premises" not in question:
        return
    ask, premises = question["ask"], [parse(text) for text in question["premises"]]
    statement = parse(question["statement"]) if question.get("statement") else None
    claims = [(parse_choice(option.get("formula") or "none"), option) for option in question["options"]]
    statements = map(parse_choice, question.get("statements", ()))
    goals = [negated(one.formula) if one.possibly else one.formula for one in statements]
    for claim, option in claims:
        if claim is None:
            continue
        if ask in ("possible", "impossible") or claim.possibly:
            goals.append(negated(claim.formula))
        elif ask in ("follows", "not-follows"):
            goals.append(claim.formula)
        elif option["correct"] and ask == "missing-premise":
            yield [*premises, claim.formula], statement
        elif option["correct"]:
            yield [*premises, statement if ask == "equivalent" else opposite(statement)], claim.formula
    reasoner = Reasoner([*premises, *goals])
    yield from ((premises, goal) for goal in goals if not reasoner.check(premises, [goal]).satisfiable)


def data_entailments(file):
    for record in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        if record["expected"] in ("true", "false"):
            conclusion = parse(record["conclusion"])
            goal = conclusion if record["expected"] == "true" else opposite(conclusion)
            yield [parse(text) for text in record["premises"]], goal


def needed(premises, goal, effort=FOR_QUESTIONS):
    return [premises[at] for at in Reasoner([*premises, goal], effort).needed(premises, false=[goal])]


def measured(premises, goal, thorough):
    """The number of derived steps, or None, and the milliseconds."""
    kept = needed(premises, goal, THOROUGH if thorough else FOR_QUESTIONS)
    start = time.process_time()
    proof = prove(kept, goal, thorough=thorough)
    elapsed = 1000 * (time.process_time() - start)
    return proof and sum(step.rule != "premise" for step in proof), elapsed


def report(name, results):
    lengths = sorted(length for length, _ in results if length is not None)
    times = sorted(elapsed for _, elapsed in results)
    print(
        f"{name:22}{len(lengths):5} of {len(results):<5} steps: median {statistics.median(lengths):g},"
        f" 95% {lengths[len(lengths) * 95 // 100]}, most {lengths[-1]};"
        f" ms: median {statistics.median(times):.1f},"
        f" 95% {times[len(times) * 95 // 100]:.1f}, most {times[-1]:.1f}"
    )
    return len(lengths) == len(results) and statistics.median(lengths) <= LONGEST_MEDIAN


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    by_topic = defaultdict(list)
    for question in generated(arguments.count, arguments.seed):
        for premises, goal in question_entailments(question):
            by_topic[question["topic"]].append(measured(premises, goal, thorough=False))
    for topic, results in sorted(by_topic.items()):
        report(topic, results)
    passed = report("all generated", [result for results in by_topic.values() for result in results])
    for file in (DATA / "proofwriter.jsonl", DATA / "folio.jsonl"):
        if file.exists():
            report(file.name, [measured(*each, thorough=True) for each in data_entailments(file)])
    raise SystemExit(0 if passed else 1)


if __name__ == "__main__":
    main()
