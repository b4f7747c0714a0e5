"""Erasing a student reaches into the backups too."""

from datetime import datetime

from sqlalchemy import insert, select

from tutor.store.backups import Backups
from tutor.store.changes import HERE
from tutor.store.database import Database
from tutor.store.failures import StoreError
from tutor.store.formats import is_current
from tutor.store.schema import marks, students
from tutor.store.students import Students


def forget_in_backups(database: Database, now: datetime) -> None:
    """A backup that cannot be changed, being damaged or of an older format, is deleted."""
    with database.reading() as connection:
        erased = connection.scalars(select(students.c.id).where(students.c.erased)).all()
        done = connection.scalar(select(marks.c.value).filter_by(place=HERE, name="forgotten"))
    if len(erased) == int(done or 0):
        return
    for path in Backups(database).all():
        if not is_current(backup := Database(path)):
            path.unlink()
            continue
        try:
            with Students(backup).changing(now) as roll:
                for student_id in erased:
                    roll.erase(student_id)
        except StoreError as problem:
            if problem.key != "store.damaged":
                raise
            path.unlink()
    with database.writing() as connection:
        connection.execute(
            insert(marks)
            .prefix_with("OR REPLACE")
            .values(place=HERE, name="forgotten", value=str(len(erased)))
        )
