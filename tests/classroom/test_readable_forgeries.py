"""First-release files and plain hand-ins, which anyone can write, against a class and its upgrade."""

import gzip
import json
from uuid import UUID, uuid4, uuid5

import pytest

from tests.app.experiment.lab import answer_all
from tests.classroom.school import ANNA, LUCA, services_at
from tests.classroom.test_experiment import start, taking_part
from tests.classroom.test_upgrade import NEW, OLD, as_annas_computer, upgrade
from tutor.app.classes.places import addresses_of
from tutor.app.experiment.questionnaire import Opinion
from tutor.app.teacher import experiments
from tutor.model.selection import EXAM_STYLE
from tutor.store.sealed.participant import ParticipantClass
from tutor.store.sync.vault import Vault


def save(path, **parts):
    path.parent.mkdir(parents=True, exist_ok=True)
    whole = {"format": "logic-tutor-parcel", "version": 1, **parts}
    path.write_bytes(gzip.compress(json.dumps(whole, separators=(",", ":")).encode()))
    return path


def fact(subject, name, value):
    said = {"subject": subject, "name": name, "value": json.dumps(value)}
    return {"id": str(uuid4()), **said, "at": "2999-01-01T00:00:00Z"}


def backdated(computer, student_id, name=ANNA):
    """A wrong first answer, long ago, to the question that `practise` asks."""
    (home := computer(uuid4().hex)).practise("Eva")
    parts = json.loads(gzip.decompress(home.hand_in("Eva").read_bytes()))
    parts |= {"student": student_id, "facts": [fact(student_id, "name", name)]}
    parts["showings"][0] |= {"student_id": student_id, "shown_at": "2020-01-01T00:00:00Z"}
    for attempt in parts["attempts"]:
        attempt["answered_at"] = "2020-01-01T00:00:05Z"
    return parts


def results(lab):
    return {one["student_id"]: one for one in lab.teacher.lines("report")}


def id_of(lab, name):
    return next(key for key, one in results(lab).items() if one["student"] == name)


@pytest.mark.parametrize("way", ["stray parcel", "hand-in", "hand-in for the merged profile"])
def test_unverified_work_joins_no_student_of_a_class_until_the_teacher_merges_it(
    computer, lab, tmp_path, way
):
    lab.practise(ANNA)
    anna = id_of(lab, ANNA)
    lab.teacher("handin", "import", save(tmp_path / "a.ltwork", **backdated(computer, anna, "Annina")))
    lab.teacher("roster", "merge", "--student", "Annina", "--into", ANNA)
    before, claimed = results(lab), id_of(lab, ANNA)
    if "merged" in way:
        claimed = str(uuid5(UUID(anna), "hand-in"))

    if way == "stray parcel":
        save(lab.place.path / "logic-tutor-readable/x/work/a.parcel", **backdated(computer, claimed))
        lab.teacher("class", "create")
    else:
        lab.teacher("handin", "import", save(tmp_path / "b.ltwork", **backdated(computer, claimed)))

    after = results(lab)
    [extra] = after.keys() - before.keys()
    assert (after[extra]["student"], after[extra]["unverified"]) == (ANNA, 1)
    assert [after[anna][name] for name in ("questions", "unverified")] == [
        before[anna][name] for name in ("questions", "unverified")
    ]


def test_a_second_file_does_not_rename_a_handed_in_profile(computer, lab, tmp_path):
    someone = str(uuid4())
    for name in ("Eva", "Eva Silly"):
        lab.teacher("handin", "import", save(tmp_path / "a.ltwork", **backdated(computer, someone, name)))

    assert set(lab.questions()) == {ANNA, LUCA, "Eva"}


def test_a_run_cannot_take_the_id_that_a_hand_in_will_get(lab):
    plan, _ = start(lab)
    stand_in = str(uuid5(UUID(id_of(lab, ANNA)), "hand-in"))
    with services_at(lab.pc()) as services:
        [offer] = taking_part(services).offers()
        held = ParticipantClass(Vault(services.folder, offer.teacher), services.clock, plan.id)
        held.vault.settle_at(addresses_of(services.sharing.link))
        services.sharing.open(held)
        with held.store.students.changing(services.clock()) as roll:
            roll.say(stand_in, experiment=plan.id)

    assert "forged" in lab.teacher("report").stderr


def test_a_hand_in_neither_rewrites_nor_names_a_run(lab, tmp_path):
    plan, _ = start(lab)
    with services_at(lab.pc()) as services:
        [offer] = (one := taking_part(services)).offers()
        who, quiz = one.join(offer, "", "en", EXAM_STYLE)
        answer_all(quiz, missed=2)
        one.conclude(who, honest := Opinion(3, 4, "Fine"))
    said = [fact(who.id, "experiment", plan.id), fact(who.id, "questionnaire", Opinion(1, 1, "No").as_fact)]

    lab.teacher("handin", "import", save(tmp_path / "a.ltwork", student=who.id, facts=said))
    for facts in ([fact(who.id, "name", "Eva")], [*said, fact(who.id, "name", "Eva")]):
        lab.teacher("handin", "import", save(tmp_path / "b.ltwork", student=who.id, facts=facts), status=1)

    with services_at(lab.teacher) as services:
        found = experiments.results(services.teacher.unlock(lab.password), plan)
        assert [*found.opinions("extended"), *found.opinions("minimal")] == [honest]


@pytest.fixture
def first_release(computer, folder):
    """The teacher's computer, which has read the folder, and the ids of Anna and Luca."""
    folder.hold_the_first_release()
    as_annas_computer(teacher := computer("teacher", folder))
    with services_at(teacher) as services:
        return teacher, {one.name: one.id for one in services.store.students.all()}


@pytest.mark.parametrize("links", [["erased/{a}"], ["merge/{a}/{l}"], ["merge/{new}/{a}", "erased/{new}"]])
def test_a_file_erases_or_merges_nobody_whom_the_teachers_computer_holds(first_release, folder, links):
    (teacher, ids), new = first_release, uuid4()
    names = [one.format(a=ids[ANNA], l=ids[LUCA], new=new) for one in links]
    save(folder.path / "logic-tutor/facts/x.parcel", facts=[fact("class", one, True) for one in names])

    assert f"still holds: {ANNA}" in upgrade(teacher).stderr

    assert {(ANNA, "5A", 3), (LUCA, "5A", 1)} <= set(teacher.report(**NEW))


def test_a_planted_password_does_not_lock_the_teacher_out_of_the_upgrade(first_release, computer, folder):
    planted = computer("home")("password", "--hash", typed="hijacked\n" * 2).stdout.strip()
    save(folder.path / "logic-tutor/facts/x.parcel", facts=[fact("class", "password", [planted, planted])])

    computer("elsewhere", folder)("class", "create", "--dry-run", status=2, **OLD)
    assert upgrade(first_release[0]).stdout
