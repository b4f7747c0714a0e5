"""Replays through the critic the formalisations that GPT-4 and GPT-3.5 wrote for FOLIO.

    python -m benchmarks.critic

A program is right if the solver gets FOLIO's label from it. The programs have no tests of their own.
The data sets' own formulas are replayed too, as formalisations that ought to pass.
"""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tutor.assistant.critic import criticise
from tutor.assistant.memory import Meaning, Memory, Statement
from tutor.assistant.solver import Solver
from tutor.base.errors import FaultyInput

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@dataclass(frozen=True)
class Replay:
    author: str
    verdict: str | None  # None where the program cannot be read
    right: bool
    kinds: frozenset[str]


def records(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def memory_of(program):
    """Logic-LM's layout: three headings, and lines of the form `symbols ::: words`."""
    sections, current = {}, []
    for line in program.splitlines():
        symbols, marked, words = line.partition(":::")
        if marked:
            current.append((symbols.strip(), words.strip()))
        elif line.strip().endswith(":"):
            current = sections.setdefault(line.strip(": "), [])
    premises, conclusions = (
        [Statement(words, formula) for formula, words in sections[name]]
        for name in ("Premises", "Conclusion")
    )
    predicates = tuple(Meaning(*entry) for entry in sections["Predicates"])
    return Memory("en", tuple(premises), conclusions[0], predicates=predicates)


def replay(author, memory, expected):
    try:
        verdict = Solver(memory).decision.answer
    except FaultyInput:
        verdict = None
    return Replay(author, verdict, verdict == expected, frozenset(one.kind for one in criticise(memory)))


def model_programs(folder):
    labels = {one["id"]: one["expected"] for one in records(folder / "folio.jsonl")}
    programs = records(folder / "folio-model-programs.jsonl")
    return [replay(one["model"], memory_of(one["program"]), labels[one["id"]]) for one in programs]


def references(path):
    for one in records(path):
        premises = tuple(Statement(formula=formula) for formula in one["premises"])
        yield replay(path.stem, Memory("en", premises, Statement(formula=one["conclusion"])), one["expected"])


def report(name, replays):
    def share(some):
        return f"{sum(bool(one.kinds) for one in some)} of {len(some)}"

    right, wrong = ([one for one in replays if one.right == wanted] for wanted in (True, False))
    passed = [one for one in replays if not one.kinds]
    print(f"{name}: {len(replays)} programs")
    print(
        f"  wrong and flagged: {share(wrong)}; of those that parse, {share([w for w in wrong if w.verdict])}"
    )
    print(f"  right and flagged: {share(right)}")
    print(f"  right among those that pass: {sum(one.right for one in passed)} of {len(passed)}")
    on_wrong, on_right = (Counter(kind for one in some for kind in one.kinds) for some in (wrong, right))
    for kind, _ in (on_wrong + on_right).most_common():
        print(f"    {kind}: {on_wrong[kind]} wrong, {on_right[kind]} right")


if __name__ == "__main__":
    programs = model_programs(DATA)
    for model in sorted({one.author for one in programs}):
        report(model, [one for one in programs if one.author == model])
    report("both models", programs)
    for data_set in ("folio", "proofwriter"):
        report(f"{data_set}'s own formulas", list(references(DATA / f"{data_set}.jsonl")))
