"""Where Windows differs. On another system each of these does nothing."""

import ctypes
import os
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
IS_WINDOWS = sys.platform == "win32"

_PAUSE = 0.05
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?")
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]+')
_LONGEST_STEM = 100
_GET_HIGH_CONTRAST, _HIGH_CONTRAST_ON = 0x42, 1


def patiently(action: Callable[[], T], seconds: float = 2) -> T:
    """A file cannot be replaced or removed while a virus scanner or another computer has it open."""
    for _ in range(round(seconds / _PAUSE) if IS_WINDOWS else 0):
        try:
            return action()
        except PermissionError:
            time.sleep(_PAUSE)
    return action()


def of_any_length(path: Path) -> Path:
    """The spelling that is not limited to 260 characters."""
    if not IS_WINDOWS or (whole := os.path.abspath(path)).startswith(("\\\\?\\", "\\\\.\\")):  # noqa: PTH100
        return path
    return Path(rf"\\?\UNC{whole[1:]}" if whole.startswith("\\\\") else rf"\\?\{whole}")


def is_unusable(name: str) -> bool:
    """Windows would take it for a device, for a hidden stream of another file, or for a shorter name."""
    return bool(_DEVICE.fullmatch(name) or _FORBIDDEN.search(name)) or name.endswith((" ", "."))


def usable_stem(text: str) -> str:
    """Anyone's text, as the start of a file's name. On every system, since the file may be sent to any."""
    stem = _FORBIDDEN.sub(" ", text)[:_LONGEST_STEM].strip(" .")
    return f"_{stem}" if _DEVICE.fullmatch(stem) else stem


class _HighContrast(ctypes.Structure):
    _fields_ = (("size", ctypes.c_uint), ("flags", ctypes.c_uint32), ("scheme", ctypes.c_wchar_p))


def has_high_contrast() -> bool:
    asked = _HighContrast(ctypes.sizeof(_HighContrast))
    if sys.platform == "win32":
        ctypes.windll.user32.SystemParametersInfoW(_GET_HIGH_CONTRAST, asked.size, ctypes.byref(asked), 0)
    return bool(asked.flags & _HIGH_CONTRAST_ON)
