"""The window's end of the process that speaks."""

import json
import sys
from typing import Any

from PySide6.QtCore import QObject, QProcess, Signal

from tutor.base.child import child_command
from tutor.base.errors import TutorError

_RATE_STEP = 0.25  # of QtTextToSpeech's range, from -1 to 1
_SYSTEMS = {"win32": "windows", "darwin": "macos"}


class Voice(QObject):
    done = Signal()
    reached = Signal(int)  # the position of a word, where the engine reports it
    listed = Signal(list, str)  # the names of a language's voices, and the one in use
    failed = Signal(TutorError)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._latest = 0
        self._lang = ""

    def say(self, text: str, lang: str, rate: int, name: str) -> None:
        """Cuts short whatever is being said. A name that this computer lacks gives its usual voice."""
        self._ask(lang, name, text=text, rate=rate * _RATE_STEP)

    def ask_for_names(self, lang: str, name: str) -> None:
        self._ask(lang, name)

    def hush(self) -> None:
        self._latest += 1
        self._send({})

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.blockSignals(True)
            process.closeWriteChannel()
            if not process.waitForFinished(30):
                process.kill()
                process.waitForFinished()
            process.deleteLater()

    def _ask(self, lang: str, name: str, **details: object) -> None:
        self._latest, self._lang = self._latest + 1, lang
        self._process = self._process or self._start()
        self._send({"id": self._latest, "lang": lang, "voice": name, **details})

    def _start(self) -> QProcess:
        process = QProcess(self)
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._listen)
        process.finished.connect(self._fail)
        process.errorOccurred.connect(self._fail)
        program, *arguments = child_command("tutor.ui.aids.voice_process")
        process.start(program, arguments)
        return process

    def _send(self, request: dict[str, object]) -> None:
        if self._process:
            self._process.write(f"{json.dumps(request)}\n".encode())

    def _listen(self) -> None:
        while self._process and self._process.canReadLine():
            line = bytes(self._process.readLine().data())
            if not line.startswith(b'{"event"'):  # a sound library may print there too
                continue
            reply = json.loads(line)
            if reply["event"] in ("failed", "missing"):
                self._fail()
            elif reply["id"] == self._latest:
                self._take(reply)

    def _take(self, reply: dict[str, Any]) -> None:
        if reply["event"] == "word":
            self.reached.emit(reply["start"])
        elif reply["event"] == "voices":
            self.listed.emit(reply["names"], reply["current"])
        else:
            self.done.emit()

    def _fail(self) -> None:
        self.close()  # so that a voice installed meanwhile is found next time
        advice = TutorError(f"reading.get_a_voice.{_SYSTEMS.get(sys.platform, 'linux')}")
        self.failed.emit(TutorError(f"reading.no_voice.{self._lang}", advice=advice))
