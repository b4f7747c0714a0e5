"""`tutor ask` against a real llama-server. The model is too small to be right: only the form is checked."""

import json
import os
import socket
import subprocess
import time
from contextlib import suppress
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.cli.running import tutor
from tests.programs import require, require_programs
from tutor.assistant.replies import VERDICTS


@pytest.fixture
def endpoint():
    require_programs("llama-server")
    require(model := os.environ.get("TUTOR_TEST_MODEL"), "a GGUF file in TUTOR_TEST_MODEL")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [
        "llama-server",
        "-m",
        model,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "-c",
        "2048",
        "-t",
        "1",
    ]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            deadline = time.monotonic() + 120
            while not is_ready(port):
                assert server.poll() is None and time.monotonic() < deadline, "llama-server did not start"
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def is_ready(port):
    with suppress(OSError), build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/health", timeout=5):
        return True
    return False


def test_a_real_server_takes_our_schemas_and_the_result_keeps_the_contract(endpoint):
    question = {"id": "rain", "premises_text": ["It rains."], "conclusion_text": "It rains."}
    options = ("--model", "smol", "--samples", "2", "--rounds", "1", "--max-tokens", "160", "--json")
    done = tutor("ask", "-", "--endpoint", endpoint, *options, typed=json.dumps(question).encode())
    result = json.loads(done.stdout)

    assert done.returncode == 0
    # A model this small keeps to the answers on offer only because the server enforces the schema.
    assert len(result["model_answers"]) == 2 and {result["verdict"], *result["model_answers"]} <= set(
        VERDICTS
    )
    assert result["rounds"] == 1 and "127.0.0.1" not in str(result["history"])
    assert (result["source"] == "solver") == bool(result["premises"] and not result["findings"])
