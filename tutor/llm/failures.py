"""How a call to a model can fail."""

from threading import Event

from tutor.base.errors import TutorError


class ModelFailure(TutorError):
    """This request gave nothing usable. The next one may."""


class ServiceUnusable(ModelFailure):
    """No request will work until someone mends the address, the key or the server."""


class Cancelled(Exception):
    """The caller asked to stop."""


def cancel_if(stop: Event) -> None:
    if stop.is_set():
        raise Cancelled
