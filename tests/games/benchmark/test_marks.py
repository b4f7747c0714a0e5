import pytest

from tests.games.benchmark.files import fenced
from tutor.games.benchmark.answers import solution_in
from tutor.games.benchmark.scoring import Accuracy, Mark, mark

REFERENCE = solution_in({"answer": ["7"], "process": ["ab", "cd"]})
RIGHT = '{"answer": ["7"], "process": ["ab", "cd"]}'
PERFECT = Accuracy(both=True, answer=True, process=1)


@pytest.mark.parametrize(
    "response",
    [
        f"```json\n{RIGHT}\n```",
        f"So: ```json{RIGHT}``` and that is all.",
        f"``` JSON \r\n{RIGHT}\r\n```",
        f"````\n{RIGHT}\n````",
        f"```json\n{RIGHT}",
        f" {RIGHT}\n",
        f"{fenced(['1'], ['x'])}\nNo, wait.\n```json\n{RIGHT}\n```",
        f"{fenced(['1'], ['x'])}\n```\n{RIGHT}\n```",
        f"I must end with a ```json block.\n```json\n{RIGHT}\n```",
        f"```json\n{RIGHT}\n```\nIt is wrapped in ```json``` as asked.",
        f"```json\n{RIGHT}\n```\n{{not a block}}\n```python\nprint(7)\n```",
        fenced([7], ["ab", "cd"]),
        fenced(7, ["ab", "cd"]),
        fenced([" 7\n"], ["ab ", " cd"]),
        '{"process": ["ab", "cd"], "answer": ["7"], "confidence": 1}',
    ],
)
def test_the_last_json_block_is_the_answer(response):
    assert mark([REFERENCE], response) == Mark(PERFECT)


@pytest.mark.parametrize(
    "response",
    [
        "",
        "The answer is 7.",
        f"The answer is {RIGHT}.",
        f"```json\n{RIGHT}\n```\n```json\n{RIGHT[:-3]}",
        "```json\n{'answer': ['7']}\n```",
        '```json\n{"answer": ["7"],}\n```',
        '```json\n{"answer": [NaN]}\n```',
        pytest.param("```json\n" + "[" * 200_000, id="unending"),
        pytest.param('{"answer": ' + "[" * 30 + "]" * 30 + "}", id="deep"),
        pytest.param("``` " * 100_000, id="fences"),
    ],
)
def test_no_parsable_json_is_a_json_error(response):
    assert mark([REFERENCE], response) == Mark(Accuracy(), js_error=True)


@pytest.mark.parametrize(
    ("block", "accuracy"),
    [
        ('{"result": ["7"]}', Accuracy()),
        ('["7"]', Accuracy()),
        ('{"answer": ["7"]}', Accuracy(answer=True)),
        ('{"answer": null, "process": ["ab", "cd"]}', Accuracy(process=1)),
    ],
)
def test_json_without_a_required_field_is_an_instruction_error(block, accuracy):
    assert mark([REFERENCE], f"```json\n{block}\n```") == Mark(accuracy, if_error=True)


@pytest.mark.parametrize(
    ("process", "similarity"),
    [(["ab", "cx"], 3 / 4), (["ab", "cd", "efgh"], 4 / 8), (["xy", "zw"], 0), ([], 0), (["a", "bcd"], 1)],
)
def test_a_process_is_scored_by_edit_distance_and_only_an_exact_one_counts_for_both(process, similarity):
    assert mark([REFERENCE], fenced(["7"], process)) == Mark(Accuracy(False, True, similarity))


@pytest.mark.parametrize("answer", [["07"], [7.5], ["7", ""], [["7"]], [], {"7": []}, [True], [10**400]])
def test_an_answer_must_be_exact(answer):
    assert mark([REFERENCE], fenced(answer, ["ab", "cd"])) == Mark(Accuracy(process=1))


def test_where_the_reference_has_no_process_the_answer_decides():
    reference = solution_in({"answer": ["1"]})

    assert mark([reference], fenced(["1"])) == mark([reference], fenced(["1"], ["any"])) == Mark(PERFECT)
    assert mark([reference], fenced(["2"])) == Mark(Accuracy())


def test_nested_lists_keep_their_shape():
    reference = solution_in({"answer": ["3"], "process": [["1", "3"], ["3"]]})

    assert mark([reference], fenced([3], [[1, 3], [3]])) == Mark(PERFECT)
    assert mark([reference], fenced([3], [[1], [3, 3]])) == Mark(Accuracy(False, True, 1))


def test_a_process_is_held_against_the_alternative_whose_answer_was_given():
    other = solution_in({"answer": ["8"], "process": ["wxyz"]})

    assert mark([REFERENCE, other], fenced(["8"], ["wxyz"])) == Mark(PERFECT)
    assert mark([REFERENCE, other], fenced(["8"], ["ab", "cd"])) == Mark(Accuracy(answer=True))
