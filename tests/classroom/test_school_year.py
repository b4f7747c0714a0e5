"""Whole classes renamed, promoted, archived and erased: on one computer, and in a class with cards."""

from datetime import date

import pytest

from tests.classroom.school import ANNA, LUCA, services_at, signed_in
from tutor.app.teacher import years
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.store.sealed.letters import letter_in

OLD = f"5A ({date.today().year})"
ADA, UGO = "Ada Gallo", "Ugo Bo"


def assign(teacher, class_name, title, *options):
    arguments = ("--class", class_name, "--title", title, "--topic", "negation", "--count", 1, *options)
    return teacher.lines("assignment", "add", *arguments)[0]["assignment_id"]


def classes(teacher):
    return {one["name"]: one["class"] for one in teacher.lines("roster", "list")}


def marked(teacher, assignment):
    return [one["student"] for one in teacher.lines("marks", "--assignment", assignment)]


def tasks(lab, name):
    with services_at(lab.pc(name)) as services:
        theirs, student = signed_in(services, lab.codes[name])
        return [one.assignment.title for one in theirs.homework.tasks(student)]


def classes_of_work(teacher):
    return {one["title"]: one["class"] for one in teacher.lines("assignment", "list")}


def sit(lab, name, test, **options):
    arguments = ("quiz", "--student", name, "--assignment", test)
    return lab.pc(name)(*arguments, typed="A\n", TUTOR_STUDENT_CODE=lab.codes[name], **options)


def kept_in_the_teachers_box(lab, computer):
    """Every fact that the password opens there, even one that has been superseded."""
    with services_at(computer) as services:
        held = services.teacher.unlock(lab.password).held
        letters = (letter_in(held.key.open(one)) for _, one in held.vault.records(held.key.box))
        return {fact.name for one in letters for fact in one.facts if fact.value != "null"}


@pytest.fixture
def teacher(computer):
    teacher = computer("teacher")
    teacher.roster(f"{ANNA};5A", f"{ADA};4A", f"{UGO};3A Classico", f"{LUCA};Recupero")
    return teacher


@pytest.fixture
def three_years(lab):
    lab.teacher.roster(f"{ADA};4A", f"{UGO};3A")
    lab.read_cards()
    return lab


def test_a_promotion_moves_students_and_assignments_together_and_is_undone(teacher):
    teacher.practise(ANNA)
    fourth, fifth, before = assign(teacher, "4A", "Fourth"), assign(teacher, "5A", "Fifth"), teacher.report()
    shown = teacher("roster", "promote", "--dry-run").stdout
    teacher("roster", "promote", typed="n\n", status=(1, 2, 130))
    assert "4A becomes 5A." in shown and "Recupero" in shown and teacher.report() == before

    teacher("roster", "promote", typed="y\n")
    assert classes(teacher) == {ADA: "5A", UGO: "4A Classico", LUCA: "Recupero"}
    assert (marked(teacher, fourth), marked(teacher, fifth)) == ([ADA], [])
    assert teacher.lines("roster", "classes")[-1] == {"class": OLD, "students": 1, "archived": True}
    assert "a promotion on" in teacher("roster", "promote", "--dry-run").stdout

    teacher("roster", "undo")
    assert teacher.report() == before
    assert (marked(teacher, fourth), marked(teacher, fifth)) == ([ADA], [ANNA])
    assert "no change" in teacher("roster", "undo", status=2).stderr


def test_changes_are_undone_one_by_one_and_newcomers_go_back_with_their_class(teacher):
    teacher.roster("Eva Re;4A")
    teacher("roster", "edit", "--student", "Eva Re", "--archive")
    teacher("roster", "rename-class", "--class", "IV A", "--to", "4 b")
    teacher.roster("Ivo Po;4B")
    assignment = assign(teacher, "4B", "New")
    teacher("roster", "archive-class", "--class", "4b")

    teacher("roster", "undo")
    assert "4B goes back to being 4A" in teacher("roster", "undo").stdout

    assert [name for name, its in classes(teacher).items() if its == "4A"] == [ADA, "Ivo Po"]
    assert marked(teacher, assignment) == [ADA, "Ivo Po"]


def test_undoing_never_mixes_two_classes_and_takes_back_one_who_repeats(teacher):
    teacher("roster", "promote", "--yes")
    teacher("roster", "edit", "--student", ADA, "--class", "4A")
    teacher.roster("Eva Re;3A Classico")
    before = classes(teacher)

    assert "3A Classico now belongs" in teacher("roster", "undo", status=2).stderr
    assert classes(teacher) == before
    teacher("roster", "erase", "--student", "Eva Re", "--yes")
    teacher("roster", "undo")
    assert classes(teacher) == {ANNA: "5A", ADA: "4A", UGO: "3A Classico", LUCA: "Recupero"}


def test_what_is_left_of_last_years_class_makes_way(teacher):
    """As when its students were archived or erased one by one."""
    left, orphan = assign(teacher, "5A", "Left"), assign(teacher, "Recupero", "Orphan")
    teacher("roster", "edit", "--student", ANNA, "--archive")
    teacher("roster", "erase", "--student", LUCA, "--yes")

    assert f"archived, as {OLD}" in teacher("roster", "promote", "--class", "4A", "--yes").stdout
    teacher("roster", "rename-class", "--class", "3A Classico", "--to", "Recupero")

    assert (marked(teacher, left), marked(teacher, orphan)) == ([], [])
    assert f"{OLD[:-1]}.2)" in teacher("roster", "archive-class", "--class", "5A").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("rename-class", "--class", "4A", "--to", "V A"), "already a class 5A"),
        (("rename-class", "--class", "4A", "--to", " "), "Give the class a name"),
        (("rename-class", "--class", "4A", "--to", "x" * 81), "80"),
        (("archive-class", "--class", "9Z"), "No class is called 9Z"),
        (("promote", "--class", "4A", "--yes"), "already a class 5A"),
        (("promote", "--class", "Recupero", "--yes"), "begins with its year"),
        (("erase-classes", "--class", "5A", "--yes"), "Only an archived class"),
        (("erase-classes", "--until", "3000", "--yes"), "No class was archived"),
        (("erase-classes", "--yes"), "either --class or --until"),
    ],
)
def test_a_wrong_call_says_why_and_changes_nothing(teacher, arguments, message):
    before = teacher.lines("roster", "list", "--archived")
    assert message in teacher("roster", *arguments, status=2).stderr
    assert teacher.lines("roster", "list", "--archived") == before


def test_an_old_year_is_erased_from_the_computer_and_cannot_be_brought_back(teacher):
    teacher.practise(ANNA)
    file, assignment = teacher.hand_in(ANNA), assign(teacher, "5A", "Fifth")
    teacher("roster", "promote", "--yes")
    teacher("roster", "erase-classes", "--until", date.today().year - 1, "--yes", status=2)

    done = teacher("roster", "erase-classes", "--until", date.today().year, typed="y\n")

    assert "1 student" in done.stderr and b"Rossi" not in teacher.everything()
    assert classes(teacher) == {ADA: "5A", UGO: "4A Classico", LUCA: "Recupero"}
    teacher("marks", "--assignment", assignment, status=2)
    teacher("roster", "undo", status=2)
    teacher("handin", "import", file, status=1)


def test_cards_keep_working_and_each_student_keeps_only_their_own_assignments(three_years):
    lab, home = three_years, three_years.teachers("home")
    for name in ("3A", "4A", "5A"):
        assign(lab.teacher, name, f"For {name}")
    lab.practise(ANNA)
    anna = lab.box_of(ANNA)

    lab.teacher("roster", "promote", "--yes")
    assert (tasks(lab, UGO), tasks(lab, ADA)) == (["For 3A"], ["For 4A"])
    assert "archived" in lab.practise(ANNA, status=2).stderr

    home("roster", "undo")
    assert (tasks(lab, ADA), tasks(lab, ANNA), lab.questions()[ANNA]) == (["For 4A"], ["For 5A"], 1)

    home("roster", "archive-class", "--class", "5A")
    lab.teacher("roster", "erase-classes", "--class", OLD, "--yes")
    assert [one["name"] for one in home.lines("roster", "list", "--archived")] == [UGO, ADA]
    assert lab.files_in(anna) == {}


def test_one_who_left_a_class_does_not_meet_its_assignment_under_the_old_name(three_years):
    lab = three_years
    lab.teacher.roster("Eva Re;4A")
    assign(lab.teacher, "4A", "For 4A")
    lab.teacher("roster", "edit", "--student", ADA, "--class", "3A")

    lab.teacher("roster", "promote", "--yes")

    assert (classes(lab.teacher)[ADA], tasks(lab, ADA)) == ("4A", [])


def test_a_test_follows_its_class_through_a_renaming_a_promotion_and_undoing(three_years):
    lab, teacher = three_years, three_years.teacher
    fourth, _ = assign(teacher, "4A", "Fourth", "--test"), assign(teacher, "3A", "Third", "--test")

    teacher("roster", "rename-class", "--class", "3A", "--to", "3B")
    assert classes_of_work(teacher) == {"Third": "3B", "Fourth": "4A"}
    teacher("roster", "undo")
    teacher("roster", "promote", "--yes")
    assert classes_of_work(lab.teachers("home")) == {"Third": "4A", "Fourth": "5A"}
    assert "· " in sit(lab, ADA, fourth).stdout and marked(teacher, fourth) == [ADA]
    sit(lab, UGO, fourth, status=2)

    teacher("roster", "undo")
    assert classes_of_work(teacher) == {"Third": "3A", "Fourth": "4A"}
    assert [one["blank"] for one in teacher.lines("marks", "--assignment", fourth)] == [0]


def test_a_test_set_or_closed_before_news_of_the_promotion_stays_with_its_students(three_years):
    lab, home = three_years, three_years.teachers("home")
    early = assign(home, "3A", "Early", "--test")
    lab.teacher("roster", "promote", "--yes")
    with lab.place.away():
        late = assign(home, "4A", "Late", "--test")
        home("assignment", "close", early)

    assert marked(home, late) == marked(lab.teacher, late) == [ADA]
    assert classes_of_work(lab.teacher) == {"Early": "4A", "Late": "5A"}


def test_erasing_a_year_erases_its_tests_and_their_questions_everywhere(three_years):
    lab, teacher, home = three_years, three_years.teacher, three_years.teachers("home")
    old, kept = assign(teacher, "5A", "Old", "--test", "--variants"), assign(teacher, "4A", "Kept", "--test")
    sit(lab, LUCA, old)
    teacher("assignment", "close", old)
    teacher("assignment", "release", old)
    teacher("roster", "promote", "--yes")
    teacher("roster", "edit", "--student", LUCA, "--class", "5A", "--unarchive")  # he repeats the year
    sit(lab, LUCA, old)
    assert f"test-questions/{old}" in kept_in_the_teachers_box(lab, home)

    teacher("roster", "erase-classes", "--class", OLD, "--yes")

    for computer in (teacher, home, lab.teachers("new")):
        assert classes_of_work(computer) == {"Kept": "5A"}
        names = kept_in_the_teachers_box(lab, computer)
        assert not {f"class-test/{old}", f"test-questions/{old}"} & names
        assert {f"class-test/{kept}", f"test-questions/{kept}"} <= names
    sit(lab, LUCA, old, status=2)
    assert "· " in sit(lab, ADA, kept).stdout


def test_an_assignment_set_before_news_of_the_promotion_stays_with_its_students(three_years):
    lab, home = three_years, three_years.teachers("home")
    classes(home)
    lab.teacher("roster", "promote", "--yes")
    with lab.place.away():
        assignment = assign(home, "4A", "Late")

    assert marked(home, assignment) == marked(lab.teacher, assignment) == [ADA]
    assert (tasks(lab, ADA), tasks(lab, UGO)) == (["Late"], [])


def test_the_same_promotion_on_two_computers_is_one_promotion(three_years):
    lab, home = three_years, three_years.teachers("home")
    assignment, before = assign(lab.teacher, "3A", "Third"), classes(home)
    lab.teacher("roster", "promote", "--yes")
    with lab.place.away():
        home("roster", "promote", "--yes")

    assert classes(home) == classes(lab.teacher) == {UGO: "4A", ADA: "5A"}
    home("roster", "undo")
    assert (classes(lab.teacher), marked(lab.teacher, assignment)) == (before, [UGO])
    lab.teacher("roster", "undo", status=2)


def test_a_preview_that_another_computer_has_overtaken_is_refused(three_years):
    lab = three_years
    with services_at(lab.teacher) as services:
        area = services.teacher.unlock(lab.password)
        plan = years.promoting(area, years.school_of(area), Messages("en"))
        lab.teachers("home")("roster", "promote", "--yes")
        with pytest.raises(TutorError, match="changed from elsewhere"):
            years.carry_out(area, plan)

    assert classes(lab.teacher) == {UGO: "4A", ADA: "5A"}
