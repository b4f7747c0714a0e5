"""Finds a generated question that practises its lesson's idea, whatever the generator draws from a seed."""

import re
from functools import cache
from random import Random

from tutor.course.lessons.script import Generated, Needs
from tutor.model.question import LETTERS, Question
from tutor.model.selection import Presentation
from tutor.questions.library import load_library
from tutor.questions.source import Maker

SEEDS_TRIED = 600
_JUDGED_IN = "it"  # always the same language, so that a change of language keeps the question


def generated(lesson_id: str, step: Generated, lang: str, presentation: Presentation) -> Question:
    """If no seed fits, a question of the right form is still better than no lesson."""
    seed = fitting_seed(lesson_id, step, presentation.options)
    return _drawn(lesson_id, step, step.seed if seed is None else seed, lang, presentation)


@cache
def fitting_seed(lesson_id: str, step: Generated, options: int) -> int | None:
    for seed in range(step.seed, step.seed + SEEDS_TRIED):
        question = _drawn(lesson_id, step, seed, _JUDGED_IN, Presentation(options))
        if meets(question, step.needs) and (step.kind == "question" or _leaves_the_choice(question)):
            return seed
    return None


def meets(question: Question, needs: Needs) -> bool:
    given = "; ".join(filter(None, (*question.premises, question.statement)))
    told = "\n".join((question.text, *(one.text for one in question.options), question.solution_text))
    return bool(
        needs.ask in ("", question.ask)
        and (not needs.mistakes or any(one.mistake in needs.mistakes for one in question.options))
        and re.search(needs.given, given)
        and re.search(needs.answer, question.options[question.key].formula or "")
        and re.search(needs.says, told, re.IGNORECASE)
        and not (needs.avoids and re.search(needs.avoids, f"{told}\n{given}", re.IGNORECASE))
    )


def _leaves_the_choice(question: Question) -> bool:
    """It has a stage to give before the last, and none of those names the right option."""
    given = question.solution[:-1]
    return bool(given) and not any(re.search(rf"\b{LETTERS[question.key]}\b", one.text) for one in given)


def _drawn(lesson_id: str, step: Generated, seed: int, lang: str, presentation: Presentation) -> Question:
    library = load_library()
    source = next(one for one in library.sources if one.id == step.form)
    key_at = Random(f"{lesson_id} {step.kind} {seed}").randrange(presentation.options)
    return Maker(library.lexicon, lang, presentation).make(source, step.level, key_at, Random(seed))
