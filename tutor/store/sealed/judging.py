"""What a teacher accepts from a place that anyone can write to."""

from collections.abc import Mapping
from uuid import UUID

from sqlalchemy import Connection, select

from tutor.store.records import CLASS
from tutor.store.schema import students
from tutor.store.sealed.keyring import Keyring
from tutor.store.sealed.keys import LOCKS, NOTICES, ClassKey, Key, NoticeKey
from tutor.store.sealed.letters import Letter, judge_for
from tutor.store.sync.exchange import Judge

_OF_A_RUN = {"experiment", "participation", "questionnaire"}


def judges_of(teacher: ClassKey, ring: Keyring, keys: Mapping[str, Key]) -> dict[str, Judge]:
    """For every box but the teacher's own."""
    known = {one.data for one in (*ring.published, *ring.old_locks)}
    of_notices = judge_for(NoticeKey(teacher.public), teacher.public, only_signed=True)

    def is_known(record: bytes) -> bool | None:
        return False if record in known else None

    return {
        **dict.fromkeys((LOCKS, *(one.box for one in ring.published)), is_known),
        NOTICES: lambda record: False if record in known else of_notices(record),
        **{box: judge_for(key, teacher.public) for box, key in keys.items() if box != teacher.box},
    }


def is_an_anonymous_run(connection: Connection, letter: Letter) -> bool:
    """Anyone can write to an experiment's box, so nothing in it may touch a student or the class."""
    about = letter.authors | {one.subject for one in letter.facts}
    of_the_class = (students.c.name != "") | students.c.merged_into.is_not(None)
    someone_else = select(students.c.id).filter_by(id=min(about, default="")).where(of_the_class)
    return (
        len(about) == 1
        and CLASS not in about
        and UUID(min(about)).version == 4  # not the derived id that a hand-in is going to get
        and not (connection.scalar(someone_else) or letter.plays or letter.exams)
        and all(one.name in _OF_A_RUN for one in letter.facts)
        and all(one.mode == "experiment" for one in letter.showings)
    )
