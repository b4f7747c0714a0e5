"""The closing questions."""

from dataclasses import asdict, dataclass

from tutor.base.errors import TutorError

SCALES = ("difficulty", "usefulness")
RATINGS = (1, 2, 3, 4, 5)
MAX_COMMENT_LENGTH = 500
_FORMAT = 1


@dataclass(frozen=True)
class Opinion:
    difficulty: int
    usefulness: int
    comment: str = ""

    @classmethod
    def given(cls, difficulty: object, usefulness: object, comment: str) -> "Opinion":
        """The comment becomes one line, with nothing that a terminal would obey."""
        visible = "".join(sign for sign in " ".join(comment.split()) if sign.isprintable())
        return cls(_rating(difficulty), _rating(usefulness), visible[:MAX_COMMENT_LENGTH].strip())

    @property
    def as_fact(self) -> dict[str, object]:
        return {"format": _FORMAT, **asdict(self)}


def opinion_in(fact: object) -> Opinion | None:
    if not (isinstance(fact, dict) and fact.get("format") == _FORMAT):
        return None
    comment = fact.get("comment")
    try:
        return Opinion.given(
            fact.get("difficulty"), fact.get("usefulness"), comment if isinstance(comment, str) else ""
        )
    except TutorError:
        return None


def _rating(value: object) -> int:
    if type(value) is not int or value not in RATINGS:
        raise TutorError("experiment.rate_both")
    return value
