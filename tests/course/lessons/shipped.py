"""The lessons that ship, prepared once."""

from functools import cache

from tutor.course.lessons.catalogue import heading_of, headings
from tutor.course.lessons.lesson import prepared
from tutor.course.lessons.tasks.task import Task

IDS = [one.id for one in headings()]


@cache
def lesson(lesson_id, lang="it"):
    return prepared(heading_of(lesson_id), lang)


def written_steps(lesson_id, lang="it", kind=Task):
    return [one for one in lesson(lesson_id, lang).steps if isinstance(one, kind)]
