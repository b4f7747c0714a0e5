"""The exam phrasings that a template or a family may ask for."""

from typing import Literal

from tutor.wording.plan import RuleStyle

Phrasing = Literal[
    "plain", "if", "whenever", "only", "unless", "no-exception", "necessary", "sufficient", "inverse", "says"
]

# The last of each names the condition first, which is clear only where the condition is one clause.
RULE_STYLES: dict[Phrasing, tuple[RuleStyle, ...]] = {
    "necessary": ("necessary", "must", "necessary-condition"),
    "sufficient": ("sufficient", "enough", "sufficient-condition"),
}
