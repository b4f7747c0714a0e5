import logging
import threading
import time

import pytest

from tests.llm.server import DROPS, HANGS, Act, ScriptedServer, closed_address, cut_off, refuses, says, status
from tutor.llm import transport
from tutor.llm.chat import Reply, Request, Turn
from tutor.llm.client import MAX_RETRIES, ChatClient
from tutor.llm.endpoint import checked_endpoint
from tutor.llm.failures import Cancelled, ModelFailure, ServiceUnusable

HELLO = Request((Turn("user", "Ciao, è ∀?"),))
KEY = "sk-a-very-secret-key"


def client_of(server, key="", **options):
    return ChatClient(checked_endpoint(server.url, "small", key), **options)


def test_a_request_carries_the_turns_the_schema_and_the_key():
    schema = {"title": "verdict", "type": "object"}
    with ScriptedServer({"answer": "sì"}) as server:
        reply = client_of(server, KEY).reply(Request(HELLO.turns, 50, 0.7, 3, schema))

    [sent] = server.requests
    assert reply.json_object() == {"answer": "sì"}
    assert (sent.path, sent.headers["authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert sent.body["messages"] == [{"role": "user", "content": "Ciao, è ∀?"}]
    assert [sent.body[name] for name in ("model", "max_tokens", "temperature", "seed")] == [
        "small",
        50,
        0.7,
        3,
    ]
    assert sent.body["response_format"]["json_schema"]["schema"] == schema


def test_no_openai_variable_or_proxy_is_used(monkeypatch):
    with ScriptedServer("ok") as server, ScriptedServer("elsewhere") as other:
        for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
            monkeypatch.setenv(f"OPENAI_{name}", "theirs")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: theirs\nAuthorization: theirs")
        monkeypatch.setenv("OPENAI_BASE_URL", other.url)
        monkeypatch.setenv("http_proxy", other.url)
        assert client_of(server).reply(HELLO).text == "ok"

    assert "theirs" not in str(server.requests)
    assert "authorization" not in server.requests[0].headers
    assert other.requests == []


def test_the_key_comes_from_its_variable_and_is_never_shown(monkeypatch, caplog):
    monkeypatch.setenv("TUTOR_API_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    with ScriptedServer(status(400, f"bad {KEY}")) as server, pytest.raises(ModelFailure) as failure:
        client_of(server).reply(HELLO)

    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert KEY not in f"{failure.value} {caplog.text} {checked_endpoint(server.url, 'm')}"


@pytest.mark.parametrize(
    ("act", "key", "hopeless"),
    [
        (status(401), "llm.key_needed", True),
        (status(404), "llm.not_found", True),
        (status(400, "context too small"), "llm.server_error", False),
        (status(429, retry_after="3600"), "llm.rate_limited", False),
        (Act(b"<html>Welcome</html>"), "llm.not_a_chat_reply", False),
        (Act(b'{"choices": []}'), "llm.not_a_chat_reply", False),
        (says(7), "llm.not_a_chat_reply", False),
        (Act(b"x" * (transport.MAX_REPLY_BYTES + 1)), "llm.reply_too_large", False),
        (Act(b"{", headers={"Content-Length": 500}), "llm.connection_lost", False),
        (DROPS, "llm.connection_lost", False),
    ],
)
def test_each_failure_is_named_and_not_retried(act, key, hopeless):
    with ScriptedServer(act) as server, pytest.raises(ModelFailure) as failure:
        client_of(server).reply(HELLO)

    assert (failure.value.key, isinstance(failure.value, ServiceUnusable)) == (key, hopeless)
    assert len(server.requests) == 1


def test_a_redirection_is_not_followed():
    with ScriptedServer("elsewhere") as other:
        moved = Act(status=307, headers={"Location": f"{other.url}/chat/completions"})
        with ScriptedServer(moved) as server, pytest.raises(ServiceUnusable, match="another address"):
            client_of(server).reply(HELLO)
    assert other.requests == []


def test_nobody_listening_is_named():
    with closed_address() as url, pytest.raises(ServiceUnusable, match="Could not connect"):
        ChatClient(checked_endpoint(url, "m")).reply(HELLO)


def test_retry_after_is_waited_for():
    arrivals = []

    def timed(step):
        return lambda _: arrivals.append(time.monotonic()) or step

    past = status(503, retry_after="Wed, 21 Oct 2015 07:28:00 GMT")
    with ScriptedServer(past, timed(status(429, retry_after="0.3")), timed("ok")) as server:
        assert client_of(server).reply(HELLO).text == "ok"
    assert arrivals[1] - arrivals[0] >= 0.3


def test_retries_are_bounded():
    with (
        ScriptedServer(status(429, retry_after="0")) as server,
        pytest.raises(ModelFailure, match="too many"),
    ):
        client_of(server).reply(HELLO)
    assert len(server.requests) == 1 + MAX_RETRIES


def test_fields_that_a_server_rejects_are_left_out_from_then_on():
    steps = (status(400, "Use 'max_completion_tokens' instead."), status(400, "no response_format"), "ok")
    with ScriptedServer(*steps) as server:
        client = client_of(server)
        for _ in range(2):
            assert client.reply(Request(HELLO.turns, schema={})).text == "ok"

    assert len(server.requests) == 4
    assert set(server.requests[-1].body) == {"model", "messages", "max_completion_tokens", "temperature"}


def test_a_time_out_hangs_up():
    with ScriptedServer("warm", HANGS) as server:
        client_of(server).reply(HELLO)
        with pytest.raises(ModelFailure, match="within 1 seconds"):
            client_of(server, seconds=1).reply(HELLO)
        assert server.hung_up.wait(5)


@pytest.mark.parametrize("act", [HANGS, status(429, retry_after="50")])
def test_cancelling_works_at_once(act):
    stop, stopped_at = threading.Event(), []
    with ScriptedServer(act) as server:

        def cancel():
            server.asked.wait(30)
            time.sleep(0.1)
            stopped_at.append(time.monotonic())
            stop.set()

        threading.Thread(target=cancel).start()
        with pytest.raises(Cancelled):
            client_of(server, stop=stop).reply(HELLO)
        assert time.monotonic() - stopped_at[0] < 1
        assert not act.hangs or server.hung_up.wait(5)


@pytest.mark.parametrize(
    ("act", "ending", "key"),
    [
        (refuses(), "refused", "llm.refused"),
        (says("", "content_filter"), "refused", "llm.refused"),
        (cut_off('{"a": {"b": 1}, "c'), "cut-off", "llm.cut_off"),
        (says("Sorry, no."), "complete", "llm.not_json"),
    ],
)
def test_a_reply_says_how_it_ended(act, ending, key):
    with ScriptedServer(act) as server:
        reply = client_of(server).reply(HELLO)
    with pytest.raises(ModelFailure) as failure:
        reply.json_object()
    assert (reply.ending, failure.value.key) == (ending, key)


@pytest.mark.parametrize(
    "text", ['Here {it} is:\n```json\n{"a": 1}\n```', '<think>{"a": 2}?</think> {"a": 1}', '{ "a": 1} Done.']
)
def test_json_is_found_among_other_text(text):
    assert Reply(text).json_object() == {"a": 1}


@pytest.mark.parametrize(
    "url",
    [
        "",
        "127.0.0.1:8080",
        "ftp://h/v1",
        "http://",
        "http://h:port/",
        "http://u:secret@h/",
        "http://h/?k=secret",
    ],
)
def test_an_unusable_address_is_refused_without_being_repeated(url):
    with pytest.raises(ServiceUnusable) as failure:
        checked_endpoint(url, "m")
    assert "secret" not in str(failure.value)


def test_the_full_chat_address_is_taken_for_its_base():
    endpoint = checked_endpoint(" http://localhost:11434/v1/chat/completions/ ", "m")
    assert (endpoint.url, endpoint.is_on_this_computer) == ("http://localhost:11434/v1", True)


def test_a_missing_library_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(transport, "find_spec", lambda name: None)
    with pytest.raises(ServiceUnusable, match=r"\.\[llm\]"):
        ChatClient(checked_endpoint("http://127.0.0.1:8080/v1", "m"))
