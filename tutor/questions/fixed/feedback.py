"""The author's feedback on an option, followed by what clingo found."""

import re
from collections.abc import Mapping

from tutor.base.messages import Messages
from tutor.model.feedback import Block, Conclusion, Feedback, Pictures, Remark
from tutor.model.picture import Fact, FactCards
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.fixed.placeholders import filled


def feedback_on(entry: FixedEntry, letter: str, drawn: Mapping[str, str], say: Messages) -> Feedback:
    own = filled(entry.feedback.get(letter, ""), drawn).strip()
    headline = own or say("fixed.right" if letter == entry.exact else "fixed.wrong")
    headline, *more = headline.splitlines() if entry.literal else [headline]
    if letter == entry.exact and not own:
        more = entry.solution.splitlines()
    return Feedback.of(headline, *map(Remark, more), *_findings(entry, letter, drawn, say))


def _findings(entry: FixedEntry, letter: str, drawn: Mapping[str, str], say: Messages) -> list[Block]:
    if entry.findings is None or not entry.is_verified:
        return []
    scenario = entry.findings.counterexamples.get(letter)
    if scenario is None:
        return [Remark(say("fixed.always_dual" if entry.findings.dual else "fixed.always"))]
    facts = tuple(
        Fact(_worded(atom, drawn), holds, say("fixed.true" if holds else "fixed.false"))
        for atom, holds in scenario.atoms
    )
    if not facts:
        return [Remark(say("fixed.not_always"))]
    return [
        Remark(say("fixed.scenario")),
        Pictures((FactCards(facts),), tuple(f"{fact.text}: {fact.verdict}." for fact in facts)),
        Conclusion(say("fixed.partial") if scenario.partial else ""),
    ]


def _worded(atom: str, drawn: Mapping[str, str]) -> str:
    """`is_late(name1,bus)` reads `is late(Ada, bus)`. A quoted string loses its quotes."""

    def word(found: re.Match[str]) -> str:
        token = found[0]
        if token.startswith('"'):
            text = re.sub(r"\\(.)", lambda escape: " " if escape[1] == "n" else escape[1], token[1:-1])
            return re.sub(r"\w+", lambda name: drawn.get(name[0], name[0]), text)
        return ", " if token == "," else drawn.get(token, token.replace("_", " "))

    return re.sub(r'"(?:[^"\\]|\\.)*"|\w+|,', word, atom)
