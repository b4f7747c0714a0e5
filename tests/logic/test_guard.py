import os
import time

import pytest

from tutor.errors import FaultyInput
from tutor.logic.guard import counterexamples
from tutor.logic.screening import screened


def refusal(program, **limits):
    with pytest.raises(FaultyInput) as caught:
        counterexamples(program, "ab", **limits)
    return caught.value


def test_only_an_option_that_can_be_false_gets_a_model():
    found = counterexamples("{p}. q. opt(a) :- q. opt(b) :- not p. #show opt/1.", "abc")

    assert found.keys() == {"b", "c"}
    assert found["b"] == (("p", True), ("q", True))


def test_show_chooses_the_atoms():
    assert counterexamples("{p; q}. :- not p. #show p/0.", "a") == {"a": (("p", True),)}


def test_models_are_not_enumerated():
    assert counterexamples("{p(1..200)}. opt(a) :- p(1). opt(a) :- not p(1).", "a") == {}


def test_a_model_counts_even_if_it_is_not_optimal():
    assert "a" in counterexamples("{p}. opt(a) :- not p. #minimize{1: p}.", "a")


@pytest.mark.parametrize(
    "program",
    [
        "n(0). n(X+1) :- n(X).",
        "n(1..2000). :- n(A), n(B), n(C), n(D), A*B + C*D < 0.",
        "{in(P, 1..14)} = 1 :- P = 1..15. :- in(P, H), in(Q, H), P < Q.",  # grounds at once, solves slowly
    ],
)
def test_an_endless_program_is_stopped(program):
    start = time.monotonic()

    assert refusal(program, seconds=0.5).key == "paper.asp.too_slow"
    assert time.monotonic() - start < 10


def test_a_greedy_program_is_stopped():
    assert refusal("p(1..2000000000).", seconds=60, megabytes=200).key == "paper.asp.too_large"


@pytest.mark.parametrize(
    "spelling",
    [
        '#include "{}".',
        '#include"{}".',
        '#  include\n"{}".',
        '#%* *%include "{}".',
        '%* a %* nested *% comment *% #include "{}".',
        'p("%"). #include "{}".',
        'p("\\\\"). #include "{}".',
        'p("\\x #include "{}".',
        '% "\n#include "{}".',
        "#include <incmode>.",
        '#script (python)\nopen("{}", "w")\n#end.',
        "#script(lua) #end.",
    ],
)
def test_directives_are_refused_before_clingo_starts(spelling, tmp_path, monkeypatch):
    other = tmp_path / "other.lp"
    other.write_text("opt(a).")
    monkeypatch.setattr("subprocess.run", lambda *_, **__: pytest.fail("clingo was started"))

    assert refusal(spelling.format(other.as_posix())).key == "paper.asp.forbidden"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
@pytest.mark.parametrize(
    "comment", ['% #include "{}".\n', '%* #include "{}". *%', '%* % *%\n#include "{}". *%']
)
def test_a_directive_in_a_comment_is_harmless(comment, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe.lp")  # opening it would block until the time limit

    assert counterexamples(f"{comment.format(pipe)} opt(a).", "a") == {}


def test_a_directive_in_a_string_is_text_that_clingo_never_sees():
    program = 'says("#include è #script").'

    assert "#" not in screened(program)
    assert counterexamples(program, "a") == {"a": (('says("#include è #script")', True),)}


@pytest.mark.parametrize(
    ("program", "words"),
    [
        ("p.\n%* two\nlines *%\nq r.", "line 4 of the ASP program: clingo does not accept it (syntax error"),
        ("p(X) :- not q(X).", "p(X):-not q(X). 'X' is unsafe"),
        ("p.\ncittà.", "line 2 of the ASP program: the character “à”"),
        ("p.\0 :- p.", "U+0000"),
        ("p.\n%* q.", "line 2 of the ASP program: the comment"),
        ("p. :- p.", "no stable model"),
    ],
)
def test_a_faulty_program_is_explained(program, words):
    assert words in str(refusal(program))
