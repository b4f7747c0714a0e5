"""Takes profiles out of the local database for good, and out of its backups too."""

from collections.abc import Callable, Collection
from contextlib import closing
from datetime import datetime

from sqlalchemy import delete, func, or_, select

from tutor.base import atomic
from tutor.store.backups import Backups
from tutor.store.database import Database
from tutor.store.failures import StoreError, explained
from tutor.store.formats import Migrations, bring_up_to_date
from tutor.store.identities import MERGE, delete_all_about, make_nameless
from tutor.store.notes import note, noted
from tutor.store.records import CLASS
from tutor.store.schema import facts, students
from tutor.store.students import Students


def forget_in_backups(database: Database, now: datetime) -> None:
    """Those who have been erased."""
    with database.reading() as connection:
        erased = connection.scalars(select(students.c.id).where(students.c.erased)).all()

    def erase(backup: Database) -> None:
        with Students(backup).changing(now) as roll:
            for student_id in erased:
                roll.erase(student_id)

    if len(erased) != int(noted(database, "forgotten") or 0):
        _everywhere(database, erase)
        note(database, "forgotten", str(len(erased)))


def remove_sealed(
    database: Database,
    student_ids: Collection[str],
    *,
    class_too: bool = False,
    nameless: Collection[str] = (),
) -> None:
    """The readable copy of what a class now holds. Unlike erasing, it leaves no mark against them.

    The `nameless` keep their settings, to be taken when they come with their card.
    """

    def remove(copy: Database) -> None:
        with copy.writing() as connection:
            group = func.coalesce(students.c.merged_into, students.c.id).in_(student_ids)
            for member in connection.scalars(select(students.c.id).where(group)).all():
                delete_all_about(connection, member)
                connection.execute(delete(students).filter_by(id=member))
                linked = facts.c.name.startswith(MERGE), facts.c.name.contains(member)
                connection.execute(delete(facts).where(*linked))
            group = func.coalesce(students.c.merged_into, students.c.id).in_(nameless)
            for member in connection.scalars(select(students.c.id).where(group)).all():
                make_nameless(connection, member)
            if class_too:
                taken = or_(*(facts.c.name.startswith(one) for one in ("assignment/", "experiment-plan/")))
                connection.execute(delete(facts).filter_by(subject=CLASS).where(taken))

    _everywhere(database, remove)


def _everywhere(database: Database, change: Callable[[Database], None]) -> None:
    """A backup of an older format is migrated first. One that cannot be changed is deleted."""
    for path in Backups(database).all():
        if path.name.startswith("format-"):  # of use only in its own format, which cannot be written
            atomic.remove(path)
            continue
        try:
            bring_up_to_date(backup := Database(path), Migrations(), lambda *_: None)
            change(backup)
            _compact(backup)
        except StoreError as problem:
            if problem.key not in ("store.damaged", "store.foreign", "store.newer"):
                raise
            atomic.remove(path)
    change(database)
    _compact(database)


def _compact(database: Database) -> None:
    """The first release left old values in free pages."""
    with explained(database.path), closing(database.connect()) as connection:
        connection.execute("VACUUM")
