import os
import time

import pytest

from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.logic.asp.guard import counterexamples
from tutor.logic.asp.screening import screened


def refusal(program, **limits):
    with pytest.raises(FaultyInput) as caught:
        counterexamples(program, "ab", **limits)
    return caught.value


def test_only_an_option_that_can_be_false_gets_a_model():
    found = counterexamples("{p}. q. opt(a) :- q. opt(b) :- not p. opt(c) :- #false. #show opt/1.", "abc")

    assert found.keys() == {"b", "c"}
    assert found["b"] == (("p", True), ("q", True))


def test_show_chooses_the_atoms():
    assert counterexamples("{p; q}. :- not p. opt(a) :- q. #show p/0.", "a") == {"a": (("p", True),)}


@pytest.mark.parametrize(
    ("shows", "cards"),
    [
        ("#show late(X) : late(X), pupil(X).", {("late(ada)", True)}),
        ("#show. #show on_time(X) : pupil(X), not late(X).", {("on_time(ugo)", True)}),
        ("#show rain/0. #show X : late(X), not pupil(X).", {("rain", False), ("bus", True)}),
        ("#show -dry/0.", {("-dry", True)}),
    ],
)
def test_a_conditional_show_is_honoured(shows, cards):
    program = "pupil(ada; ugo). late(ada; bus). {late(ugo); rain}. -dry. opt(a) :- rain. opt(a) :- late(ugo)."
    assert set(counterexamples(f"{program} {shows}", "a")["a"]) == cards


RULES = "person(ada; ugo). {plays(X)} :- person(X). {rains}.\nopt(a) :- plays(ada).\n"


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        (
            "opt(b) :- play(ugo).",
            "line 3 of the ASP program: no fact or rule defines play/1; the nearest name is plays/1",
        ),
        (
            "opt(b) :-\n  not rain.",
            "line 4 of the ASP program: no fact or rule defines rain/0; the nearest name is rains/0",
        ),
        ("opt(b) :- plays(ada, ugo).", "defines plays/2; the nearest name is plays/1"),
        ("opt(b) :- plays.", "defines plays/0; the nearest name is plays/1"),
        ("opt(b) :- #count{X : palys(X)} = 2.", "defines palys/1; the nearest name is plays/1"),
        ("opt(b). {late(X) : persn(X)}.", "defines persn/1; the nearest name is person/1"),
        ("opt(b). #show play/1.", "defines play/1"),
        (
            "opt(b) :- plays(uog).",
            "line 3 of the ASP program: uog occurs in no fact and in no rule’s head; the nearest name is ugo",
        ),
        ("opt(b) :- rains. play(ugo) :- rains.", "no rule uses play/1; the nearest name is plays/1"),
        ("opt(b) :- rains. plays(ada, ugo).", "no rule uses plays/2; the nearest name is plays/1"),
        ("opt(b) :- rains. otp(b) :- plays(ugo).", "no rule uses otp/1; the nearest name is opt/1"),
        ("opt(b) :- -rains.", "no fact or rule can make -rains true"),
        ("opt(b) :- rains. person(anna-ugo).", "operation undefined"),
        ("", "no rule for option B"),
        ("% opt(b) :- rains.", "no rule for option B"),
        ("claim(a, ada). opt(O) :- claim(O, X), plays(X).", "no rule for option B"),
        (
            "opt(bb) :- rains.",
            "line 3 of the ASP program: opt(bb) matches no option; the nearest name is opt(b)",
        ),
    ],
)
def test_a_slip_is_refused_with_its_line_and_the_nearest_name(rest, words):
    fault = refusal(RULES + rest)
    assert words in str(fault) and "programma ASP" in fault.text(Messages("it"))


@pytest.mark.parametrize(
    "rest",
    [
        "opt(b) :- #false.",
        "by(bus). opt(b) :- by(train).",
        "#defined snows/0. opt(b) :- snows.",
        "#external snows. opt(b) :- snows.",
        "claim(b, ugo). opt(O) :- claim(O, X), plays(X).",
        "#const who = ugo. opt(b) :- plays(who).",
        "{box_a; box_b; fact1; fact2; nonno; nonna}. opt(b) :- box_a, fact1, nonno.",
        "brains. #show brains/0. opt(b) :- rains.",
        "seen(X) :- X = eva. opt(b) :- seen(eva), rains.",
    ],
)
def test_a_sound_program_is_not_taken_for_a_slip(rest):
    assert counterexamples(RULES + rest, "ab").keys() == {"a", "b"}


def test_the_longest_program_is_checked():
    facts = " ".join(f"knows(p{number}, q{number})." for number in range(4500))
    assert counterexamples(f"{facts} opt(a) :- knows(p1, q1).", "a") == {}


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

    assert refusal(program, seconds=0.5).key == "fixed.asp.too_slow"
    assert time.monotonic() - start < 10


def test_a_greedy_program_is_stopped():
    assert refusal("p(1..2000000000).", seconds=60, megabytes=200).key == "fixed.asp.too_large"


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

    assert refusal(spelling.format(other.as_posix())).key == "fixed.asp.forbidden"


@pytest.mark.parametrize(
    "comment", ['% #include "{}".\n', '%* #include "{}". *%', '%* % *%\n#include "{}". *%']
)
def test_a_directive_in_a_comment_is_harmless(comment, tmp_path):
    pipe = (tmp_path / "pipe.lp").as_posix()
    if hasattr(os, "mkfifo"):  # opening it would block until the time limit; elsewhere it would fail
        os.mkfifo(pipe)

    assert counterexamples(f"{comment.format(pipe)} opt(a).", "a") == {}


def test_a_directive_in_a_string_is_text_that_clingo_never_sees():
    program = 'says("#include è #script"). {opt(a)}.'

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
        ("p. :- p. opt(a; b).", "no stable model"),
    ],
)
def test_a_faulty_program_is_explained(program, words):
    assert words in str(refusal(program))
