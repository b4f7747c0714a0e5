"""What a teacher reads before a class is made."""

from collections.abc import Sequence

from tutor.app.classes.founding import Survey
from tutor.app.classes.places import addresses_of
from tutor.base.messages import Message
from tutor.rosters.model import Entry


def survey_lines(survey: Survey) -> list[Message]:
    damaged, spared = sorted(survey.gathered.damaged), survey.gathered.spared()
    lines = {
        Message("classes.survey.place", place=", ".join(addresses_of(survey.link))): True,
        Message("classes.survey.takes", students=survey.students, attempts=survey.attempts): survey.students,
        Message("classes.survey.upgrades"): survey.upgrades,
        Message("classes.survey.local"): survey.gathered.local_ids,
        Message("classes.survey.spared", names=", ".join(spared)): spared,
        Message("classes.survey.private", count=survey.left_private): survey.left_private,
        Message("classes.survey.damaged", count=len(damaged), first=damaged and damaged[0]): damaged,
    }
    return [line for line, applies in lines.items() if applies]


def list_lines(survey: Survey, listed: Sequence[Entry]) -> list[Message]:
    """Of the list that was given on the way. None is needed where the students are there already."""
    if not listed:
        return [] if survey.students else [Message("classes.survey.no_list")]
    names = sorted({one.class_name for one in listed if one.class_name}, key=str.casefold)
    key = "classes.survey.list_and_classes" if names else "classes.survey.list"
    return [Message(key, students=len(listed), names=", ".join(names))]
