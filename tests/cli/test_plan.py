import json

from tests.cli.running import right, seeded, tutor


def plan(*more):
    [line] = tutor("plan", "--student", "Giulia", "--json", *more).stdout.splitlines()
    return json.loads(line)


def test_the_scores_are_null_until_there_is_enough_to_go_on():
    first = plan()
    assert (first["exam"], first["out_of"], first["expected"], first["low"], first["high"]) == (
        "TOLC-I",
        10,
        None,
        None,
        None,
    )
    assert 0 < sum(one["minutes"] for one in first["today"]) <= 20
    assert all(one["kind"] and one["topic"] for one in first["today"])
    arguments, questions = seeded(10)

    tutor(*arguments, typed="\n".join(map(right, questions)).encode())

    later = plan("--exam", "professioni sanitarie")
    assert later["exam"] == "Professioni sanitarie"
    assert 0 < later["low"] < later["expected"] <= later["high"] <= later["out_of"]
    assert "Punteggio atteso: " in tutor("plan", "--student", "Giulia", "--lang", "it").stdout


def test_an_unknown_test_is_refused_and_makes_no_profile():
    done = tutor("plan", "--student", "Giulia", "--exam", "TOLC-Z", "--json")

    assert done.returncode == 2 and "TOLC-E" in done.stderr
    assert done.stdout == tutor("roster", "list", "--json").stdout == ""
