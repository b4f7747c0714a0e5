"""An anonymous run of an experiment. It is sealed to the teacher, and this computer cannot open it again."""

from collections.abc import Iterable, Mapping

from sqlalchemy import Connection

from tutor.base.clock import Clock
from tutor.store.sealed.keys import Key, RunKey, experiment_box, new_secret
from tutor.store.sealed.letters import Letter
from tutor.store.sealed.opened import Changes, Draft, Opened
from tutor.store.sync.exchange import Exchange
from tutor.store.sync.vault import Record, Vault


class ParticipantClass(Opened):
    def __init__(self, vault: Vault, clock: Clock, experiment: str) -> None:
        super().__init__(vault, clock)
        self._experiment, self._key = experiment, RunKey(vault.teacher, experiment)
        self._questions: dict[str, tuple[int, str]] = {}
        self.database.find_question = self._questions.get

    def count_in(self, group: str) -> None:
        """A random token in the group's box, by which the next computer balances the groups."""
        self.vault.add([Record(experiment_box(self.vault.teacher, self._experiment, group), new_secret())])

    def keys(self) -> Mapping[str, Key]:
        return {}

    def exchange(self, exchange: Exchange) -> None:
        """Its records go out with all the others that are waiting."""

    def _take(self, connection: Connection, box: str, letters: list[Letter], *, signed: bool) -> None:
        raise NotImplementedError("it reads no box")

    def _drafts(self, connection: Connection, changes: Mapping[str, Changes]) -> Iterable[Draft]:
        for own in changes.values():
            for draft in self._draft(connection, self._key, facts=own["fact"], work=own["work"]):
                self._questions.update({one.digest: (one.version, one.body) for one in draft.bodies})
                yield draft
