"""One participant's questions, holding only what their group may see."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tutor.app.experiment.groups import Group
from tutor.app.experiment.plan import Plan
from tutor.app.student.quiz import QuestionsFrom
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.model.feedback import Feedback
from tutor.model.question import LETTERS, Question
from tutor.model.selection import Presentation, Selection
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream


def check_templates(plan: Plan) -> None:
    """The plan may come from another release."""
    here = {(story.id, story.topic, level) for story in load_library().templates for level in story.levels}
    for item in plan.items:
        if (item.template, item.topic, item.level) not in here:
            raise TutorError("experiment.unknown_template", name=item.template)


def questions_for(plan: Plan, group: Group, random: Random) -> QuestionsFrom:
    drawn = [(item, random.getrandbits(48)) for item in random.sample(plan.items, len(plan.items))]

    def questions_from(position: int, lang: str, presentation: Presentation) -> Iterator[Question]:
        five_options = Presentation(plain=presentation.plain)
        for item, seed in drawn[position:]:
            one = Selection(item.topic, item.template, item.level, 1, seed, five_options)
            question = replace(next(question_stream(load_library(), one, lang)), hints=())
            yield question if group == "extended" else _with_verdicts_only(question)

    return questions_from


def _with_verdicts_only(question: Question) -> Question:
    """No front end can show what the question does not hold."""
    say, options = Messages(question.lang), []
    for letter, option in zip(LETTERS, question.options, strict=True):
        verdict = say("experiment.right" if option.correct else "experiment.wrong", letter=letter)
        options.append(replace(option, feedback=Feedback(verdict), ruled_out=""))
    return replace(question, options=tuple(options), exercise="", solution=(), countables=())
