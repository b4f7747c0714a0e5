"""The fields in which a teacher mends a student's name and class."""

from tutor.model.names import given_name, with_surname_last
from tutor.ui.widgets.fields import Draft, Field


class NameFields:
    fields = (
        Field("given", "teacher.given_name"),
        Field("surname", "teacher.surname"),
        Field("class", "teacher.class"),
    )

    def __init__(self, name: str, surname: str, class_name: str | None) -> None:
        self._undivided = None if surname else name
        self.draft = Draft(
            {"given": given_name(name, surname), "surname": surname, "class": class_name or ""}
        )

    def typed(self) -> tuple[str, str, str]:
        """The whole name, the surname and the class. An undivided name needs only its surname typed."""
        given, surname = self.draft["given"], self.draft["surname"]
        turned = with_surname_last(given, surname) if given == self._undivided else None
        return *(turned or (f"{given} {surname}", surname)), self.draft["class"]
