"""Undoes what PySide does to Python's imports."""

import builtins

import PySide6.QtCore  # noqa: F401, which installs the hook


def stop_inspecting_imports() -> None:
    """For `__feature__`, which is not used here, PySide inspects every module as it is imported.

    That is slow, and it breaks pydantic if only a part of pydantic was loaded before PySide.
    """
    builtins.__import__ = vars(builtins)["__orig_import__"]
