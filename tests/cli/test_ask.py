import json
from random import Random

import pytest

from tests.assistant.examples import CATS, CONVERSE, FAITHFUL, by_stage, mends, opinions, translation
from tests.classroom.school import PASSWORD
from tests.cli.running import TUTOR, tutor
from tests.interrupting import interruptible, press_ctrl_c
from tests.llm.server import HANGS, ScriptedServer, closed_address, holds, refuses, says
from tutor.app.services import Services
from tutor.app.teacher.model_switch import allow_model
from tutor.assistant.question_file import entries_in
from tutor.base.clock import system_clock

QUESTION = {
    "id": "cats",
    "premises_text": [premise.text for premise in CATS.premises],
    "conclusion_text": CATS.conclusion.text,
    "expected": "true",
}
AGREEING = by_stage(*opinions("true"), translation(FAITHFUL))
KEY = "sk-not-for-anyone-else"


def lines(*records):
    return "".join(f"{json.dumps(record)}\n" for record in records).encode()


def ask(url, typed, *options, **variables):
    return tutor(
        "ask", "-", "--endpoint", url, "--model", "m", "--samples", "2", *options, typed=typed, **variables
    )


def test_results_come_in_order_and_the_three_methods_are_scored(tmp_path, data_dir):
    steps = [
        *(*opinions("true", "true"), translation(CONVERSE), mends({"1": FAITHFUL["1"]})),
        *(*opinions("false", "true"), translation(FAITHFUL), {"action": "concede"}),
        *(*opinions("true", "true"), refuses()),
    ]
    typed = lines(QUESTION, {"id": 2}, QUESTION | {"id": 3}, QUESTION | {"id": 4})
    with ScriptedServer(*steps) as server:
        done = ask(server.url, typed, "--json", "--scores", str(tmp_path / "scores.json"), TUTOR_API_KEY=KEY)
    mended, faulty, conceded, unchecked = map(json.loads, done.stdout.splitlines())
    scores = json.loads((tmp_path / "scores.json").read_text())

    assert done.returncode == 1
    assert {name: mended[name] for name in list(mended)[:7]} == {
        "id": "cats",
        "verdict": "true",
        "source": "solver",
        "premises": [FAITHFUL["1"], FAITHFUL["2"]],
        "conclusion": FAITHFUL["conclusion"],
        "rounds": 2,
        "controversial": False,
    }
    assert list(faulty) == ["id", "error"] and 'line 2: "premises_text" is needed' in faulty["error"]
    assert (conceded["verdict"], conceded["controversial"]) == ("true", True)
    assert (unchecked["verdict"], unchecked["source"], unchecked["premises"]) == ("true", "model", [])
    assert scores["overall"]["accuracy"] == {"model_alone": 66.7, "one_shot": 66.7, "full_loop": 100}
    assert scores["controversial"]["accuracy"] == {"model_alone": 0, "one_shot": 100, "full_loop": 100}
    assert "full loop: 3/3 (100%)" in done.stderr
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    written = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert KEY not in done.stdout + done.stderr and KEY.encode() not in written


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning"])
def test_json_that_a_server_sets_apart_as_reasoning_is_read(field):
    def apart(*objects):
        return says("", **{field: " No, rather: ".join(map(json.dumps, objects))})

    steps = [apart(*opinions("false", "true")), says(*opinions("true"), **{field: '{"answer": "false"}'})]
    with ScriptedServer(*steps, apart(translation(CONVERSE), translation(FAITHFUL))) as server:
        result = json.loads(ask(server.url, lines(QUESTION), "--json").stdout)

    assert (result["source"], result["rounds"], result["model_answers"]) == ("solver", 1, ["true", "true"])


def test_drafts_and_broken_replies_are_no_opinions():
    draft = json.dumps(*opinions("false"))
    steps = [f"<think>{draft}", "<think>Answer: false", says(draft, "error")]
    steps += [says("", "length", reasoning_content=draft), "<think>Hm.</think>True."]
    with ScriptedServer(*steps, translation(FAITHFUL)) as server:
        result = json.loads(ask(server.url, lines(QUESTION), "--json", "--samples", "5").stdout)

    assert result["model_answers"] == ["true"]


def test_an_error_with_status_200_is_shown():
    with ScriptedServer(holds(error={"message": "No model is loaded"})) as server:
        done = ask(server.url, lines(QUESTION))

    assert (done.returncode, len(server.requests)) == (2, 1) and "No model is loaded" in done.stderr


def test_only_the_sentences_are_sent_and_an_unchecked_answer_says_so():
    record = QUESTION | {"id": "private-id", "premises": ["Hidden(formula)"], "expected": "inconsistent"}
    with ScriptedServer(by_stage(*opinions("true"), "no")) as server:
        done = ask(server.url, lines(record), "--lang", "it")

    assert done.returncode == 0
    assert "private-id: vera (risposta del modello, NON verificata)" in done.stdout
    assert not any(word in str(server.requests) for word in ("private-id", "Hidden", "inconsistent"))


def test_a_service_that_cannot_be_reached_stops_the_run():
    with closed_address() as url:
        done = ask(url, lines(QUESTION, QUESTION), "--json")
    [result] = map(json.loads, done.stdout.splitlines())

    assert done.returncode == 2 and "Could not connect" in result["error"]


def test_a_teachers_switch_reaches_the_command_line_of_another_computer(tmp_path, monkeypatch):
    (tmp_path / "class").mkdir()
    monkeypatch.setenv("TUTOR_CLASS_FOLDER", str(tmp_path / "class"))
    teacher = Services(tmp_path / "teacher", system_clock, Random(0))
    teacher.founding.found(teacher.founding.survey(teacher.sharing.link), PASSWORD, None)
    allow_model(teacher.teacher.unlock(PASSWORD), False)
    teacher.close()
    with ScriptedServer(AGREEING) as server:
        done = ask(server.url, lines(QUESTION))

    assert (done.returncode, server.requests) == (2, [])
    assert "switched language models off" in done.stderr


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_a_call_at_once(tmp_path, jobs):
    (path := tmp_path / "questions.jsonl").write_bytes(lines(QUESTION))
    with ScriptedServer(HANGS) as server:
        command = [*TUTOR, "ask", str(path), "--endpoint", server.url, "--model", "m", "--jobs", jobs]
        with interruptible(command) as process:
            assert server.asked.wait(60)
            press_ctrl_c(process)
            assert "Traceback" not in process.communicate(timeout=10)[1]
    assert process.returncode == 130


STORY = "[Ada] took her son [Ugo] to the sea.\n[Ugo] has a sister, [Eva]."
QUERY = "\"('Ada', 'Eva')\""


@pytest.mark.parametrize(
    "text",
    [
        f',id,story,query,text_query,target,text_target\r\n0,k,"{STORY}",{QUERY},,daughter,"[\'x\']"\r\n',
        f'Kinship\n\n\tid\tstory\tquery\ttarget\n0\tk\t"{STORY}"\t{QUERY}\tdaughter\n',
        f"id;story;query;target;target_text\nk;\"{STORY}\";('Ada', 'Eva');16;daughter\n;;;;\n",
        json.dumps(
            {"id": "k", "story": STORY, "query": ["Ada", "Eva"], "target": 16, "target_text": "daughter"}
        ),
    ],
)
def test_clutrr_is_read_as_it_is_published(text):
    [entry] = entries_in(text, "it")

    assert (entry.id, entry.expected) == ("k", "daughter")
    assert [one.text for one in entry.question.premises] == [
        "Ada took her son Ugo to the sea.",
        "Ugo has a sister, Eva.",
    ]
    assert entry.question.statements["daughter"].formula == "Daughter(eva, ada)"


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ({"story": STORY, "query": "Ada"}, "two names"),
        ({"story": STORY, "query": "Ada, Eva", "target": 3}, "not a CLUTRR relation"),
        (QUESTION | {"premises_text": ["A.", 3]}, "premises_text[1]"),
        (QUESTION | {"conclusion_text": " "}, "conclusion_text"),
        (QUESTION | {"premises_text": ["A."] * 61}, "60 premises"),
        (QUESTION | {"conclusion_text": "a" * 2001}, "2000 characters"),
        (QUESTION | {"expected": "maybe"}, '"expected" must be true'),
        (QUESTION | {"options_text": ["A.", "B."], "expected": [2]}, "letter of an option"),
        ({"premises_text": [], "options_text": ["A."], "ask": "negation"}, "statement"),
        ([], "one whole JSON object"),
    ],
)
def test_a_faulty_line_names_its_cause(record, cause):
    [entry] = entries_in(json.dumps(record), "en")
    assert cause in str(entry.question)


@pytest.mark.parametrize("name", ["folio", "proofwriter"])
def test_the_outside_data_sets_are_read_whole(shared_data, name):
    entries = list(entries_in((shared_data / f"{name}.jsonl").read_text("utf-8"), "it"))
    assert len(entries) > 100 and all(one.expected and one.question.conclusion for one in entries)
