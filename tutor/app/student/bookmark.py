"""All that is needed, beside the log, to take a quiz up again."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from tutor.model.jottings import Jottings
from tutor.model.selection import Pick, Presentation, Selection, Wish
from tutor.store.records import Mode

Purpose = Literal["", "placement", "review"]


@dataclass(frozen=True)
class Bookmark:
    quiz_id: str
    mode: Mode
    selection: Selection  # its count is the length of the quiz
    showings: tuple[str, ...] = ()  # the ids of those so far
    digests: tuple[str, ...] = ()  # of the questions to redo
    assignment: str | None = None
    carried: str = ""  # that assignment's own templates
    jottings: Jottings = field(default_factory=Jottings)  # on the latest question
    wishes: tuple[Wish, ...] = ()  # for the fresh questions that follow those of `digests`
    purpose: Purpose = ""

    @classmethod
    def read(cls, body: dict[str, Any]) -> "Bookmark":
        chosen = body["selection"]
        selection = Selection(
            **{
                **chosen,
                "presentation": Presentation(**chosen["presentation"]),
                "topics": tuple(chosen["topics"]),
                "levels": tuple(chosen.get("levels", ())),
                "templates": tuple(chosen["templates"]),
                "distinct": chosen.get("distinct", False),
                "picks": tuple(Pick(**one) for one in chosen.get("picks", ())),
            }
        )
        return cls(
            body["quiz_id"],
            body["mode"],
            selection,
            tuple(body["showings"]),
            tuple(body["digests"]),
            body["assignment"],
            body["carried"],
            Jottings.read(body.get("jottings", {})),
            tuple(Wish(**one) for one in body.get("wishes", ())),
            body.get("purpose", ""),
        )

    @property
    def body(self) -> dict[str, Any]:
        return asdict(self)
