"""Sealed records, one after another, as a file of a place, a hand-in or a card holds them."""

from collections.abc import Iterable

_MARK = b"LTsealed\x01"
MOST_RECORDS = 200_000
_SHORTEST = 32  # bytes


def bundled(records: Iterable[bytes]) -> bytes:
    return b"".join([_MARK, *(len(record).to_bytes(4) + record for record in records)])


def is_bundle(data: bytes) -> bool:
    return data.startswith(_MARK)


def unbundled(data: bytes) -> tuple[list[bytes], bool]:
    """The whole records, and whether nothing else was there. Half a file still gives half its records."""
    records: list[bytes] = []
    at = len(_MARK)
    while is_bundle(data) and len(records) < MOST_RECORDS:
        end = at + 4 + int.from_bytes(data[at : at + 4])
        if not at + 4 + _SHORTEST <= end <= len(data):
            break
        records.append(data[at + 4 : end])
        at = end
    return records, bool(records) and at == len(data)
