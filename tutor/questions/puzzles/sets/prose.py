"""The givens of a puzzle about sets as the exam tells them, in one paragraph."""

from collections.abc import Sequence

from tutor.model.question import Line
from tutor.questions.puzzles.sets.quantities import AB, ALL, FEWER, SETS, SEVERAL, TOTAL, Statement
from tutor.questions.puzzles.sets.scene import Scene

_OWN_SHARE = 0.8  # of the questions that open in their setting’s own way


def prose_of(scene: Scene, said: Sequence[Statement]) -> tuple[Line, ...]:
    """Each piece has the label of the given that it words."""
    say, book = scene.say, scene.book
    is_own = say.spec.rng.random() < _OWN_SHARE
    if say.spec.plain:
        return ()
    labelled = [(str(at), given) for at, given in enumerate(said, 1)]
    groups = [one for one in labelled if one[1].quantity.kind in ("in", "only")]
    parts = [one for one in labelled if one[1].base in SETS]
    if groups[0][1].base:  # shares of an unknown or stated total come first, and numbers of people after
        groups = [one for one in groups if one[1].base]
    others = [one for one in labelled if one not in (*groups, *parts) and one[1].quantity != TOTAL]
    say = say.knowing(where=book("where"))
    pieces = [Line("", book("opening_share") if is_own else say("prose.among"))]
    if said[0].quantity == TOTAL:
        amount = said[0].amount
        pieces = [Line("1", book("opening", amount=amount) if is_own else say("prose.of_all", amount=amount))]
    pieces += _listed(scene, groups)
    for label, given in parts:
        pieces.append(
            Line(
                label,
                say("prose.part", share=scene.share(given.amount), also=book("also", a=scene.phrases[1])),
            )
        )
    if others:
        pieces += [
            Line("", say("prose.overall") if parts else book("link") if is_own else say("prose.also")),
            *_listed(scene, others, names_them=True),
        ]
    kinds = {given.quantity for given in said}
    if scene.survey.sets == 3 and AB in kinds and ALL not in kinds:
        pieces.append(Line("", book("pairs_note")))
    return tuple(pieces)


def _listed(scene: Scene, givens: Sequence[tuple[str, Statement]], names_them: bool = False) -> list[Line]:
    """One sentence. Each given is a whole clause, so that its label can stand before it."""
    say, clauses = scene.say, []
    for _, given in givens:
        if given.quantity == FEWER:
            clauses.append(scene.book("everybody", does=scene.does(SEVERAL, singular=True)))
            continue
        is_a_share = bool(given.base) or scene.survey.percent
        amount = scene.share(given.amount) if is_a_share else str(given.amount)
        if names_them and not is_a_share:
            amount, names_them = f"{amount} {scene.book('members')}", False
        clauses.append(f"{amount} {scene.does(given.quantity, singular=is_a_share)}")
    stops = [*"," * len(clauses), "", "."][-len(clauses) :]
    pieces = [
        Line(label, clause + stop) for (label, _), clause, stop in zip(givens, clauses, stops, strict=True)
    ]
    if pieces[1:]:
        joined = say.spec.grammar.polished(f"{say.shared('and')} {clauses[-1]}")
        pieces.insert(-1, Line("", joined.split()[0]))
    return pieces
