"""Erasing a student reaches into the backups too."""

from datetime import datetime

from sqlalchemy import insert, select

from tutor.store.backups import Backups
from tutor.store.changes import HERE
from tutor.store.database import Database
from tutor.store.failures import StoreError
from tutor.store.formats import Migrations, bring_up_to_date
from tutor.store.schema import marks, students
from tutor.store.students import Students


def forget_in_backups(database: Database, now: datetime) -> None:
    """One of an older format is migrated first. One that cannot be changed is deleted."""
    with database.reading() as connection:
        erased = connection.scalars(select(students.c.id).where(students.c.erased)).all()
        done = connection.scalar(select(marks.c.value).filter_by(place=HERE, name="forgotten"))
    if len(erased) == int(done or 0):
        return
    for path in Backups(database).all():
        if path.name.startswith("format-"):  # of use only in its own format, which cannot be written
            path.unlink()
            continue
        try:
            bring_up_to_date(backup := Database(path), Migrations(), lambda *_: None)
            with Students(backup).changing(now) as roll:
                for student_id in erased:
                    roll.erase(student_id)
        except StoreError as problem:
            if problem.key not in ("store.damaged", "store.foreign", "store.newer"):
                raise
            path.unlink()
    with database.writing() as connection:
        connection.execute(
            insert(marks)
            .prefix_with("OR REPLACE")
            .values(place=HERE, name="forgotten", value=str(len(erased)))
        )
