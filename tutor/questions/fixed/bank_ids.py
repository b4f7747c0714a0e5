"""The questions that came in one file share the start of their ids, which names them all."""

from collections.abc import Iterable

from tutor.model.selection import IMPORTED

_JOINT = "--"  # no slug holds it


def id_in(bank: str, name: str) -> str:
    """With no bank, the question stands alone."""
    return f"{bank}{_JOINT}{name}" if bank else f"{IMPORTED}-{name}"


def bank_of(name: str) -> str:
    """Empty for a template, or for a question that stands alone."""
    return name.rpartition(_JOINT)[0]


def bank_title(bank: str) -> str:
    return bank.removeprefix(f"{IMPORTED}-").replace("-", " ")


def by_bank(ids: Iterable[str]) -> dict[str, list[str]]:
    banks: dict[str, list[str]] = {}
    for name in ids:
        if bank := bank_of(name):
            banks.setdefault(bank, []).append(name)
    return banks


def named_by(name: str, ids: Iterable[str]) -> list[str]:
    """The questions of a bank, or else the name itself."""
    ids = list(ids)
    return [name] if name in ids else by_bank(ids).get(name, [name])
