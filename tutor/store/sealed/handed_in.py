"""A sealed hand-in: the records of one box, which the teacher takes as if a place had delivered them."""

from sqlalchemy import func, select

from tutor.base.errors import FaultyInput
from tutor.store.schema import attempts, plays
from tutor.store.sealed.letters import judge_for
from tutor.store.sealed.memory import saved_answers
from tutor.store.sealed.teacher import TeacherClass
from tutor.store.sync.bundles import unbundled
from tutor.store.sync.hand_in import Receipt
from tutor.store.sync.vault import Record


def take_in_sealed(held: TeacherClass, data: bytes) -> Receipt:
    """All of the file or none of it."""
    records, whole = unbundled(data)
    if not whole:
        raise FaultyInput("sharing.parcel.damaged")
    box = records[0][:100].decode("ascii", "replace")
    key, owner = held.keys().get(box), held.owner_of(box)
    if key is None or owner is None:
        raise FaultyInput("classes.old_card" if box in held.keyring().retired else "classes.other_class")
    verdicts = list(map(judge_for(key, held.key.public), records[1:]))
    if None in verdicts:
        raise FaultyInput("sharing.parcel.damaged")
    with held.database.writing() as connection:
        counted = (attempts, plays, saved_answers)
        count = select(*(select(func.count()).select_from(one).scalar_subquery() for one in counted))
        before = sum(connection.execute(count).one())
        held.vault.add(
            [Record(box, one, bool(signed)) for one, signed in zip(records[1:], verdicts, strict=True)]
        )
        held.catch_up([key])
        return Receipt(owner, sum(connection.execute(count).one()) - before, verified=True)
