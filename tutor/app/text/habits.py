"""A habit, in the words that both front ends use."""

from tutor.app.text.topics import topic_text
from tutor.base.messages import Messages
from tutor.course.habits import Habit
from tutor.explain.mistake_names import mistake_name


def habit_text(habit: Habit, say: Messages) -> tuple[str, str]:
    """Its name, and how it stands."""
    topic, right = topic_text(habit.topic, say), len(habit.right_since)
    name = mistake_name(habit.mistake, say) if habit.mistake else say("course.habit.other", topic=topic)
    if habit.overcome:
        return name, say("course.habit.overcome", count=right, days=habit.days_right)
    parts = [
        *([topic] if habit.mistake else []),
        say("course.habit.times", count=len(habit.misses)),
        *([say("course.habit.since", count=right)] if right else []),
    ]
    return name, " · ".join(parts)
