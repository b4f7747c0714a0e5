"""Speaks the JSON lines of standard input. In a process of its own, since an engine is slow to start."""

import json
import os
import sys
from threading import Thread
from typing import Any

from PySide6.QtCore import QCoreApplication, QLocale, QMetaObject, QObject, Qt, Signal


def _reply(event: str, **details: object) -> None:
    os.write(1, f"{json.dumps({'event': event, **details})}\n".encode())  # pythonw has no sys.stdout


class _Speaker(QObject):
    heard = Signal(dict)

    def __init__(self) -> None:
        from PySide6.QtTextToSpeech import QTextToSpeech  # noqa: PLC0415

        super().__init__()
        self._states = QTextToSpeech.State
        self._engine = QTextToSpeech(os.environ.get("TUTOR_SPEECH_ENGINE", ""))
        self._wanted: dict[str, Any] | None = None
        self._speaking: int | None = None
        self._voice = "", ""
        self._usual_voices: dict[str, Any] = {}
        self._engine.sayingWord.connect(self._tell_word)
        self._engine.stateChanged.connect(self._go_on)
        self.heard.connect(self._request)

    def _request(self, request: dict[str, Any]) -> None:
        self._wanted, self._speaking = request or None, None
        if self._engine.state() == self._states.Speaking:
            self._engine.stop()  # what is wanted waits until the engine is silent
        else:
            self._go_on()

    def _go_on(self) -> None:
        state = self._engine.state()
        if state == self._states.Error:
            _reply("failed", reason=self._engine.errorString())
        elif state == self._states.Speaking and self._speaking is None:
            self._engine.stop()  # it was hushed before it had begun
        elif state == self._states.Ready and self._wanted:
            wanted, self._wanted = self._wanted, None
            self._say(wanted)
        elif state == self._states.Ready and self._speaking is not None:
            finished, self._speaking = self._speaking, None
            _reply("done", id=finished)

    def _say(self, wanted: dict[str, Any]) -> None:
        if not self._take_voice(wanted["lang"], wanted["voice"]):
            _reply("missing", lang=wanted["lang"])
        elif "text" not in wanted:
            names = sorted({one.name() for one in self._engine.availableVoices()})
            _reply("voices", id=wanted["id"], names=names, current=self._engine.voice().name())
        elif not wanted["text"]:  # an engine would neither start nor finish
            _reply("done", id=wanted["id"])
        else:
            self._speaking = wanted["id"]
            self._engine.setRate(wanted["rate"])
            self._engine.say(wanted["text"])

    def _take_voice(self, lang: str, name: str) -> bool:
        if (lang, name) == self._voice:
            return True
        engine, usual = self._engine, QLocale(lang)
        if not (locales := [one for one in engine.availableLocales() if one.language() == usual.language()]):
            return False
        engine.setLocale(next((one for one in (QLocale.system(), usual) if one in locales), locales[0]))
        default = self._usual_voices.setdefault(lang, engine.voice())
        engine.setVoice(next((one for one in engine.availableVoices() if one.name() == name), default))
        self._voice = lang, name
        return True

    def _tell_word(self, word: str, utterance: int, start: int, length: int) -> None:
        if self._speaking is not None:
            _reply("word", id=self._speaking, start=start)


def main() -> None:
    # On macOS the engine reports through the main run loop, which Qt's loop turns only if it is asked to.
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"
    application = QCoreApplication([])
    try:
        speaker = _Speaker()
    except ImportError as problem:
        _reply("failed", reason=str(problem))
        sys.exit(1)

    def listen() -> None:
        for line in os.fdopen(0, "rb"):
            speaker.heard.emit(json.loads(line))
        speaker.heard.emit({})
        # Queued, since a call that came before the event loop had started would be lost.
        QMetaObject.invokeMethod(application, "quit", Qt.ConnectionType.QueuedConnection)

    Thread(target=listen, daemon=True).start()
    application.exec()


if __name__ == "__main__":
    main()
