"""Which of the merges and erasures in a first-release place are believed. Any student could write them."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from tutor.store.identities import ERASED, MERGE
from tutor.store.records import CLASS
from tutor.store.schema import students
from tutor.store.sync.parcel import Fact

_GONE = "erased"  # in the group of everyone who has been


class Links:
    """A student whom this computer holds is neither erased, nor joined to another whom it holds."""

    def __init__(self, connection: Connection, held: Collection[str]) -> None:
        self._held, self._groups = {*held, _GONE}, dict[str, set[str]]()
        self.spared: set[str] = set()
        for student_id, kept, erased in connection.execute(
            select(*students.c["id", "merged_into", "erased"])
        ):
            self._join(student_id, _GONE if erased else kept or student_id)

    def allows(self, fact: Fact) -> bool:
        if fact.subject != CLASS or not fact.name.startswith((MERGE, ERASED)):
            return True
        pair = [*fact.name.split("/")[1:], _GONE][:2]
        if len(held := self._together(*pair) & self._held) > 1:
            self.spared |= held - {_GONE}
            return False
        self._join(*pair)
        return True

    def _together(self, *ids: str) -> set[str]:
        return set(ids).union(*(self._groups.get(one, ()) for one in ids))

    def _join(self, *ids: str) -> None:
        group = self._together(*ids)
        self._groups.update(dict.fromkeys(group, group))
