"""Ctrl+C, as a terminal sends it."""

import signal
import subprocess
import sys

_PRESS = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1])) and kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)
"""


def interruptible(command):
    """Windows sends Ctrl+C to a whole console, so there the command has a hidden one of its own."""
    flags = subprocess.CREATE_NO_WINDOW if sys.platform == "win32" else 0
    return subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", creationflags=flags)


def press_ctrl_c(process):
    if sys.platform == "win32":
        subprocess.run([sys.executable, "-c", _PRESS, str(process.pid)], check=True)
    else:
        process.send_signal(signal.SIGINT)
