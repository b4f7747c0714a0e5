from uuid import uuid4

import pytest

from tests.store.direct import sql
from tutor.base.errors import TutorError
from tutor.model.names import MAX_NAME_LENGTH, clean_name, matches


@pytest.mark.parametrize(
    "again",
    ["niccolò d’angelo", "  NICCOLÒ \t D'ANGELO\n", "Niccolo\u0300 D’Angelo", "\ufeffNiccolò D’Angelo"],
)
def test_one_name_typed_in_several_ways_is_one_profile(services, again):
    student = services.profiles.sign_in("Niccolò D’Angelo")

    assert services.profiles.sign_in(again) == student
    assert services.profiles.all() == [student]


@pytest.mark.parametrize("name", ["<b>Ada</b> & {co}", "Robert'); DROP TABLE students;--", "李明", "%s"])
def test_an_unusual_name_is_kept_as_it_is(services, name):
    services.profiles.sign_in(name)

    assert [student.name for student in services.profiles.all()] == [name]


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        (" \u200b\u200d", "empty"),
        ("x" * (MAX_NAME_LENGTH + 1), "at most 80"),
        ("Ada\x1b[2J", "cannot be shown"),
        ("Ada\udcff", "cannot be shown"),
    ],
)
def test_a_name_that_cannot_be_shown_is_refused(name, complaint):
    with pytest.raises(TutorError, match=complaint):
        clean_name(name)


def test_an_id_finds_a_profile_but_never_makes_one(services):
    student = services.profiles.sign_in("Ada")

    assert services.profiles.sign_in(student.id.upper()) == student
    with pytest.raises(TutorError, match="No profile has the id"):
        services.profiles.sign_in(str(uuid4()))


def test_a_shared_name_is_ambiguous_and_the_message_gives_the_ids(services, data_dir):
    first, second = services.profiles.sign_in("Ada"), str(uuid4())
    sql(
        data_dir,
        "INSERT INTO students (id, name, name_key, class_name, created_at)"
        " SELECT ?, name, name_key, '5B', created_at FROM students",
        second,
    )

    with pytest.raises(TutorError) as refusal:
        services.profiles.sign_in("ada")

    assert refusal.value.exit_status == 2
    assert first.id in str(refusal.value) and second in str(refusal.value)
    assert services.profiles.sign_in(second).class_name == "5B"


def test_a_search_ignores_case_accents_and_word_order():
    assert matches("Niccolò D’Angelo", "d'ang niccolo")
    assert not matches("Niccolò D’Angelo", "nicola")
