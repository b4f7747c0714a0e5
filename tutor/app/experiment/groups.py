"""Which feedback a participant gets."""

from collections.abc import Iterable
from hashlib import sha256
from random import Random
from typing import Literal

from tutor.base.errors import TutorError

Group = Literal["extended", "minimal"]
GROUPS: tuple[Group, ...] = ("extended", "minimal")
BLOCK = 4  # consecutive tickets, half of which go to each group
LAST_TICKET = 9999
_FORMAT = 1


def by_counts(so_far: Iterable[Group | None], random: Random) -> Group:
    """The smaller group, or either by lot."""
    groups = list(so_far)
    return min(random.sample(GROUPS, len(GROUPS)), key=groups.count)


def by_ticket(experiment: str, ticket: int) -> Group:
    """A hash shuffles each block, since `Random` may shuffle differently in another Python."""
    first = ticket - (ticket - 1) % BLOCK
    block = sorted(
        range(first, first + BLOCK), key=lambda one: sha256(f"{experiment}/{one}".encode()).digest()
    )
    return GROUPS[block.index(ticket) % len(GROUPS)]


def ticket_number(typed: str) -> int:
    digits = typed.strip().lstrip("0")
    if not (digits.isdecimal() and len(digits) <= len(str(LAST_TICKET)) and int(digits)):
        raise TutorError("experiment.bad_ticket", last=LAST_TICKET)
    return int(digits)


def as_participation(group: Group) -> dict[str, object]:
    """Without the ticket, since whoever handed it out may know who took it."""
    return {"format": _FORMAT, "group": group}


def group_in(participation: object) -> Group | None:
    if not (isinstance(participation, dict) and participation.get("format") == _FORMAT):
        return None
    return next((group for group in GROUPS if group == participation.get("group")), None)
