"""How a question went, in the words that both front ends use."""

from tutor.messages import Messages
from tutor.store.records import Outcome


def outcome_text(outcome: Outcome, messages: Messages) -> str:
    if outcome.first_try:
        return messages("practice.first_try")
    if outcome.solved and not outcome.failed_attempts:
        return messages("practice.solved_with_hints", count=outcome.hints)
    if outcome.solved:
        return messages("practice.solved_after", count=outcome.failed_attempts)
    return messages("practice.skipped" if outcome.skipped else "practice.unfinished")
