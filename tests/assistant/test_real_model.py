"""`tutor ask` against a real llama-server. The model is too small to be right: only the form is checked."""

import json
import os

import pytest

from tests.assistant.llama import llama_server
from tests.cli.running import tutor
from tests.programs import require, require_programs
from tutor.assistant.replies import VERDICTS


@pytest.fixture
def endpoint():
    if lent := os.environ.get("LENT_MODEL_URL"):
        yield lent
        return
    require_programs("llama-server")
    require(os.environ.get("TUTOR_TEST_MODEL"), "a GGUF file in TUTOR_TEST_MODEL")
    with llama_server() as url:
        yield url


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
