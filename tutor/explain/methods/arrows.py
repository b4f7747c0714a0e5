"""The method for rules: rewrite each as an arrow, turn it round where needed, follow the chain."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from tutor.explain.exercise import Worded
from tutor.explain.methods.arguing import SOMEONE, Argument
from tutor.explain.methods.voice import Voice
from tutor.explain.misreadings import as_rule, contraposed
from tutor.logic.formula import And, ForAll, Iff, Implies, Or, Xor, rename, subformulas
from tutor.logic.idioms import affirmed, contrapositive
from tutor.model.feedback import Stage
from tutor.model.value_pictures import Arrows, Term
from tutor.wording.plan import Unwordable


@dataclass(frozen=True)
class Arrow:
    source: Worded
    tail: str
    head: str
    sign: str = "→"
    is_turned: bool = False

    @property
    def text(self) -> str:
        return f"{self.tail} {self.sign} {self.head}"


def arrow_of(voice: Voice, sentence: Worded, *, turned: bool = False) -> Arrow | None:
    formula = affirmed(sentence.formula)
    formula = contraposed(formula) if turned and as_rule(formula) else formula
    rule = rename(formula.body, {formula.variable: SOMEONE}) if isinstance(formula, ForAll) else formula
    if sentence.speech or not isinstance(rule, Implies | Iff):
        return None
    if isinstance(rule, Iff):
        return Arrow(sentence, voice.clause(rule.left), voice.clause(rule.right, rule.left), "↔")
    tail, head = affirmed(rule.condition), affirmed(rule.consequence)
    return Arrow(sentence, voice.clause(tail), voice.clause(head, tail), is_turned=turned)


def arrows_of(voice: Voice, sentences: Sequence[Worded], *, turned: bool = False) -> list[Arrow]:
    return [arrow for one in sentences if (arrow := arrow_of(voice, one, turned=turned))]


def ends_of(voice: Voice, sentences: Sequence[Worded]) -> dict[str, str]:
    """Where the rules start and end, in quotation marks, if they make a single chain."""
    links = {}
    for formula in (affirmed(one.formula) for one in sentences):
        rule = rename(formula.body, {formula.variable: SOMEONE}) if isinstance(formula, ForAll) else formula
        if isinstance(rule, Implies):
            links[affirmed(rule.condition)] = affirmed(rule.consequence)
    start = end = next((one for one in links if one not in links.values()), None)
    for _ in sentences:
        end = links.pop(end, None) if end else None
    if start and end:
        quoted = voice.speller.grammar.quotation
        with suppress(Unwordable):
            return {"start": quoted(voice.clause(start)), "end": quoted(voice.clause(end))}
    return {}


def drawn(voice: Voice, arrows: Sequence[Arrow]) -> Arrows:
    def label(arrow: Arrow) -> str:
        name = "turned" if arrow.is_turned else "both_ways" if arrow.sign != "→" else "plain"
        return voice(f"arrow.{name if arrow.source.label else 'original'}", number=arrow.source.label)

    return Arrows(
        voice("arrow.title.rules"), tuple((Term(one.tail), Term(one.head, label(one))) for one in arrows)
    )


def rewriting(voice: Voice, arrows: Sequence[Arrow], *, tips: bool = True) -> list[Stage]:
    if not arrows:
        return []
    hidden = dict.fromkeys(one.source.phrasing for one in arrows if one.source.phrasing != "plain")
    paired = ("necessary", "sufficient") if {"necessary", "sufficient"} <= hidden.keys() else ()
    advice = [voice("arrows.tip.both")] if paired and tips else []
    advice += [_tip(voice, phrasing, arrows) for phrasing in hidden if tips and phrasing not in paired]
    advice = advice if tips else on_unless(voice, arrows)
    text = " ".join(
        [voice("arrows.rewrite", count=len(arrows)), *advice, *(line(voice, one) for one in arrows)]
    )
    return [Stage(text, drawn(voice, arrows))]


def on_unless(voice: Voice, arrows: Sequence[Arrow]) -> list[str]:
    """The one tip that is never left out, since reading that word is the whole difficulty."""
    return [voice("arrows.tip.unless_briefly")] * any(one.source.phrasing == "unless" for one in arrows)


def _tip(voice: Voice, phrasing: str, arrows: Sequence[Arrow]) -> str:
    """It says which sentences it is for, or two tips would read as rival rules for one arrow."""
    tip, own = (
        voice(f"arrows.tip.{phrasing}"),
        [one.source for one in arrows if one.source.phrasing == phrasing],
    )
    if phrasing == "unless" or len(own) == len(arrows):
        return tip
    return voice.citing(
        "arrows.tip.of" if own[0].label else "arrows.tip.of_original", own, text=tip[0].lower() + tip[1:]
    )


def alternatives(voice: Voice, argument: Argument) -> list[Stage]:
    """An "or" is no arrow, though it is followed like one."""
    kinds = ((one, type(affirmed(one.formula))) for one in argument.sources)
    return [
        Stage(voice("arrows.or" if kind is Or else "arrows.xor", number=one.label))
        for one, kind in kinds
        if kind in (Or, Xor)
    ]


def turning(
    voice: Voice, arrows: Sequence[Arrow], turned: Sequence[Arrow], *, spelt: bool = True
) -> list[Stage]:
    if not turned:
        return []
    opening = voice.citing("arrows.turn", [one.source for one in turned])
    if any(contraposed(rule := affirmed(one.source.formula)) != contrapositive(rule) for one in turned):
        opening = f"{opening} {voice('arrows.same_group')}"
    elif any(isinstance(part, And | Or) for one in turned for part in subformulas(one.source.formula)):
        opening = f"{opening} {voice('arrows.swapping')}"
    now = [next((one for one in turned if one.source == arrow.source), arrow) for arrow in arrows]
    return [Stage(" ".join([opening, *(line(voice, one) for one in turned if spelt)]), drawn(voice, now))]


def line(voice: Voice, arrow: Arrow) -> str:
    name = "line_turned" if arrow.is_turned else "line" if arrow.source.label else "line_original"
    return voice(f"arrows.{name}", number=arrow.source.label, text=arrow.text)
