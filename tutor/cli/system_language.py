"""The language that the operating system is set to."""

import ctypes
import locale
import os
import plistlib
import re
import sys
from contextlib import suppress
from pathlib import Path

from tutor.base.errors import TutorError
from tutor.base.messages import LANGUAGES
from tutor.base.preset import preset


def system_language() -> str:
    """The administrator's, or the first of the user's languages that the tutor speaks, else English."""
    with suppress(TutorError):  # a faulty preset is reported by the command, in some language
        if chosen := preset().language:
            return chosen
    codes = (re.split("[-_.@]", name)[0].lower() for name in _from_environment() or _from_system())
    return next((code for code in codes if code in LANGUAGES), "en")


def _from_environment() -> list[str]:
    values = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next((value.split(":") for value in values if value), [])


def _from_system() -> list[str]:
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":  # a program started from the Finder has no LANG
        return apple_languages(Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist")
    return []


def apple_languages(preferences: Path) -> list[str]:
    try:
        return [str(name) for name in plistlib.loads(preferences.read_bytes()).get("AppleLanguages", [])]
    except (OSError, ValueError):
        return []
