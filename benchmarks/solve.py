"""Times `tutor solve` against Z3 on a file of problems with `expected` verdicts.

    python -m benchmarks.solve [FILE] [--runs N]

Each contender is a whole process that reads the file, parses it with the tutor's parser and prints
JSON Lines. They take turns, the median counts, and every verdict is checked.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROOFWRITER = ROOT.parent / "shared" / "data" / "proofwriter.jsonl"
REQUIRED_RATIO = 3
VERDICTS = {
    (True, True): "uncertain",
    (True, False): "true",
    (False, True): "false",
    (False, False): "inconsistent",
}


def solve_with_z3(file, interface):
    import z3

    from benchmarks.z3_reference import Terms, smt, smt_declarations
    from tutor.logic.parser import parse

    def checks_by_terms(premises, conclusion):
        terms = Terms()
        given = [*terms.unique_names([*premises, conclusion]), *map(terms.of, premises)]
        claim = terms.of(conclusion)
        for assumed in (claim, z3.Not(claim)):
            solver = z3.SimpleSolver()  # quicker here than z3.Solver, which first picks a tactic
            solver.add(*given, assumed)
            yield solver.check() == z3.sat

    def checks_by_text(premises, conclusion):
        given = smt_declarations([*premises, conclusion]) + "".join(f"(assert {smt(p)})" for p in premises)
        claim = smt(conclusion)
        # Z3 at its quickest: one solver for the whole file, and the premises read once for both checks.
        script = f"(push){given}(push)(assert {claim})(check-sat)(pop)(assert (not {claim}))(check-sat)(pop)"
        return (word == "sat" for word in z3.Z3_eval_smtlib2_string(z3.main_ctx().ref(), script).split())

    checks = checks_by_terms if interface == "terms" else checks_by_text
    for record in map(json.loads, file.read_bytes().splitlines()):
        outcome = tuple(checks([parse(text) for text in record["premises"]], parse(record["conclusion"])))
        print(json.dumps({"id": record["id"], "verdict": VERDICTS[outcome]}))


def seconds_taken(arguments, expected):
    start = time.perf_counter()
    output = subprocess.run([sys.executable, "-m", *arguments], cwd=ROOT, capture_output=True, check=True)
    seconds = time.perf_counter() - start
    if [json.loads(line)["verdict"] for line in output.stdout.splitlines()] != expected:
        sys.exit(f"Wrong verdicts from {arguments}")
    return seconds


def compare(file, runs):
    expected = [json.loads(line)["expected"] for line in file.read_bytes().splitlines()]
    contenders = {
        "tutor solve": ["tutor", "solve", file, "--json"],
        "Z3, Python terms": ["benchmarks.solve", file, "--z3", "terms"],
        "Z3, SMT-LIB text": ["benchmarks.solve", file, "--z3", "text"],
    }
    rounds = [[seconds_taken(arguments, expected) for arguments in contenders.values()] for _ in range(runs)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    print(f"{len(expected)} problems, median of {runs} runs")
    for name, seconds in zip(contenders, medians, strict=True):
        print(f"{name:18}{seconds:7.2f} s{seconds / medians[0]:7.2f} × tutor solve")
    if medians[1] < REQUIRED_RATIO * medians[0]:
        sys.exit(f"tutor solve is not {REQUIRED_RATIO} times as fast as Z3 with Python terms")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", nargs="?", type=Path, default=PROOFWRITER)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--z3", choices=["terms", "text"], help="be one contender")
    options = parser.parse_args()
    if not options.file.is_file():
        print(f"Skipped: there is no {options.file}")
    elif options.z3:
        solve_with_z3(options.file, options.z3)
    else:
        compare(options.file.resolve(), options.runs)


if __name__ == "__main__":
    main()
