"""Drives a real Chromium through its DevTools pipe, with taps and keys as a phone would send them."""

import json
import os
import socket
import subprocess
import time
from itertools import count
from pathlib import PurePosixPath

from tests.windows.wine import DRIVE_C

FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--allow-file-access-from-files",  # student.js reaches into a frame
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
)


def start_chromium(connection, profile):
    """It reads commands on descriptor 3, and replies on 4."""
    command = ["chromium", *FLAGS, "--remote-debugging-pipe", f"--user-data-dir={profile}"]
    return subprocess.Popen(
        ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", *command],
        stdin=connection,
        stdout=connection,
    )


class Browser:
    def __init__(self, connection):
        self._connection, self._ids, self._unread = connection, count(1), b""

    def call(self, method, session=None, **params):
        number = self._send(method, session, params)
        while True:
            while b"\0" not in self._unread:
                more = self._connection.recv(1 << 16)
                assert more, "Chromium has gone"
                self._unread += more
            message, _, self._unread = self._unread.partition(b"\0")
            reply = json.loads(message)
            if reply.get("method") == "Page.javascriptDialogOpening":
                self._send("Page.handleJavaScriptDialog", reply["sessionId"], {"accept": True})
            if reply.get("id") == number:
                return reply["result"]

    def sees(self, path):
        """The path, as the browser spells it."""
        return path

    def close(self):
        self._send("Browser.close", None, {})
        self._connection.close()

    def _send(self, method, session, params):
        message = {"id": next(self._ids), "method": method, "params": params}
        self._connection.sendall(
            json.dumps(message | ({"sessionId": session} if session else {})).encode() + b"\0"
        )
        return message["id"]


class OwnBrowser(Browser):
    def __init__(self, profile):
        ours, theirs = socket.socketpair()
        with theirs:
            self._process = start_chromium(theirs, profile)
        super().__init__(ours)

    def close(self):
        super().close()
        self._process.wait(timeout=60)


class LentBrowser(Browser):
    """Linux's, for tests under Wine: see tests/windows/lending.py."""

    def __init__(self, port):
        super().__init__(socket.create_connection(("127.0.0.1", port)))

    def sees(self, path):
        return PurePosixPath(DRIVE_C.as_posix() if path.drive == "C:" else "/", *path.parts[1:])


class Tab:
    def __init__(self, browser, path, ready=".running"):
        self._browser, self._path, self._ready, self._clock = browser, browser.sees(path), ready, 0.0
        target = browser.call("Target.createTarget", url="about:blank")["targetId"]
        self._session = browser.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        self.call("Page.enable")
        self.call(
            "Emulation.setDeviceMetricsOverride", width=360, height=640, deviceScaleFactor=1, mobile=True
        )
        self.load()

    def call(self, method, **params):
        return self._browser.call(method, self._session, **params)

    def value(self, script):
        return self.call("Runtime.evaluate", expression=script, returnByValue=True)["result"].get("value")

    def until(self, script):
        deadline = time.monotonic() + 60
        while not self.value(script):
            assert time.monotonic() < deadline, script
            time.sleep(0.02)

    def load(self):
        self.value("window.stale = true")
        self.call("Page.navigate", url=self._path.as_uri())
        self.until(f"!window.stale && document.querySelector({self._ready!r}) !== null")
        return self

    def place_of(self, selector, block="center"):
        self.call("Page.bringToFront")
        return self.value(
            f"{{ const it = document.querySelector({selector!r}); it.scrollIntoView({{block: {block!r}}});"
            "const box = it.getBoundingClientRect();"
            "[box.left + Math.min(60, box.width / 2), box.top + box.height / 2] }"
        )

    def tap_at(self, place, clicks=1, when=None):
        for kind in ("mousePressed", "mouseReleased"):
            x, y = place
            self.call(
                "Input.dispatchMouseEvent",
                type=kind,
                x=x,
                y=y,
                button="left",
                clickCount=clicks,
                timestamp=when or self._later(),
            )

    def _later(self):
        """Each tap is stamped a second after the last, as if a person had aimed it."""
        self._clock = max(self._clock + 1, time.time())
        return self._clock

    def tap(self, *selectors):
        for selector in selectors:
            self.tap_at(self.place_of(selector))
        return self

    def press_enter(self):
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key="Enter", text="\r", windowsVirtualKeyCode=13)

    def type(self, selector, text):
        self.tap(selector).value("document.activeElement.select()")
        self.call("Input.insertText", text=text)
        return self

    def download(self, selector, folder):
        """Gives the file that tapping there saves, in a new folder."""
        folder.mkdir()
        self._browser.call(
            "Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self._browser.sees(folder))
        )
        self.tap(selector)
        deadline = time.monotonic() + 20
        while not (saved := [one for one in folder.glob("[!.]*") if one.suffix != ".crdownload"]):
            assert time.monotonic() < deadline, "nothing was saved"
            time.sleep(0.02)
        return saved[0]

    def load_without_script(self):
        self.call("Emulation.setScriptExecutionDisabled", value=True)
        self.call("Page.navigate", url=self._path.as_uri())
        self.until("document.readyState === 'complete' && !document.querySelector('.running')")
        return self

    def double_tap_at(self, place):
        self.tap_at(place, 1, start := self._later())
        self.tap_at(place, 2, start + 0.2)

    def shown(self, selector):
        """The text of each match that can be seen."""
        return self.value(
            f"[...document.querySelectorAll({selector!r})]"
            ".filter((it) => it.checkVisibility()).map((it) => it.innerText)"
        )
