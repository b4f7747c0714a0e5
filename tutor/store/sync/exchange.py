"""Makes a vault and a place hold the same records. Both only gain, so nothing is ever overwritten."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from tutor.store.sync.bundles import bundled, unbundled
from tutor.store.sync.place import Link
from tutor.store.sync.vault import File, Record, Vault

_FILE_BYTES = 4 * 2**20  # also to a transaction: an answer must not wait long for its turn to be stored
MOST_IN_A_BOX = 2**29  # bytes; a year of daily practice is some twenty million
# None for a record that is not genuine, or else whether the teacher signed it.
Judge = Callable[[bytes], bool | None]


@dataclass
class Exchange:
    vault: Vault
    link: Link
    address: str
    tick: Callable[[], None] = lambda: None
    put_back: Counter[str] = field(default_factory=Counter)  # records, by box
    refused: Counter[str] = field(default_factory=Counter)  # files that held something else, by box
    trouble: OSError | None = None
    _held: dict[str, list[File]] = field(default_factory=dict)
    _lost: dict[str, set[int]] = field(default_factory=dict)

    @contextmanager
    def apart(self) -> Iterator[None]:
        """One box that cannot be used must not hold up the others."""
        try:
            yield
        except OSError as problem:
            self.trouble = self.trouble or problem

    def fetch(self, box: str, judge: Judge | None) -> None:
        """With no judge nothing is read, and it is only seen which files have gone."""
        known = self.vault.files(self.address, box)  # first, as another process may be adding to both
        there = self.link.files(box)
        gone = [known.pop(name) for name, file in list(known.items()) if there.get(name) != file.stamp]
        self._lost.setdefault(box, set()).update(number for file in gone for number in file.numbers)
        self.vault.forget_files(self.address, box, [file.name for file in gone])
        held = self._held[box] = list(known.values())
        if judge and (new := {name: stamp for name, stamp in there.items() if name not in known}):
            room = MOST_IN_A_BOX - self.vault.size_of(box)
            for batch in self._read(box, new, judge, room):
                held += self.vault.add_files(self.address, box, batch)

    def all_in(self, box: str) -> Iterator[bytes]:
        """Read afresh, whatever is known of the files."""
        for name in self.link.files(box):
            self.tick()
            yield from unbundled(self.link.read(box, name))[0]

    def send(self, box: str, *, only_own: bool = False) -> None:
        """After `fetch`. A file that holds a forgotten record goes, once the rest of it is in a new one."""
        if box not in self._held:  # it could not be listed
            return
        kept = self.vault.numbers(box)
        stale, sound = list[File](), list[File]()
        for file in self._held[box]:
            (sound if kept.issuperset(file.numbers) else stale).append(file)
        wanted = self.vault.numbers(box, own=True) if only_own else kept
        missing = wanted.difference(*(file.numbers for file in sound))
        for batch in self._filled(missing):
            file = File(*self.link.add(box, bundled(batch.values())), list(batch))
            self.vault.note_sent(self.address, box, file)
            sound.append(file)
            self.tick()
        if not only_own:
            for file in stale:
                self.link.remove(box, file.name)
            self.vault.forget_files(self.address, box, [file.name for file in stale])
        self._held[box] = sound
        if back := len(missing & self._lost.pop(box, set())):
            self.put_back[box] += back

    def _read(
        self, box: str, new: dict[str, str], judge: Judge, room: int
    ) -> Iterator[list[tuple[str, str, list[Record]]]]:
        batch: list[tuple[str, str, list[Record]]] = []
        size = 0
        for name, stamp in new.items():
            found, whole = unbundled(data := self.link.read(box, name))
            genuine = [Record(box, one, signed) for one in found if (signed := judge(one)) is not None]
            fits = (taken := sum(len(one.data) for one in genuine)) <= room
            if not (whole and fits) or len(genuine) < len(found):
                self.refused[box] += 1
            if data and fits:  # otherwise it is tried again
                batch.append((name, stamp, genuine))
                room -= taken
            self.tick()
            if (size := size + len(data)) > _FILE_BYTES:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch

    def _filled(self, numbers: set[int]) -> Iterator[dict[int, bytes]]:
        batch: dict[int, bytes] = {}
        size = 0
        for number, record in self.vault.numbered(numbers):
            batch[number] = record.data
            if (size := size + len(record.data)) > _FILE_BYTES:
                yield batch
                batch, size = {}, 0
        if batch:
            yield batch
