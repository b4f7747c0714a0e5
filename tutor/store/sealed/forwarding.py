"""Which of the teacher's facts go into each student's box, and which onto the board of notices."""

from collections.abc import Iterator, Mapping, Sequence

from sqlalchemy import Connection, case, func, or_, select

from tutor.model.classes import same_class
from tutor.store.records import CLASS
from tutor.store.schema import facts, students
from tutor.store.sealed.keys import NOTICES, Key
from tutor.store.sealed.memory import delivered
from tutor.store.sealed.notices import RETIRED, TAKEN
from tutor.store.set_work import ASSIGNMENT, OFFER, TEST_QUESTIONS

ALIASES = "aliases"  # the ids under which the first release knew a student
EXPERIMENT, MODEL_SWITCH = "experiment-plan/", "language-model"
PREPARED = "prepared-settings"
_OF_A_STUDENT = ("name", "surname", "class_name", "listed", "archived", ALIASES, PREPARED)


def for_students(
    connection: Connection, keys: Mapping[str, Sequence[Key]]
) -> Iterator[tuple[Key, list[str]]]:
    """Each key, with the ids of the facts that its box lacks."""
    is_assignment = facts.c.name.startswith(ASSIGNMENT)
    query = select(
        facts.c.subject,
        facts.c.name,
        facts.c.id,
        case((is_assignment, func.json_extract(facts.c.value, "$.class_name"))),
    ).where(
        or_(is_assignment, facts.c.name.startswith(OFFER), facts.c.name.in_((*_OF_A_STUDENT, MODEL_SWITCH)))
    )
    latest: dict[str, dict[str, tuple[str, str | None]]] = {}
    versions: dict[str, list[str]] = {}  # of the latest fact: whoever has an earlier one gets it too
    for subject, name, fact, only_for in connection.execute(query.order_by(facts.c.at, facts.c.id)):
        earlier = latest.setdefault(subject, {}).get(name)
        versions[fact] = [*versions.pop(earlier[0]), earlier[0]] if earlier else []
        latest[subject][name] = fact, only_for
    done, released = {tuple(row) for row in connection.execute(select(delivered))}, _released(connection)
    for student_id, class_name in connection.execute(select(students.c.id, students.c.class_name)).all():
        said = [*latest.get(student_id, {}).values(), *latest.get(CLASS, {}).values()]
        theirs = [fact for fact, only_for in said if only_for is None or same_class(only_for, class_name)]
        theirs += [released[fact] for fact in theirs if fact in released]
        for key in keys.get(student_id, ()):
            moved = [fact for fact, _ in said if any((key.box, one) in done for one in versions[fact])]
            if lacking := [fact for fact in dict.fromkeys([*theirs, *moved]) if (key.box, fact) not in done]:
                yield key, lacking


def _released(connection: Connection) -> dict[str, str]:
    """For the id of each offer that has corrections, that of their questions."""
    named = select(facts.c.id, func.json_extract(facts.c.value, "$.corrections.questions"))
    kept = select(facts.c.name, facts.c.id).where(facts.c.name.startswith(TEST_QUESTIONS))
    ids = {name.removeprefix(TEST_QUESTIONS): fact for name, fact in connection.execute(kept)}
    offers = connection.execute(named.where(facts.c.name.startswith(OFFER)))
    return {offer: ids[questions] for offer, questions in offers if questions in ids}


def for_notices(connection: Connection) -> list[str]:
    public = or_(*(facts.c.name.startswith(prefix) for prefix in (RETIRED, TAKEN, EXPERIMENT, MODEL_SWITCH)))
    new = facts.c.id.not_in(select(delivered.c.fact).filter_by(box=NOTICES))
    return list(connection.scalars(select(facts.c.id).filter_by(subject=CLASS).where(public, new)))
