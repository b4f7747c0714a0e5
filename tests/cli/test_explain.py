import json
from itertools import combinations

import pytest
from click.testing import CliRunner

from tests.judging import assert_proves
from tutor.cli.main import main
from tutor.logic.formula import Not, constants
from tutor.logic.parser import parse
from tutor.logic.problem_file import read_problem
from tutor.logic.scenario import Scenario, holds


def explained(*problems, options=("--json",)):
    typed = "\n".join(map(json.dumps, problems))
    result = CliRunner().invoke(main, ["solve", "-", "--explain", *options], typed, catch_exceptions=False)
    assert result.exit_code == 0
    return [json.loads(line) for line in result.stdout.splitlines()] if options else result.stdout


def assert_explained(problem, result):
    argument = read_problem(problem)
    premises, conclusion = list(argument.premises), argument.conclusion
    if result["verdict"] == "uncertain":
        scenarios = [
            Scenario(tuple(s["things"]), frozenset(map(parse, s["facts"]))) for s in result["scenarios"]
        ]
        assert [holds(conclusion, scenario) for scenario in scenarios] == [True, False]
        for scenario in scenarios:
            assert set(constants(*premises, conclusion)) <= set(scenario.things)
            assert all(holds(premise, scenario) for premise in premises)
    else:
        assert_proves(
            result["proof"], premises, conclusion if result["verdict"] == "true" else Not(conclusion)
        )


@pytest.mark.parametrize("name", ["folio", "proofwriter"])
def test_every_published_problem_gets_a_proof_or_two_scenarios(shared_data, name):
    lines = (shared_data / f"{name}.jsonl").read_text("utf-8").splitlines()
    problems = [one for one in map(json.loads, lines) if one["expected"] != "inconsistent"]
    for problem, result in zip(problems, explained(*problems), strict=True):
        assert_explained(problem, result)


CATS = ["∀x (Cat(x) → Sleeps(x))", "Rains", "¬Sleeps(tom)"]


@pytest.mark.parametrize("conclusion", ["Cat(tom)", "∃x ¬Cat(x)", "∃x Cat(x)", "∀x (¬Sleeps(x) → ¬Cat(x))"])
def test_each_verdict_is_explained(conclusion):
    problem = {"id": 1, "premises": CATS, "conclusion": conclusion}
    assert_explained(problem, *explained(problem))


def test_a_proof_leaves_out_the_premises_that_do_not_matter():
    [result] = explained({"id": 1, "premises": CATS, "conclusion": "Cat(tom)"})
    assert result["needed"] == [0, 2]
    assert [line["rule"] for line in result["proof"]][-1] == "modus-tollens"
    assert "Rains" not in [line["formula"] for line in result["proof"]]


def test_without_json_the_steps_name_their_rules_and_lines():
    text = explained({"id": 1, "premises": ["A → B", "A"], "conclusion": "B"}, options=())
    assert text.splitlines()[-1].strip() == "3. B  [Modus ponens: 1, 2]"


def test_questions_with_options_and_inconsistent_premises_get_nothing_added():
    assert explained(
        {"id": 1, "premises": ["A"], "ask": "follows", "options": ["A", "B"]},
        {"id": 2, "premises": ["A", "¬A"], "conclusion": "B"},
    ) == [{"id": 1, "correct": [0], "certain": True}, {"id": 2, "verdict": "inconsistent", "certain": True}]


def test_where_the_search_gives_up_it_says_so_and_names_the_premises():
    pigeons, holes = range(9), range(8)
    housed = [" ∨ ".join(["Out", *(f"In{pigeon}_{hole}" for hole in holes)]) for pigeon in pigeons]
    apart = [f"¬(In{a}_{hole} ∧ In{b}_{hole})" for hole in holes for a, b in combinations(pigeons, 2)]
    problem = {"id": 1, "premises": ["Rains", *housed, *apart], "conclusion": "Out"}

    [result] = explained(problem, options=("--json", "--time-limit", "600"))

    assert (result["verdict"], result["certain"], result["proof"]) == ("true", True, None)
    assert result["needed"] == list(range(1, len(problem["premises"])))
    assert result["message"].startswith("The search gave up on a proof. Premises [1, 2,")
