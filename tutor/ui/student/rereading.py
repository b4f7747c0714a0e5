"""Shows past questions as they were, with what was answered."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.store.records import Replay
from tutor.ui.question.review import ReviewPage, ReviewState
from tutor.ui.student.session import Session


def reread(
    session: Session,
    load: Callable[[], Sequence[Replay]],
    position: int,
    back: Callable[[], None],
    label: str,
) -> None:
    """`label` is the key of the button that leads back."""

    def show(state: ReviewState) -> None:
        page = partial(ReviewPage, state=state, back=back, turned=partial(show, state), back_label=label)
        session.window.turn_page(page)

    session.tasks.when_free(lambda: ReviewState(load(), position), show)
