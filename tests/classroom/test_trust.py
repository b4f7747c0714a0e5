"""What a curious student might try, with only the class's place and the program."""

import gzip
import json
import os
import shutil
import zlib
from contextlib import suppress

import pytest

from tests.classroom.forging import forged_by, rewritten_by
from tests.classroom.places import restore
from tests.classroom.school import ANNA, LUCA, OTHER_PASSWORD, PASSWORD, School, services_at, signed_in
from tests.programs import make_link
from tutor.store.sealed.letters import letter_in
from tutor.store.sync.bundles import bundled, unbundled
from tutor.store.sync.vault import Record

PRIVATE = b'{"name": "n", "clock": 1, "value": null}'


def test_no_preset_variable_or_missing_file_makes_a_student_the_teacher(school, tmp_path):
    school.practise(ANNA)
    pc, preset = school.pc(), tmp_path / "mine.ini"
    preset.write_text(pc("password", "--hash", typed="my own\nmy own\n").stdout)
    mine = {"TUTOR_PRESET": str(preset), "TUTOR_TEACHER_PASSWORD": "my own"}

    for emptied in (False, True):
        for command in (["report"], ["roster", "cards"], ["roster", "erase", "--student", LUCA, "--yes"]):
            assert pc(*command, status=2, **mine).stdout == pc(*command, status=2).stdout == ""
        pc("password", typed=f"{OTHER_PASSWORD}\n" * 3, status=2)
        if not emptied:
            assert school.questions()[ANNA] == 1
            school.place.wipe()

    assert "put them back" in school.teacher("report").stderr
    assert school.questions("new") == {ANNA: 1, LUCA: 0}


def test_a_planted_class_is_just_another_class(computer, lab):
    School(computer, lab.place, [ANNA], OTHER_PASSWORD, at="pc").practise(ANNA, 2)
    lab.practise(ANNA)
    assert lab.questions() == lab.questions("new") == {ANNA: 1, LUCA: 0}
    assert "already opens" in lab.teachers("third")("class", "create", status=2).stderr


def test_a_flood_of_false_classes_is_named_and_the_recovery_code_still_opens(lab, monkeypatch):
    monkeypatch.setattr("tutor.app.classes.entry.MOST_LOCKS", 2)
    [(name, genuine)] = lab.files_in("locks").items()
    lab.place.put("locks", name, bundled([*(os.urandom(88) for _ in range(5)), *unbundled(genuine)[0]]))

    assert "recovery code" in lab.teachers("new")("report", status=2).stderr
    lab.pc("new")("password", "--recover", typed=f"{lab.recovery_code}\n{PASSWORD}\n{PASSWORD}\n")
    assert lab.questions("new") == lab.questions() == {ANNA: 0, LUCA: 0}


def test_nothing_readable_is_in_the_place_or_on_any_computer(school):
    school.practise(ANNA, 2)
    school.questions()
    kept = [*school.place.files().values(), school.pc().everything(), school.teacher.everything()]
    names = " ".join(box + name for box, name in school.place.files())
    [anna] = [one for one in school.teacher.lines("report") if one["student"] == ANNA]

    for data in kept:
        for start in (at for at in range(len(data)) if data.startswith((b"x^", b"\x1f\x8b"), at)):
            with suppress(zlib.error):
                data += zlib.decompressobj(47).decompress(data[start : start + 2000])
        for secret in ("Rossi", "rossi", '5A"', anna["student_id"], school.codes[ANNA], 'answered_at"'):
            assert secret.encode() not in data and secret not in names


def test_a_missing_or_wrong_code_or_anothers_is_refused(lab):
    for code in ("", "AAAA-BBBB-CCCC", lab.codes[ANNA][:-1], lab.codes[LUCA]):
        assert lab.practise(ANNA, status=2, TUTOR_STUDENT_CODE=code).stdout == ""
    lab.pc().practise("Someone New", status=2)
    lab.pc().practise("Rossi Anna", first=f"{lab.codes[ANNA]}\n")
    assert lab.questions() == {ANNA: 1, LUCA: 0}


def test_deleted_work_is_put_back_and_the_teacher_is_told_whose(school):
    school.practise(ANNA)
    box = school.box_of(ANNA)
    for name in school.files_in(box):
        school.place.delete(box, name)

    told = school.teacher("report").stderr

    assert "put them back" in told and ANNA in told and LUCA not in told
    assert school.teacher("report").stderr == "" and school.questions("new")[ANNA] == 1


def test_a_gap_shows_until_the_computer_that_made_it_sends_again(lab):
    box = lab.box_of(ANNA)
    before = lab.files_in(box)
    lab.practise(ANNA, 2)
    [(name, data)] = [one for one in lab.files_in(box).items() if one[0] not in before]
    lab.place.put(box, name, bundled(unbundled(data)[0][3:]))

    assert "deleted before you could read it" in lab.teacher("report").stderr
    assert lab.questions()[ANNA] == 1
    lab.practise(LUCA)
    assert lab.teacher("report").stderr == "" and lab.questions()[ANNA] == 2


def test_half_copied_replayed_reordered_and_swapped_files_change_no_result(school):
    school.practise(ANNA, 2)
    school.practise(LUCA)
    anna, luca = school.box_of(ANNA), school.box_of(LUCA)
    hers, his = school.files_in(anna), school.files_in(luca)
    for (name, data), (other, its) in zip(hers.items(), his.items(), strict=True):
        school.place.put(anna, name, its)
        school.place.put(luca, other, data)
        school.place.put(anna, f"half{name}", data[: len(data) // 2])
        school.place.put(anna, f"backwards{name}", bundled(unbundled(data)[0][::-1]))
        school.place.put(anna, f"again{name}", bundled(unbundled(data)[0] * 2))

    assert "damaged or forged" in school.teacher("report").stderr
    for at in (None, "new"):
        lines = (school.teachers(at) if at else school.teacher).lines("report")
        assert [(one["questions"], one["failed_attempts"]) for one in lines] == [(2, 2), (1, 1)]


@pytest.mark.parametrize("forgery", ["frame", "attach", "rename", "erase"])
def test_a_students_own_key_changes_nothing_that_was_recorded(lab, forgery):
    lab.practise(ANNA)
    lab.practise(LUCA)
    before = lab.teacher.lines("report")
    with services_at(lab.pc()) as services:
        hers = signed_in(services, lab.codes[ANNA])[0].cardholder.held
        victim = (
            hers.student_id,
            next(hers.vault.records(next(iter(hers.keys())), signed=False))[1],
            hers.keys(),
        )
        held = signed_in(services, lab.codes[LUCA])[0].cardholder.held
        held.vault.add(forged_by(held, forgery, *victim))

    on_the_first = lab.teacher.lines("report")
    lab.teacher("roster", "edit", "--student", ANNA, "--new-code")
    after = lab.teachers("second").lines("report")
    assert on_the_first == after

    assert [{**one, "last_practice": None} for one in after] == [
        {**one, "last_practice": None} for one in before
    ]


@pytest.mark.parametrize("forgery", ["mend", "backdate"])
def test_what_the_teacher_has_read_stays_so_on_their_other_computers_too(lab, forgery):
    lab.practise(LUCA)
    fields = ("first_try", "failed_attempts", "new_percent")
    before, box = lab.teacher.lines("report")[1], lab.box_of(LUCA)
    with services_at(lab.pc()) as services:
        held = signed_in(services, lab.codes[LUCA])[0].cardholder.held
        for number in range(30):  # in whatever order the folder lists them
            lab.place.put(box, f"{number}.sealed", bundled(one.data for one in rewritten_by(held, forgery)))
        services.sharing.shut()

    for teacher in (lab.teachers("second"), lab.teacher, lab.teachers("third")):
        told = teacher("report").stderr
        assert [teacher.lines("report")[1][name] for name in fields] == [before[name] for name in fields]
        assert forgery == "backdate" or "forged" in told


def test_junk_in_every_box_keeps_nobody_out(lab):
    for box in {box for box, _ in lab.place.files()}:
        for number, record in enumerate((b"", bytes(32), bytes(200))):
            lab.place.put(box, f"{number}.sealed", bundled([record] * 25_000))
    lab.practise(ANNA)
    assert lab.questions("new") == {ANNA: 1, LUCA: 0}


def test_a_record_that_unpacks_to_far_more_than_work_can_is_refused(lab):
    with services_at(lab.pc()) as services:
        held = signed_in(services, lab.codes[ANNA])[0].cardholder.held
        [key] = held.keys().values()
        rows = zlib.compress(
            b'{"stream": "s", "count": 1, "private": [%s]}' % b", ".join([PRIVATE] * 200_000)
        )
        held.vault.add(
            [Record(key.box, key.seal(b"\x01S" + len(rows).to_bytes(4) + rows + os.urandom(10**6)))]
        )
    assert "forged" in lab.teacher("report").stderr


def test_a_letter_from_the_teacher_is_no_notice(lab):
    with services_at(lab.pc()) as services:
        held = signed_in(services, lab.codes[ANNA])[0].cardholder.held
        [key] = held.keys().values()
        [(_, record)] = held.vault.records(key.box, signed=True)
        lab.place.put("notices", "planted.sealed", bundled([held.vault.teacher + key.open(record)]))
    lab.questions()
    lab.place.delete("notices", "planted.sealed")
    assert lab.teacher("report").stderr == "" and key.open(record) not in lab.teacher.everything()


def test_a_link_planted_in_the_folder_leads_nowhere(lab, tmp_path):
    box = lab.place.path / "logic-tutor-sealed" / lab.box_of(ANNA)
    (elsewhere := tmp_path / "documents").mkdir()
    (elsewhere / "marks.sealed").write_text("the teacher's own")
    shutil.rmtree(box)
    make_link(box, elsewhere)

    lab.teacher("roster", "erase", "--student", ANNA, "--yes")

    assert [one.read_text() for one in elsewhere.iterdir()] == ["the teacher's own"]


def test_a_new_card_keeps_the_history_and_ends_the_old_one(school):
    school.practise(ANNA, 2)
    old, backup = school.codes[ANNA], school.place.files()
    school.practise(ANNA, at="thief")

    new = school.teacher("roster", "edit", "--student", ANNA, "--new-code").stdout.strip()
    restore(school.place, backup)  # which also takes away the notice
    school.practise(ANNA, 2, seed=7, at="thief")

    assert school.questions()[ANNA] == 3
    school.read_cards()
    assert school.codes[ANNA] == new != old
    for at in ("thief", "fresh"):
        school.practise(ANNA, at=at, status=2, TUTOR_STUDENT_CODE=old)
    school.practise(ANNA, seed=9, at="fresh")
    assert school.questions() == school.questions("new") == {ANNA: 4, LUCA: 0}


def test_a_card_is_not_replaced_while_its_work_cannot_be_read(lab):
    lab.practise(ANNA)
    with lab.place.away():
        lab.teacher("roster", "edit", "--student", ANNA, "--new-code", status=2)
    assert lab.questions()[ANNA] == 1


def test_an_erased_student_stays_erased_whatever_comes_back(school):
    school.practise(ANNA)
    school.practise(LUCA)
    box, backup = school.box_of(ANNA), school.place.files()
    hand_in = school.pc().hand_in(ANNA, TUTOR_STUDENT_CODE=school.codes[ANNA])
    other = school.teachers("other")
    other.report()

    school.teacher("roster", "erase", "--student", ANNA, "--yes")
    assert school.files_in(box) == {}
    restore(school.place, backup)

    assert "no longer works" in school.teacher("handin", "import", hand_in, status=1).stderr
    assert school.questions() == school.questions("other") == school.questions("new") == {LUCA: 1}
    school.practise(ANNA, status=2)
    hers = [record for (its, _), data in backup.items() if its == box for record in unbundled(data)[0]]
    for kept in (
        school.teacher.everything(),
        other.everything(),
        school.pc().everything(),
        *school.place.files().values(),
    ):
        assert not any(record[:60] in kept for record in hers)
    with services_at(school.teacher) as services:
        held = services.teacher.unlock(PASSWORD).held
        assert b"Rossi" not in held.database.image()
        letters = [letter_in(held.key.open(record)) for _, record in held.vault.records(held.key.box)]
        assert "Rossi" not in repr(letters) and "Neri" in repr(letters)


def test_a_changed_password_keeps_the_cards_and_the_old_one_cannot_be_put_back(lab):
    backup = lab.files_in("locks")
    assert "too easy" in lab.teacher("password", typed="professoressa1\n" * 2, status=2).stderr
    code = lab.teacher("password", typed=f"{OTHER_PASSWORD}\n" * 2).stdout.strip()
    for name, data in backup.items():
        lab.place.put("locks", name, data)

    lab.teachers("thief")("report", status=2)
    lab.pc()("password", "--recover", typed=f"{lab.recovery_code}\n{PASSWORD}\n{PASSWORD}\n", status=2)
    lab.practise(ANNA)
    lab.pc("new")("password", "--recover", typed=f"{code.lower()}\n{PASSWORD}\n{PASSWORD}\n")
    assert lab.questions("third")[ANNA] == 1


def test_a_password_that_was_seen_opens_nothing_new(school):
    school.practise(ANNA, 2)
    thief, old = school.teachers("thief"), dict(school.codes)
    thief.report()

    school.teacher("password", "--seen", typed=f"{OTHER_PASSWORD}\n" * 2)
    school.password = OTHER_PASSWORD
    school.teacher = school.teachers("teacher")
    school.read_cards()
    school.practise(ANNA, seed=4)

    assert not set(old.values()) & set(school.codes.values())
    school.practise(ANNA, status=2, TUTOR_STUDENT_CODE=old[ANNA])
    thief("report", status=2)
    assert school.questions() == school.questions("new") == {ANNA: 3, LUCA: 0}
    assert len(list((school.teacher.folder / "classes").glob("*.db"))) == 1


@pytest.mark.parametrize("weak", ["secret1", "passwordpassword", "professoressa2026", "logica5Alogica5A"])
def test_a_weak_password_makes_no_class_and_a_passphrase_is_offered(computer, folder, weak):
    told = computer("teacher", folder)("class", "create", status=2, TUTOR_TEACHER_PASSWORD=weak).stderr
    offered = told.split("such as: ")[1].splitlines()[0]

    assert list(folder.path.iterdir()) == []
    computer("teacher", folder)("class", "create", TUTOR_TEACHER_PASSWORD=offered)


def test_an_archived_student_gets_no_second_profile(computer, lab):
    lab.teacher("roster", "edit", "--student", ANNA, "--archive")
    assert "archived" in lab.practise(ANNA, status=2).stderr

    home = computer("home")
    home.practise(ANNA)
    home("roster", "edit", "--student", ANNA, "--archive")
    assert "archived" in home.practise(ANNA, status=2).stderr
    assert len(home.lines("roster", "list", "--archived")) == 1


def test_a_sealed_hand_in_is_verified_and_a_plain_one_is_filed_under_nobody(computer, lab):
    lab.practise(ANNA)
    with lab.place.away():
        lab.practise(ANNA, seed=4)
        sealed = lab.pc().hand_in(ANNA, TUTOR_STUDENT_CODE=lab.codes[ANNA])
    (home := computer("home")).practise(ANNA, 3)
    (cut := sealed.with_name("cut.ltwork")).write_bytes(sealed.read_bytes()[:-9])

    assert "cut short" in lab.teacher("handin", "import", cut, status=1).stderr
    assert "another class" in home("handin", "import", sealed, status=1).stderr
    taken = lab.teacher("handin", "import", sealed, sealed, home.hand_in(ANNA)).stdout.splitlines()

    assert [("New answers: 2" in line, "Unverified" in line) for line in taken[:2]] == [
        (True, False),
        (False, False),
    ]
    assert "Unverified" in taken[2] and b"Rossi" not in sealed.read_bytes()
    lines = lab.teachers("new").lines("report")
    assert {
        (one["class"], one["questions"], one["unverified"]) for one in lines if one["student"] == ANNA
    } == {
        ("5A", 2, 0),
        (None, 3, 3),
    }


def test_a_plain_hand_in_that_has_a_classmates_id_is_not_theirs(computer, lab):
    (home := computer("home")).practise("Eva")
    path, [anna, _] = home.hand_in("Eva"), lab.teacher.lines("report")
    text = gzip.decompress(path.read_bytes()).decode()
    path.write_bytes(gzip.compress(text.replace(json.loads(text)["student"], anna["student_id"]).encode()))

    lab.teacher("handin", "import", path)

    assert lab.questions() == {ANNA: 0, LUCA: 0, "Eva": 1}


def test_a_merge_is_undone_with_the_work_that_came_meanwhile(lab):
    lab.practise(ANNA)
    lab.practise(LUCA, 2)
    before = lab.teacher.lines("report")[0]
    lab.teacher("roster", "merge", "--student", LUCA, "--into", ANNA)
    lab.practise(LUCA, seed=8)
    assert lab.questions() == {ANNA: 4}

    lab.teacher("roster", "unmerge", "--student", LUCA)

    assert lab.questions() == lab.questions("new") == {ANNA: 1, LUCA: 3}
    assert lab.teacher.lines("report")[0] == before
