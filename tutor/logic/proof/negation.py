"""Moves a "not" inward, one step at a time."""

from collections.abc import Iterator

from tutor.logic.proof.claims import Claim, joined

Move = tuple[str, Claim]  # the rule, and what it gives


def opened(claim: Claim) -> Move | None:
    """The step for a "not" that stands in front of the whole claim."""
    if claim.sign != "¬":
        return None
    body = claim.parts[0]
    match body.sign:
        case "¬":
            return "double-negation", body.parts[0]
        case "∧" | "∨":
            return "de-morgan", joined("∨" if body.sign == "∧" else "∧", *[p.opposite for p in body.parts])
        case "→":
            return "negated-conditional", _exception_to(body)
        case "↔":
            return "negated-biconditional", joined("⊕", *body.parts)
        case "⊕":
            return "negated-exclusive-or", joined("↔", *body.parts)
        case "∀":
            inner = body.parts[0]
            said = _exception_to(inner) if inner.sign == "→" else inner.opposite
            return "quantifier-negation", joined("∃", said, label=body.label)
        case "∃":
            inner = body.parts[0]
            said = inner.opposite
            if inner.sign == "∧":
                said = joined("→", inner.parts[0], joined("∧", *inner.parts[1:]).opposite)
            return "quantifier-negation", joined("∀", said, label=body.label)
    return None


def _exception_to(conditional: Claim) -> Claim:
    return joined("∧", conditional.parts[0], conditional.parts[1].opposite)


def moves(claim: Claim) -> Iterator[Move]:
    """Outermost first, then from the left, until only atoms are negated."""
    while move := _first_move(claim):
        yield move
        claim = move[1]


def _first_move(claim: Claim) -> Move | None:
    if move := opened(claim):
        return move
    for position, part in enumerate(claim.parts):
        if part.parts and (move := _first_move(part)):
            parts = (*claim.parts[:position], move[1], *claim.parts[position + 1 :])
            return move[0], joined(claim.sign, *parts, label=claim.label)
    return None


def settled(claim: Claim) -> Claim:
    """Where the moves end."""
    while move := opened(claim):
        claim = move[1]
    parts = tuple([settled(part) if part.parts else part for part in claim.parts])
    return claim if parts == claim.parts else joined(claim.sign, *parts, label=claim.label)
