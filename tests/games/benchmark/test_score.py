import json

import pytest

from tests.games.benchmark.files import fenced, games, printed, read_lines, record, write_lines

RIGHT = fenced(["7"], ["ab", "cd"])


@pytest.fixture
def score(tmp_path):
    def run(records, responses, *options):
        if isinstance(records, list):
            records = write_lines(tmp_path / "records.jsonl", records)
        if isinstance(responses, list):
            lines = [{"qid": qid, "response": text} for qid, text in responses]
            responses = write_lines(tmp_path / "responses.jsonl", lines)
        return games("score", records, responses, *(options or ["--json"]))

    return run


def measures(line):
    return [line[name] for name in ("a_acc", "p_acc", "ap_acc", "if_error", "js_error")]


def perfect(path):
    return [(one["qid"], fenced(**one["reference"])) for one in read_lines(path)]


def test_the_figures_are_in_percent_of_all_the_records(score):
    records = [record("a"), record("b", level=1), *(record(qid, category="reversi") for qid in "cde")]
    responses = [("a", RIGHT), ("b", fenced(["7"], ["ab"])), ("c", "```json\n{}\n```"), ("d", "No idea.")]

    result = score(records, responses)
    overall, *groups = printed(result)

    assert result.exit_code == 0 and "One record has no response" in result.stderr
    assert measures(overall) == [40, 30, 20, 20, 20]
    assert (overall["records"], overall["missing"]) == (5, 1)
    assert [(line["by"], line[line["by"]], line["records"], line["p_acc"]) for line in groups] == [
        ("kind", "execution", 3, 0),
        ("kind", "planning", 2, 75),
        ("level", 0, 4, 25),
        ("level", 1, 1, 50),
        ("game", "reversi", 3, 0),
        ("game", "sudoku", 2, 75),
    ]


@pytest.mark.parametrize(
    ("response", "a_acc", "js_error"),
    [
        (f"<think>{RIGHT}</think>I give up.", 0, 100),
        (f"<think>{RIGHT}\nBut wait", 0, 100),
        (f"{RIGHT}</think>I give up.", 0, 100),
        (f"<think>a</think>So<THINKING>{RIGHT}", 0, 100),
        (f"[THINK]{RIGHT}[/THINK]", 0, 100),
        (f"<|channel|>analysis<|message|>{RIGHT}<|end|><|channel|>final<|message|>No.", 0, 100),
        (f'<think>{RIGHT}</think>{{"answer": ["8"]}}', 0, 0),
        (f'<think>{fenced(["8"])}</think>\n{{"answer": ["7"]}}', 100, 0),
        (f"{RIGHT}<think>Or {fenced(['8'])}</think>", 100, 0),
        ('<think>An open ```</think>```\n{"answer": ["7"]}\n```', 100, 0),
    ],
)
def test_a_draft_among_the_thoughts_is_never_the_answer(score, response, a_acc, js_error):
    overall = printed(score([record("a")], [("a", response)]))[0]

    assert (overall["a_acc"], overall["js_error"]) == (a_acc, js_error)


def test_the_table_is_in_the_users_language(score):
    lines = score(
        [record("a"), record("b", category=None)], [("a", RIGHT)], "--lang", "it"
    ).stdout.splitlines()

    assert lines[1].split() == ["50,0", "50,0", "50,0", "0,0", "0,0", "2", "totale"]
    assert lines[-1].endswith("gioco: non indicato")


def test_unknown_and_repeated_responses_are_told_of(score):
    result = score([record(1)], [(1, "No idea."), ("1", RIGHT), (1, None), ("other", RIGHT)])

    assert measures(printed(result)[0]) == [100, 100, 100, 0, 0]
    assert "no record has" in result.stderr and "repeats a qid" in result.stderr


def test_responses_of_two_runs_are_told_of(score, tmp_path):
    lines = [{"qid": qid, "response": RIGHT, "model": qid, "shots": 0} for qid in "ab"]

    assert "several runs" in score([record("a"), record("b")], write_lines(tmp_path / "two", lines)).stderr


@pytest.mark.parametrize(
    ("faulty", "complaint"),
    [
        (record("a"), "already has the qid a"),
        (record(None), '"qid" is missing'),
        (record("b\x1b[2J"), '"qid" must be'),
        (record("b", contexts=[]), '"contexts" is missing'),
        (record("b", examples=[1]), '"examples" must be a list of strings'),
        (record("b", reference=["7"]), '"reference" must hold an object'),
        (record("b", alternatives=[{}]), '"alternatives" must hold an object'),
        (record("b", reference={"answer": [], "process": ["x" * 10_001]}), "limit of 10000"),
        (["b"], "one whole JSON object"),
    ],
)
def test_a_faulty_record_is_named_and_the_rest_are_scored(score, faulty, complaint):
    result = score([record("a"), faulty], [("a", RIGHT)])

    assert result.exit_code == 1
    assert "line 2" in result.stderr and complaint in result.stderr
    assert printed(result)[0]["records"] == 1


def test_a_faulty_response_counts_as_missing(score, tmp_path):
    responses = write_lines(
        tmp_path / "responses", [{"qid": "a", "response": RIGHT}, {"qid": "b", "response": 7}]
    )
    responses.write_text(responses.read_text() + '{"qid": "c", "respon', "utf-16")

    result = score([record(qid) for qid in "abcd"], responses)

    assert result.exit_code == 1 and "2 faulty lines" in result.stderr
    assert measures(printed(result)[0]) == [25, 25, 25, 0, 0]


def test_a_response_of_millions_of_characters_is_scored(score):
    assert printed(score([record("a")], [("a", fenced(["7"], ["x" * 2_000_000]))]))[0]["a_acc"] == 100


def test_files_that_cannot_be_scored(score, tmp_path):
    assert score([], []).exit_code == 1
    assert score([record("a")], tmp_path / "absent").exit_code == 2


def test_our_own_records_accept_every_legitimate_answer(score):
    arguments = ("--game", "make-the-number", "--level", 2, "--count", 12, "--seed", 1, "--json")
    records = printed(games("generate", *arguments))
    responses = [(one["qid"], fenced(**one.get("alternatives", [one["reference"]])[-1])) for one in records]

    assert any("alternatives" in one for one in records)
    assert measures(printed(score(records, responses))[0]) == [100, 100, 100, 0, 0]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_logicgames_references_score_in_full(score, shared_data, lang):
    path = shared_data / f"logicgame-dev-{lang}.jsonl"

    lines = printed(score(path, perfect(path)))

    assert all(measures(line) == [100, 100, 100, 0, 0] for line in lines)
    assert {line["kind"]: line["records"] for line in lines if "kind" in line} == {
        "execution": 6,
        "planning": 4,
    }


def test_records_without_references_give_only_the_format_errors(score, shared_data):
    path = shared_data / "logicgame-all-en.jsonl"
    texts = [json.dumps({"answer": []}), "No idea."]

    result = score(path, [(one["qid"], texts[at % 2]) for at, one in enumerate(read_lines(path))])

    assert result.exit_code == 0 and "304 records have no reference" in result.stderr
    assert measures(printed(result)[0]) == [None, None, None, 0, 50]
    assert [line["kind"] for line in printed(result) if "kind" in line] == ["execution", "planning"]
