"""The exam phrasings that a template or a family may ask for."""

from typing import Literal

from tutor.wording.plan import Conditional, Plan, Quantified, Rule, RuleStyle

Phrasing = Literal[
    "plain", "if", "whenever", "only", "unless", "no-exception", "necessary", "sufficient", "inverse", "says"
]

# The last of each names the condition first, which is clear only where the condition is one clause.
RULE_STYLES: dict[Phrasing, tuple[RuleStyle, ...]] = {
    "necessary": ("necessary", "must", "necessary-condition"),
    "sufficient": ("sufficient", "enough", "sufficient-condition"),
}


def phrasing_of(plan: Plan) -> Phrasing:
    """Which of the wordings that hide a rule's direction the plan uses, if any."""
    style = plan.style if isinstance(plan, Conditional | Rule | Quantified) else ""
    named = (phrasing for phrasing, styles in RULE_STYLES.items() if style in styles)
    return "only" if style.startswith("only") else "unless" if style == "unless" else next(named, "plain")
