"""How a question or a quiz went, in the words that both front ends use."""

from tutor.app.student.quiz import Summary
from tutor.base.messages import Messages
from tutor.explain.mistake_names import mistake_name
from tutor.store.records import Outcome, Tally


def outcome_text(outcome: Outcome, messages: Messages) -> str:
    if outcome.first_try:
        return messages("practice.first_try")
    if outcome.solved and not outcome.failed_attempts:
        return messages("practice.solved_with_hints", count=outcome.hints)
    if outcome.solved:
        return messages("practice.solved_after", count=outcome.failed_attempts)
    if outcome.revealed:
        return messages("practice.revealed")
    if outcome.skipped and outcome.failed_attempts:
        return messages("practice.skipped_after", count=outcome.failed_attempts)
    return messages("practice.skipped" if outcome.skipped else "practice.unfinished")


def mistakes_text(summary: Summary, messages: Messages) -> str:
    """Empty if no first attempt had a named mistake."""
    listed = "; ".join(
        messages("practice.mistake_count", name=mistake_name(mistake, messages), count=count)
        for mistake, count in summary.mistakes
    )
    return listed and messages("practice.mistakes", listed=listed)


def score_text(tally: Tally, messages: Messages) -> str:
    score = messages("practice.score", right=tally.first_try, total=tally.questions)
    if not tally.three_option_questions:
        return score
    fewer = messages(
        "practice.score_of_three", right=tally.three_option_first_try, total=tally.three_option_questions
    )
    return f"{score} {fewer}"


def marked(figure: str, tally: Tally, messages: Messages) -> str:
    """A short figure, with a note if it counts questions that had three options."""
    count = tally.three_option_questions
    return messages("practice.with_three", figure=figure, count=count) if count else figure
