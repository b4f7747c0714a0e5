"""Work done on the worker thread so that the interface thread is not held by it later."""

import gc
from collections.abc import Iterable
from functools import cache

from tutor.model.picture import Picture, SetDiagram
from tutor.model.question import Question


def prepare_question(question: Question) -> None:
    """For a page that may show any of its feedback at once."""
    load_painters()
    _after_loading(question.topic)
    prepare_pictures(picture for option in question.options for picture in option.feedback.pictures)


def prepare_pictures(pictures: Iterable[Picture]) -> None:
    """The search for an arrangement of sets is cached, and needs no Qt."""
    from tutor.pictures.euler import plans_for

    for picture in pictures:
        if isinstance(picture, SetDiagram):
            plans_for(picture)


@cache
def load_painters() -> None:
    import tutor.pictures.layout  # noqa: F401
    from tutor.pictures.euler_plan import plans

    plans(3, frozenset(range(8)))  # the first search with three sets builds a table for all the others


@cache
def _after_loading(topic: str) -> None:
    """Once for each, since each brings code of its own."""
    shorten_collections()


def shorten_collections() -> None:
    """Collecting garbage stops every thread. From now on it skips the libraries, and takes small steps."""
    gc.freeze()
    gc.set_threshold(2000)
