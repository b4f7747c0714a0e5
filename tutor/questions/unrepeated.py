"""Goes round a teacher's sources, passing over those that have nothing new to give."""

from collections.abc import Callable, Iterable, Iterator

from tutor.model.question import Question
from tutor.questions.fixed.form import is_one_question
from tutor.questions.source import MAX_TRIES, Source


class Unrepeated:
    def __init__(self, sources: Iterable[Source], turns: Iterator[Source]) -> None:
        self._unspent, self._turns = {one.id for one in sources}, turns
        self._given: set[str] = set()

    def next(self, make: Callable[[Source], Question]) -> Question | None:
        """None once every source is spent."""
        while self._unspent:
            source = next(one for one in self._turns if one.id in self._unspent)
            tried = (make(source) for _ in range(MAX_TRIES))
            found = next((one for one in tried if one.id not in self._given), None)
            if found is None or is_one_question(source):
                self._unspent.remove(source.id)
            if found:
                self._given.add(found.id)
                return found
        return None
