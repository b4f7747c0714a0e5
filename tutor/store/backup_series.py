"""The numbered, dated copies of one file, and which of them are kept."""

import re
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

RECENT, HOURLY, DAILY, WEEKLY, MONTHLY = 8, 24, 7, 5, 12


@dataclass(frozen=True)
class Backup:
    path: Path
    taken_at: datetime


def stamp(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def worth_keeping(dates: Iterable[datetime], now: datetime) -> set[datetime]:
    """The latest few, the last of each hour of the past day, then the last of each day, week and month.

    Only periods that have a backup are counted, so neither a summer holiday nor a wrong clock empties
    the folder.
    """
    newest_first = sorted(set(dates), reverse=True)
    past_day = [date for date in newest_first if abs(now - date) <= timedelta(days=1)]
    kept = set(past_day[:RECENT])
    periods: list[tuple[int, list[datetime], Callable[[datetime], Hashable]]] = [
        (HOURLY, past_day, lambda date: (date.date(), date.hour)),
        (DAILY, newest_first, lambda date: date.date()),
        (WEEKLY, newest_first, lambda date: date.isocalendar()[:2]),
        (MONTHLY, newest_first, lambda date: (date.year, date.month)),
    ]
    for most, among, period_of in periods:
        last_of: dict[Hashable, datetime] = {}
        for date in among:
            last_of.setdefault(period_of(date), date)
        kept.update(list(last_of.values())[:most])
    return kept


@dataclass(frozen=True)
class Series:
    """Files called STEM-SERIAL-STAMP. The serial number keeps the true order if the clock has been wrong."""

    folder: Path
    stem: str
    suffix: str

    def newest_first(self) -> list[Backup]:
        return [backup for _, backup in sorted(self._by_serial().items(), reverse=True)]

    def next_path(self, now: datetime) -> Path:
        serial = max(self._by_serial(), default=0) + 1
        return self.folder / f"{self.stem}-{serial:06}-{stamp(now)}{self.suffix}"

    def thin(self, now: datetime) -> None:
        backups = self.newest_first()
        dates = worth_keeping((backup.taken_at for backup in backups), now) | {backups[0].taken_at}
        for backup in backups:
            if backup.taken_at in dates:
                dates.remove(backup.taken_at)  # a clock that restarts from one date repeats it
            else:
                with suppress(OSError):  # on Windows, one that is open stays until the next time
                    backup.path.unlink()

    def _by_serial(self) -> dict[int, Backup]:
        found = {}
        with suppress(OSError):
            for path in self.folder.glob(f"{self.stem}-*{self.suffix}"):
                if name := re.fullmatch(rf"{self.stem}-(\d+)-(\d{{8}}T\d{{6}}Z)", path.stem):
                    with suppress(ValueError):
                        found[int(name[1])] = Backup(path, datetime.fromisoformat(name[2]))
        return found
