import json
import os
import re
import subprocess
from datetime import date

import pytest

from tests.blocks import blocks_of
from tests.cli.running import TUTOR, marks, report, right, seeded, tutor, wrong
from tests.questions.sample import questions
from tests.store.direct import sql
from tutor.app.student.other_cases import has_case, other_cases
from tutor.base.messages import Messages
from tutor.course.lessons.catalogue import lesson_for
from tutor.explain.mistake_names import mistake_name
from tutor.model.question import LETTERS

DOWN, UP, ENTER = "\x1b[B", "\x1b[A", "\r"


def test_one_letter_a_line_in_any_case_and_only_letters_count():
    arguments, (first, second) = seeded(2)
    lines = [
        f"\ufeff{wrong(first).lower()}",
        "",
        "F",
        "AB",
        wrong(first),
        f" {right(first)} ",
        right(second),
        "A",
    ]

    done = tutor(*arguments, typed=b"\r\n".join(line.encode() for line in lines).replace(b"F", b"F\xff"))

    assert (done.returncode, marks(done.stdout)) == (0, "✗✗✓✓")
    assert done.stderr.count("not counted") == 2
    assert first.text in done.stdout and second.options[4].text in done.stdout
    assert first.options[LETTERS.index(wrong(first))].feedback.headline not in done.stdout
    assert "Right first time: 1 of 2." in done.stdout
    [line] = report()
    assert len(line.pop("student_id")) == 36
    assert (
        line.items()
        >= {"student": "Giulia", "class": None, "questions": 2, "first_try": 1, "failed_attempts": 2}.items()
    )


def test_feedback_is_printed_on_request_and_starts_no_line_with_a_mark():
    arguments, questions = seeded(6, lang="it")
    orders = [sorted(range(5), key=lambda position: position == question.key) for question in questions]
    typed = "\n".join(LETTERS[position] for order in orders for position in order)

    done = tutor(*arguments, "--feedback", typed=typed.encode(), PYTHONIOENCODING="ascii")

    assert marks(done.stdout) == "✗✗✗✗✓" * 6
    feedback = [option.feedback.text for question in questions for option in question.options]
    assert all(line in done.stdout for text in feedback for line in text.splitlines())


def test_the_questions_are_those_of_generate_and_the_end_of_input_is_a_clean_stop():
    selection = ["--topic", "negation", "--level", "2", "--seed", "11"]
    first, second, *_ = map(json.loads, tutor("generate", "--json", *selection).stdout.splitlines())
    key = [option["correct"] for option in first["options"]].index(True)

    done = tutor("quiz", "--student", "Ada", *selection, typed=LETTERS[key].encode())

    assert (done.returncode, marks(done.stdout)) == (0, "✓")
    assert first["text"] in done.stdout and second["text"] in done.stdout
    assert report()[0]["questions"] == 1


def test_an_acknowledgement_arrives_at_once_and_survives_a_kill():
    arguments, [question] = seeded(1)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*TUTOR, *arguments], **pipes) as quiz:
        print(wrong(question), file=quiz.stdin, flush=True)
        assert any(line.startswith("✗") for line in quiz.stdout)
        quiz.kill()

    assert report()[0]["failed_attempts"] == 1


@pytest.mark.parametrize(
    "arguments",
    [
        ["--student", " "],
        ["--student", "Ada", "--template", "no-such"],
        ["--student", "Ada", "--exam-date", "31/2"],
        ["--student", "Ada", "--redo", "--seed", "1"],
    ],
)
def test_a_wrong_call_leaves_no_profile(arguments):
    done = tutor("quiz", *arguments)

    assert (done.returncode, done.stdout) == (2, "")
    assert report() == []


@pytest.fixture
def terminal():
    pexpect = pytest.importorskip("pexpect", reason="needs a pseudo-terminal; Wine's obeys no escape codes")
    children = []

    def start(arguments, columns=100, encoding="utf-8"):
        environment = {
            **os.environ,
            "TERM": "xterm",
            "PROMPT_TOOLKIT_NO_CPR": "1",
            "PYTHONIOENCODING": encoding,
        }
        child = pexpect.spawn(
            TUTOR[0], [*TUTOR[1:], *arguments], env=environment, encoding=encoding, dimensions=(50, columns)
        )
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)


def ending(child):
    rest = child.read()
    assert "Traceback" not in rest
    return child.wait(), rest


def test_arrows_letters_and_skip_on_a_terminal(terminal, data_dir):
    arguments, (first, second, _) = seeded(3)
    child = terminal([*arguments, "--feedback"])

    def choose(keys, reply):
        child.expect_exact("End the quiz")
        child.send(keys + ENTER)
        child.expect_exact(reply)

    choose(DOWN * LETTERS.index(wrong(first)), f"✗ {wrong(first)} is wrong")
    child.expect_exact("[✗")
    choose(DOWN * first.key, f"✓ {right(first)} is right")
    choose(right(second).lower(), f"✓ {right(second)} is right")
    choose(UP * 2, "End of the quiz")

    status, summary = ending(child)
    assert status == 0
    assert "1 of 3" in summary and "skipped: 1" in summary
    assert sql(data_dir, "SELECT count(*) FROM attempts") == [(3,)]


@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)])
def test_a_narrow_latin_1_console_shows_whole_options_and_can_be_left(terminal, key, status):
    arguments, [question] = seeded(1, lang="it")
    child = terminal(arguments, columns=40, encoding="latin-1")
    child.expect_exact("La tua risposta")
    child.expect_exact("Termina il quiz")
    for option in question.options:
        assert all(word in child.before for word in option.text.replace("’", "'").split())
    child.send(wrong(question) + ENTER)
    child.expect_exact(f"x La risposta {wrong(question)} è sbagliata")
    child.expect_exact("Termina il quiz")
    child.send(key)

    ended, summary = ending(child)
    assert (ended, "Tentativi sbagliati: 1" in summary) == (status, True)


def test_the_lesson_is_printed_on_request_and_costs_nothing():
    arguments, [question] = seeded(1)
    lesson = lesson_for(question.topic, question.template)

    done = tutor(*arguments, typed=f"!\n{right(question)}".encode())

    assert lesson.title(Messages("en")) in done.stdout and f"{lesson.steps}. " in done.stdout
    assert (marks(done.stdout), done.stdout.count(question.text), report()[0]["first_try"]) == ("✓", 2, 1)


def test_another_case_follows_a_wrong_answer_that_shows_one():
    arguments, questions = seeded(6)
    at, choice = next(
        (at, choice)
        for at, question in enumerate(questions)
        for choice in range(5)
        if choice != question.key and has_case(question, choice) and next(other_cases(question, choice), None)
    )
    typed = [*map(right, questions[:at]), "+", LETTERS[choice], "+"]

    done = tutor(*arguments, "--feedback", typed="\n".join(typed).encode())

    before, after = done.stdout.split("Another case:")
    board = next(other_cases(questions[at], choice))
    assert "You can ask for another case" in before and marks(done.stdout) == "✓" * at + "✗"
    assert all(line in after for line in (*board.description, *(check.line for check in board.checks)))


def test_the_other_options_are_explained_on_request_and_not_counted():
    arguments, [question] = seeded(1)

    done = tutor(*arguments, "--explain-all", typed=right(question).encode())

    assert all(line in done.stdout for one in question.options for line in one.feedback.text.splitlines())
    assert (marks(done.stdout), done.stdout.count("Why not"), report()[0]["failed_attempts"]) == ("✓", 4, 0)


def test_a_mistake_is_named_in_the_summary_and_in_progress_and_can_be_redone():
    arguments, [question] = seeded(1)
    choice, option = next((at, one) for at, one in enumerate(question.options) if one.mistake)
    name, giulia = mistake_name(option.mistake, Messages("en")), arguments[:3]

    assert f"Mistakes to look at: {name} (once)." in tutor(*arguments, typed=LETTERS[choice].encode()).stdout
    assert re.search(rf"{re.escape(name)} · .* · once", tutor(*giulia, "--progress").stdout)
    by_heart = tutor(*giulia, "--redo", typed=right(question).encode())
    assert question.text in by_heart.stdout and marks(by_heart.stdout) == "✗"
    assert tutor("quiz", "--student", "Luca", "--redo").stdout == "There are no mistakes to redo.\n"


def test_the_exam_date_is_kept_until_it_is_removed():
    progress, year = ("quiz", "--student", "Ada", "--progress"), date.today().year + 1
    tutor(*progress, "--exam-date", f"15/4/{year}")

    assert f"Exam date: 15 April {year}." in tutor(*progress).stdout
    assert "No exam date" in tutor(*progress, "--exam-date", "none").stdout


def test_a_question_mark_gives_hints_that_are_no_attempts_and_cost_the_first_try():
    arguments, [question] = seeded(1)

    done = tutor(*arguments, typed=f"?\n?\n?\n?\n{right(question)}".encode())

    assert all(f"Hint {number}: {hint.text}" in done.stdout for number, hint in enumerate(question.hints, 1))
    assert any(f"Hint 3: {one.ruled_out}" in done.stdout for one in question.options if one.ruled_out)
    assert "no more hints" in done.stdout and "Questions with hints: 1." in done.stdout
    [line] = report()
    assert (marks(done.stdout), line["questions"], line["first_try"], line["failed_attempts"]) == (
        "✓",
        1,
        0,
        0,
    )


def test_hints_and_the_lesson_on_a_terminal(terminal, data_dir):
    arguments, _ = seeded(1)
    child = terminal(arguments)
    for keys, reply in (
        (DOWN * 5 + ENTER, "Hint 1:"),
        ("!", "Lesson: "),
        ("?", "Hint 2:"),
        ("?", "Hint 3:"),
    ):
        child.expect_exact("End the quiz")
        child.send(keys)
        child.expect_exact(reply)
    child.expect_exact("out]")
    child.expect_exact("End the quiz")
    assert "Get a hint" not in child.before
    child.send("\x04")

    assert ending(child)[0] == 0
    assert sql(data_dir, "SELECT grade FROM hints") == [(1,), (2,), (3,)]


def test_symbols_stand_beside_the_words_of_a_proof():
    arguments, questions = seeded(13)
    proofs = filter(None, (blocks_of(one.options[one.key].feedback).derivation for one in questions))
    beside = [f"{line.text}  {line.symbols}" for proof in proofs for line in proof.lines]
    typed = "\n".join(map(right, questions)).encode()

    with_symbols, without = (
        tutor(*arguments, flag, typed=typed).stdout for flag in ("--symbols", "--feedback")
    )

    assert beside and all(line in with_symbols and line not in without for line in beside)


def test_the_solution_counts_as_a_miss_and_the_details_come_on_request():
    for seed in range(20):
        arguments, (first, second) = seeded(2, seed)
        if (feedback := first.options[LETTERS.index(wrong(first))].feedback).details:
            break

    unasked = tutor(*arguments, "--feedback", typed=f"{wrong(first)}\n".encode()).stdout
    done = tutor(*arguments, "--feedback", typed=f"{wrong(first)}\n*\n=\n{right(second)}\n".encode())

    last_detail = feedback.details_text.splitlines()[-1]
    assert feedback.reason in unasked and last_detail not in unasked and last_detail in done.stdout
    assert all(stage.text in done.stdout for stage in first.solution)
    assert marks(done.stdout) == "✗✓"


def test_marked_statements_get_the_reason_of_the_one_that_was_misjudged():
    drawn = ((seed, *questions("en", template="dig-site", count=1, seed=seed)) for seed in range(20))
    chosen, question = next((seed, one) for seed, one in drawn if 0 < one.options[one.key].value < 4)
    open_one = next(one for one in question.countables if not one.counted)
    marked = [open_one.label, *(one.label for one in question.countables if one.counted)]
    arguments = [
        "--template",
        "dig-site",
        "--count",
        "1",
        "--seed",
        str(chosen),
        "--lang",
        "en",
        "--feedback",
    ]

    typed = f"{', '.join(marked).lower()}\n{LETTERS[len(marked)]}\n"
    done = tutor("quiz", "--student", "Ada", *arguments, typed=typed.encode())

    assert open_one.feedback.reason in done.stdout
