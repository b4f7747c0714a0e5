"""An option that denies a sentence, or says it again."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from tutor.explain.accounts.account import Account, Desk
from tutor.explain.exercise import Worded
from tutor.explain.methods import arrows
from tutor.explain.methods.denials import Denials
from tutor.explain.misreadings import as_rule, contraposed
from tutor.logic.idioms import affirmed, negated, peel
from tutor.logic.shape import unordered
from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Pictures, Stage
from tutor.wording.plan import Unwordable


def matching(desk: Desk, claim: Worded, sentence: Worded) -> Account:
    """`sentence` is the statement, or a lone premise under a stack of denials."""
    voice, to_negate = desk.voice, desk.exercise.task == "negation"
    if not (to_negate or peel(sentence.formula)[0]):
        return _reworded(desk, claim, sentence)
    denials = Denials(voice, sentence, claim, to_negate)
    verdict = "negates" if to_negate else "certain" if sentence.label else "same"
    reason = fitting_reason(denials.reasons(voice(f"ending.{verdict}", label=claim.label)), voice.plain)
    stages, picture = [Stage(reason)], None
    with suppress(Unwordable):
        stages, picture = denials.stages(), Pictures((denials.picture(),), denials.described())
    sources = [sentence] if sentence.label else []
    brief = voice.citing("brief.reworded", sources)
    return Account(reason, picture, lambda: iter([stages, [Stage(reason)]]), brief, sources)


def _reworded(desk: Desk, claim: Worded, statement: Worded) -> Account:
    voice, ruled_out = desk.voice, desk.voice.clause(negated(statement.formula))
    by_a_case = (voice(f"same.{name}", text=ruled_out, label=claim.label) for name in ("why", "briefly"))
    reason = fitting_reason(chain(_as_one_rule(desk, claim, statement), by_a_case), voice.plain)
    pair, turned = list[arrows.Arrow](), list[arrows.Arrow]()
    with suppress(Unwordable):
        pair = arrows.arrows_of(voice, [statement, claim])
        turned = arrows.arrows_of(voice, [claim], turned=True) if len({one.text for one in pair}) > 1 else []

    def solutions() -> Iterator[list[Stage]]:
        if len(pair) == 2 and pair[0].text == (turned or pair)[-1].text:
            closing = Stage(voice("same.arrows", label=claim.label))
            yield [*arrows.rewriting(voice, pair), *arrows.turning(voice, pair, turned), closing]
        yield [Stage(voice("same.method")), Stage(reason)]

    described = tuple(arrows.line(voice, one) for one in pair)
    return Account(reason, Pictures((arrows.drawn(voice, pair),), described) if pair else None, solutions)


def _as_one_rule(desk: Desk, claim: Worded, statement: Worded) -> Iterator[str]:
    """Where both are one rule: what the sentence's words mean, then how the option says it."""
    voice, rule, other = desk.voice, affirmed(statement.formula), affirmed(claim.formula)
    is_turned = unordered(other) == unordered(contraposed(rule))
    if not as_rule(rule) or not (is_turned or unordered(other) == unordered(rule)):
        return
    said = voice.quoted(voice.sentence(voice.rule(rule)))
    how = "turned" if is_turned else claim.phrasing
    closing = voice(f"same.option.{how}", label=claim.label)
    yield f"{voice(f'same.sentence.{statement.phrasing}', text=said)} {closing}"
    yield f"{voice('same.sentence.plain', text=said)} {closing}"
