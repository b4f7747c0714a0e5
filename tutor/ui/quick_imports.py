"""PySide reads the source of every module imported after it, for a `__feature__` that we never use."""

import builtins

import PySide6.QtCore  # noqa: F401


def stop_reading_sources() -> None:
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
