"""Why none of the options denies a sentence, or says it again."""

from contextlib import suppress

from tutor.explain.accounts.account import Desk
from tutor.explain.exercise import Worded
from tutor.explain.methods.denials import Denials
from tutor.logic.idioms import negated
from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Stage
from tutor.wording.plan import Unwordable


def what_is_lacking(desk: Desk, statement: Worded) -> tuple[str, list[Stage]]:
    """What a right option would have said, and how that is found."""
    voice, denied = desk.voice, desk.voice.clause(negated(statement.formula))
    if desk.exercise.task != "negation":
        return voice("none.same", text=denied), []
    denials, bare = Denials(voice, statement, None, to_negate=True), voice.quoted(voice.sentence(denied))
    reasoned = next(denials.reasons(voice("none.unsaid")))
    reason = fitting_reason(
        [reasoned * (voice("none.unsaid") in reasoned), voice("none.negation", text=bare)], voice.plain
    )
    with suppress(Unwordable):
        return reason, denials.stages()
    return reason, []


def what_the_denials_leave(desk: Desk, premise: Worded) -> tuple[str, list[Stage]]:
    """For a lone premise under a pile of denials, which none of the options undoes."""
    voice = desk.voice
    denials = Denials(voice, premise, None, to_negate=False)
    reason = fitting_reason(denials.reasons(voice("none.unfollowed")), voice.plain)
    with suppress(Unwordable):
        return reason, denials.stages()
    return reason, []
