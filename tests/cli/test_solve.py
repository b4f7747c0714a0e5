import json
from itertools import combinations

import pytest
from click.testing import CliRunner

from tutor.cli.main import main

GOOD = '{"id": "è", "premises": ["∀x (P(x) → Q(x))", "P(a)"], "conclusion": "Q(a)", "note": "a\u2028b"}'
SOLVED = {"id": "è", "verdict": "true", "certain": True}


@pytest.fixture
def solve(tmp_path):
    def run(content, *options):
        file = tmp_path / "problems.jsonl"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(main, ["solve", str(file), *options], catch_exceptions=False)

    return run


def records(data):
    return [json.loads(line) for line in data.splitlines()]


def line(**fields):
    return json.dumps({"id": 7, "premises": [], **fields})


@pytest.mark.parametrize("name", ["folio", "proofwriter", "exam-forms"])
def test_published_problems_get_their_expected_answers(solve, shared_data, name):
    data = (shared_data / f"{name}.jsonl").read_bytes()
    result = solve(data, "--json")
    assert result.exit_code == 0
    assert records(result.stdout_bytes) == [
        {"id": each["id"], "correct" if "ask" in each else "verdict": each["expected"], "certain": True}
        for each in records(data)
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_line_ends_and_blank_lines_change_nothing(solve, encoding, newline):
    result = solve(newline.join(["", GOOD, "  ", GOOD]).encode(encoding), "--json")
    assert (result.exit_code, records(result.stdout_bytes)) == (0, [SOLVED, SOLVED])


@pytest.mark.parametrize(
    ("premises", "conclusion", "verdict"),
    [
        (["∀xBlond(x)"], "Blond(eva)", "true"),
        (["Blond(eva)"], "~∃yBlond(y)", "false"),
        (["(∀x)[Dog(x) ⊃ Barks(x)]", "!Barks(rex)"], "Dog(rex)", "false"),
        (["∀x,y Near(x, y)"], "Near(eva, rex)", "true"),
        (["∀x (Dog(x) → Barks(x))", "dog(Rex)"], "BARKS(rex)", "true"),
        (["Città"], "CITTÀ", "true"),
        (["Rains.", "Rains-->Wet."], "Wet", "true"),
        (["Old(jr.)", "∀x (Old(x) → x = jr.)"], "∃x x = jr.", "true"),
        (["P"], "p", "uncertain"),
        (["P(a)"], "P(A)", "uncertain"),
        (["P(x)"], "P(eva)", "uncertain"),
    ],
)
def test_formulas_are_read_as_they_were_meant(solve, premises, conclusion, verdict):
    result = solve(line(premises=premises, conclusion=conclusion), "--json")
    assert records(result.stdout_bytes) == [{"id": 7, "verdict": verdict, "certain": True}]


def test_letter_case_is_no_difference_in_options_or_statement(solve):
    problem = line(ask="negation", statement="Rains & Cold", options=["~rains | ~COLD", "rains", "None"])
    assert records(solve(problem, "--json").stdout_bytes)[0]["correct"] == [0]


@pytest.mark.parametrize("slip", ["∀x Dog(x) → Barks(x)", "∀y Dog(rex)", "∀x (Dx → Bx)"])
def test_what_cannot_have_been_meant_gets_no_verdict(solve, slip):
    result = solve(line(premises=[slip], conclusion="Barks(rex)"), "--json", "--lang", "it")
    [record] = records(result.stdout_bytes)
    assert result.exit_code == 1 and slip in record["error"] and "colonna" in record["error"]


def test_a_windows_code_page_is_read(solve):
    result = solve('{"id": "è", "premises": ["¬Città"], "conclusion": "¬Città"}'.encode("cp1252"), "--json")
    assert records(result.stdout_bytes) == [SOLVED]


@pytest.mark.parametrize("content", [b"", b"\n", b"\xef\xbb\xbf", b"\xff\xfe\n\0"])
def test_an_empty_file_has_no_results(solve, content):
    result = solve(content, "--json")
    assert (result.exit_code, result.output) == (0, "")


def test_standard_input():
    result = CliRunner().invoke(main, ["solve", "-", "--json"], input=GOOD.encode())
    assert records(result.stdout_bytes) == [SOLVED]


def test_results_in_words(solve):
    result = solve(f"{GOOD}\n{line(id=None, ask='possible', options=['A', 'B'])}", "--lang", "it")
    assert result.stdout.splitlines() == [
        "è: vera (la conclusione segue dalle premesse)",
        "riga 2: sono corrette le opzioni 0, 1 (contando da 0)",
    ]


MANY_NAMES = [f"P(c{number})" for number in range(30)]


@pytest.mark.parametrize(
    ("faulty", "identifier", "words"),
    [
        (line(premises=["A", "A ∧ ∧ B"], conclusion="A"), 7, "premises[1] “A ∧ ∧ B”, column 5: expected a"),
        (line(ask="follows", options=["◇ (A"]), 7, "options[0] “◇ (A”, column 5"),
        (line(conclusion="A ∧ " * 2000 + ")"), 7, "∧ )”, column 8001"),
        (line(conclusion="\ud800"), 7, "U+D800"),
        (line(), 7, '"conclusion"'),
        (line(conclusion=["A"]), 7, "quotation marks as conclusion"),
        (line(premises="A", conclusion="A"), 7, '"premises" with a list'),
        (line(premises=[1], conclusion="A"), 7, "premises[0]"),
        (line(ask=["follows"], options=[]), 7, "one of follows"),
        (line(ask="follows"), 7, '"options" with a list'),
        (line(ask="negation", options=["A"]), 7, "statement"),
        (line(ask="possible", options=["◇ A"]), 7, "only with follows"),
        (line(premises=["A"] * 5001, conclusion="A"), 7, "limit of 5000"),
        (line(premises=[*MANY_NAMES, "∀u ∀v ∀w ∀x ∀y R(u, v, w, x, y)"], conclusion="A"), 7, "too large"),
        ('{"id": NaN}', "NaN", '"premises"'),
        ('{"id": 7, "premises": [}', None, "column 24: this is not valid JSON"),
        ("[1]", None, "one JSON object"),
        ("[" * 100_000, None, "column 101: the JSON is nested"),
        ('{"id": ' + "9" * 5000 + "}", None, "too many digits"),
        (line(note="x" * 1_000_000), None, "limit of 1000000"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_faulty_line_is_named_and_the_others_are_solved(solve, faulty, identifier, words):
    content = f"{GOOD}\n\n{faulty}\n{GOOD}\n"
    result = solve(content, "--json")
    before, fault, after = records(result.stdout_bytes)
    assert (result.exit_code, before, after, fault["id"]) == (1, SOLVED, SOLVED, identifier)
    assert "problems.jsonl, line 3: " in fault["error"]
    assert words in fault["error"]
    assert "riga 3: " in solve(content, "--lang", "it").stderr


def test_a_hard_problem_stops_at_the_time_limit(solve):
    pigeons, holes = range(13), range(12)
    housed = [" ∨ ".join(f"In(p{pigeon}, h{hole})" for hole in holes) for pigeon in pigeons]
    alone = [f"∀h ¬(In(p{one}, h) ∧ In(p{other}, h))" for one, other in combinations(pigeons, 2)]
    result = solve(line(premises=housed + alone, conclusion="A"), "--json", "--time-limit", "0.001")
    assert result.exit_code == 1
    assert "limit of 0.001 s" in records(result.stdout_bytes)[0]["error"]


def test_a_file_that_cannot_be_used_exits_2(solve, tmp_path):
    assert solve(b"PK\x03\x04\x00\x00\x00\x00\x81\xd8\x00").exit_code == 2
    for path in (tmp_path / "absent.jsonl", tmp_path):
        result = CliRunner().invoke(main, ["solve", str(path)], catch_exceptions=False)
        assert (result.exit_code, result.stdout) == (2, "")
        assert str(path) in result.stderr
