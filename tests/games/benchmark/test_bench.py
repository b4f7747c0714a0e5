import pytest

from tests.cli.running import TUTOR
from tests.games.benchmark.files import fenced, games, printed, read_lines, record, write_lines
from tests.interrupting import interruptible, press_ctrl_c
from tests.llm.server import DROPS, HANGS, ScriptedServer, closed_address, cut_off, holds, says, status
from tutor.games.benchmark import running

LIMITED = status(429, retry_after="0")


@pytest.fixture
def output(tmp_path):
    return tmp_path / "responses.jsonl"


@pytest.fixture
def arguments(tmp_path, output):
    records = write_lines(tmp_path / "records.jsonl", [record(qid) for qid in "abc"])
    return ["bench", str(records), "--model", "small", "--output", str(output)]


@pytest.fixture
def bench(arguments, monkeypatch):
    monkeypatch.setattr(running, "RATE_LIMIT_PAUSES", (0,))

    def run(steps, *options):
        with ScriptedServer(*steps) as server:
            result = games(*arguments, "--endpoint", server.url, *options)
        return result, [request.body["messages"][-1]["content"] for request in server.requests]

    return run


def echo(body):
    return f"Così: {body['messages'][-1]['content']}"


def saved(output):
    return {line["qid"]: line["response"] for line in read_lines(output)}


@pytest.mark.parametrize("jobs", [1, 3])
def test_each_response_is_saved_as_it_was_written(bench, output, jobs):
    result, _ = bench([echo], "--jobs", jobs)

    assert (result.exit_code, result.stdout) == (0, "")
    assert "[3/3]" in result.stderr
    assert saved(output) == {qid: f"Così: Problem {qid}" for qid in "abc"}


@pytest.mark.parametrize("shots", [0, 1, 2])
def test_the_prompt_has_so_many_examples_and_never_the_reference(bench, shots):
    examples = ["<example>\nFirst example\n</example>", "<example>\nSecond example\n</example>"]

    assert bench(["x"], "--shots", shots)[1][0] == "\n\n".join([*examples[:shots], "Problem a"])


def test_records_with_no_examples_or_reference_are_asked_with_a_warning(bench, tmp_path):
    write_lines(tmp_path / "records.jsonl", [{"qid": 1, "contexts": ["黑白棋"]}])

    result, prompts = bench(["x"], "--shots", 2)

    assert (result.exit_code, prompts) == (0, ["黑白棋"])
    assert "fewer examples" in result.stderr


def test_time_outs_rate_limits_and_dropped_connections_are_survived(bench, output):
    result, _ = bench([HANGS, "A", *[LIMITED] * 5, "B", DROPS, cut_off("C")], "--timeout", 1)

    assert result.exit_code == 0
    assert saved(output) == {"a": "A", "b": "B", "c": "C"}
    assert "One response was cut off" in result.stderr


def test_a_record_that_fails_is_left_for_the_next_run(bench, output):
    first, _ = bench(["A", status(400, "the prompt is too long"), "C"])
    assert first.exit_code == 1 and "the prompt is too long" in first.stderr
    assert list(saved(output)) == ["a", "c"]

    second, prompts = bench(["B"])
    assert (second.exit_code, prompts) == (0, ["Problem b"])
    assert bench(["never"])[1] == []


NO_ANSWERS = {
    "empty": (says(""), "holds no answer"),
    "null": (says(None), "holds no answer"),
    "blank": (says(" \n"), "holds no answer"),
    "draft set apart": (says("", reasoning_content=fenced(["7"])), "holds no answer"),
    "error": (says("Let me", "error"), "failed while the model was replying"),
    "aborted": (says("Let me", "abort"), "failed while the model was replying"),
    "filtered": (says("", "content_filter"), "refused"),
    "still thinking": (says("", "length", reasoning_content="Hm"), "Allow more than --max-tokens 4096"),
}


@pytest.mark.parametrize("kind", NO_ANSWERS)
def test_a_reply_with_no_answer_is_not_saved_and_is_asked_in_the_next_run(bench, output, kind):
    act, reason = NO_ANSWERS[kind]

    first, _ = bench(["A", act, "C"], "--retries", 0)
    assert first.exit_code == 1 and reason in first.stderr
    assert saved(output) == {"a": "A", "c": "C"}

    assert bench(["B"])[1] == ["Problem b"]


def test_a_passing_empty_or_broken_reply_is_tried_again(bench, output):
    assert bench([says(""), says("Let", "error"), "A", "B", "C"])[0].exit_code == 0
    assert saved(output) == {"a": "A", "b": "B", "c": "C"}


def test_saved_lines_with_no_answer_are_not_scored_and_are_asked_again(bench, output, tmp_path):
    right = fenced(["7"], ["ab", "cd"])
    lines = [("a", "", "complete"), ("b", right, "error"), ("c", right, "complete")]
    write_lines(output, [{"qid": qid, "response": text, "ending": ending} for qid, text, ending in lines])

    def figures():
        result = games("score", tmp_path / "records.jsonl", output, "--json")
        assert "repeat" not in result.stderr
        return [printed(result)[0][name] for name in ("a_acc", "js_error", "missing")]

    assert figures() == [33.33, 0, 2]
    assert bench([right])[1] == ["Problem a", "Problem b"]
    assert figures() == [100, 0, 0]


@pytest.mark.parametrize(
    "act",
    [
        holds(error={"message": "No room", "code": "context_length_exceeded"}),
        holds(error="No room"),
        holds(object="error", message="No room", code=400),
        holds(choices=[{"message": {"content": "Let me"}, "error": {"message": "No room"}}]),
    ],
)
def test_an_error_with_status_200_is_shown_and_not_tried_again(bench, output, act):
    result, prompts = bench([act, "B", "C"])

    assert result.exit_code == 1 and "“No room”" in result.stderr
    assert (len(prompts), saved(output)) == (3, {"b": "B", "c": "C"})


def test_an_error_with_status_200_counts_as_the_status_that_it_names(bench, output):
    busy, locked = (holds(error={"message": "no", "code": code}) for code in (503, "401"))

    result, _ = bench([busy, "A", locked], "--retries", 0)

    assert result.exit_code == 2 and "asks for a key" in result.stderr
    assert saved(output) == {"a": "A"}


def test_a_rate_limit_that_never_lifts_ends_the_run(bench, tmp_path):
    write_lines(tmp_path / "records.jsonl", [record(qid) for qid in range(50)])

    result, prompts = bench([status(429, retry_after="3600")], "--retries", 1)

    assert result.exit_code == 2 and "too many requests" in result.stderr
    assert len(set(prompts)) < 10


def test_a_service_that_cannot_be_used_ends_the_run_and_keeps_what_was_done(bench, arguments, output):
    assert bench(["A", status(401)])[0].exit_code == 2
    with closed_address() as url:
        result = games(*arguments, "--endpoint", url)

    assert result.exit_code == 2 and "Could not connect" in result.stderr
    assert saved(output) == {"a": "A"}


@pytest.mark.parametrize(
    ("damage", "asked_again"),
    [
        (lambda data: data[: data.rindex("ì".encode()) + 1], ["Problem c"]),
        (lambda data: data[: data.rindex(b"{") + 3] + b"\0" * 50, ["Problem c"]),
        (lambda data: data[:-1], []),
        (lambda data: data[: data.rindex(b"{")].decode().encode("utf-16"), ["Problem c"]),
    ],
    ids=["half a letter", "power cut", "no newline", "saved again"],
)
def test_a_run_goes_on_from_a_damaged_end(bench, output, damage, asked_again):
    bench([echo])
    whole = output.read_bytes()
    output.write_bytes(damage(whole))

    result, prompts = bench([echo])

    assert (result.exit_code, prompts) == (0, asked_again)
    assert output.read_bytes() == whole


def test_a_file_from_another_tool_is_completed(bench, output):
    write_lines(output, [{"qid": "a", "response": "A"}, {"qid": "b", "response": None}])

    assert bench(["x"])[1] == ["Problem b", "Problem c"]


@pytest.mark.parametrize("change", [("--model", "large"), ("--shots", 1), ()])
def test_another_run_is_not_mixed_in(bench, output, tmp_path, change):
    bench(["A", status(401)])
    before = output.read_bytes()
    if not change:
        write_lines(tmp_path / "records.jsonl", [record("a", contexts=["Another problem"]), record("b")])

    result, prompts = bench(["x"], *change)

    assert (result.exit_code, prompts, output.read_bytes()) == (2, [], before)
    assert "choose another file" in result.stderr


@pytest.mark.parametrize("name", ["records.jsonl", "notes.txt", ".", "absent/responses.jsonl"])
def test_an_output_that_is_something_else_is_refused_before_anything_is_asked(bench, tmp_path, name):
    (tmp_path / "notes.txt").write_text("My notes")
    before = {path: path.read_bytes() for path in tmp_path.glob("*.*")}

    result, prompts = bench(["x"], "--output", tmp_path / name)

    assert (result.exit_code, prompts) == (2, [])
    assert {path: path.read_bytes() for path in tmp_path.glob("*.*")} == before


def test_ctrl_c_keeps_what_was_done(arguments, output):
    with ScriptedServer("A", HANGS) as server:
        command = [*TUTOR, "games", *arguments, "--endpoint", server.url]
        with interruptible(command) as process:
            next(line for line in process.stderr if "[1/3]" in line)
            press_ctrl_c(process)
            rest = process.stderr.read()

    assert process.returncode == 130 and "Run the same command again" in rest
    assert saved(output) == {"a": "A"}
