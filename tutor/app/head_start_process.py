"""The other side of `head_start.py`. Any failure just ends it, with no reply."""

import gc
import os
import pickle
import sys
from dataclasses import replace
from importlib import import_module

from tutor.app.head_start import Begun, Request
from tutor.app.services import Services
from tutor.base.clock import system_clock


def begin(request: Request) -> Begun | None:
    from tutor.app.class_link import link_in_force
    from tutor.app.student.quiz import Turn

    if link_in_force(request.folder):  # fetching the class's work may outlast this process
        return None
    services = Services(request.folder, system_clock, request.random)
    # A wrong call must not leave a new profile behind.
    services.practice.check(request.selection, request.surroundings.lang)
    student = services.profiles.sign_in(request.student)
    preferences = services.profiles.preferences(student)
    settings = request.surroundings.settings_with(preferences)
    selection = replace(request.selection, presentation=settings.presentation)
    quiz = services.practice.start(student, selection, settings.language)
    first = quiz.begin()
    return Begun(student, preferences, quiz.bookmark, first) if isinstance(first, Turn) else None


def main() -> None:
    gc.disable()
    for name in ("tutor.store.store", "tutor.app.student.practice", "tutor.questions.stream"):
        import_module(name)
    import_module("tutor.questions.library").load_library()
    sys.stdout.buffer.write(pickle.dumps(begin(pickle.load(sys.stdin.buffer))))
    sys.stdout.flush()
    os._exit(0)  # the window is waiting, and there is nothing to tidy


if __name__ == "__main__":
    main()
