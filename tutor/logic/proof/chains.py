"""Proves "if A then C", or "all A are C", by linking conditionals."""

from collections.abc import Iterator

from tutor.logic.proof.claims import Claim, joined
from tutor.logic.proof.derivation import Derivation, Ledger, cheapest
from tutor.logic.proof.facts import Facts
from tutor.logic.proof.negation import settled

_SOMEONE = "#someone"


def chained(facts: Facts, goal: Claim) -> Derivation | None:
    if _body(goal).sign != "→":
        return None
    ledger, links = facts.ledger, list(_links(facts, general=goal.sign == "∀"))
    start, end = (_side(goal, position) for position in (0, 1))
    forward = _path(ledger, links, start, end)
    backward = _path(ledger, links, end.opposite, start.opposite)
    wanted = settled(goal).key
    return cheapest(
        ledger.reworded(found, goal)
        for found in (forward, backward and _transposed(ledger, backward))
        if found and settled(found.claim).key == wanted
    )


def _body(claim: Claim) -> Claim:
    return claim.parts[0] if claim.sign == "∀" else claim


def _side(claim: Claim, position: int) -> Claim:
    return (claim.instance(_SOMEONE) if claim.sign == "∀" else claim).parts[position]


def _conditional(like: Claim, condition: Claim, consequence: Claim) -> Claim:
    body = joined("→", condition, consequence)
    return joined("∀", body, label=like.label) if like.sign == "∀" else body


def _transposed(ledger: Ledger, link: Derivation) -> Derivation:
    condition, consequence = _body(link.claim).parts
    return ledger.derive(
        _conditional(link.claim, consequence.opposite, condition.opposite), "transposition", link
    )


def _links(facts: Facts, general: bool) -> Iterator[Derivation]:
    for fact in facts.known.values():
        body = _body(fact.claim)
        if (fact.claim.sign == "∀") != general or body.sign not in "→↔":
            continue
        links = [fact]
        if body.sign == "↔":
            ways = [_conditional(fact.claim, *sides) for sides in (body.parts, body.parts[::-1])]
            links = [facts.ledger.derive(way, "biconditional-elimination", fact) for way in ways]
        for link in links:
            yield link
            yield _transposed(facts.ledger, link)


def _path(ledger: Ledger, links: list[Derivation], start: Claim, end: Claim) -> Derivation | None:
    start_key, end_key = settled(start).key, settled(end).key
    frontier = [link for link in links if settled(_side(link.claim, 0)).key == start_key]
    reached: set[str] = set()
    while best := cheapest(frontier):
        frontier.remove(best)
        middle = _side(best.claim, 1)
        if settled(middle).key == end_key:
            return best
        if middle.key not in reached:
            reached.add(middle.key)
            ledger.spend(len(links) // 2)
            for link in links:
                if _side(link.claim, 0).key == middle.key and best.claim.label not in link.claim.names:
                    last = _body(link.claim).parts[1].renamed({link.claim.label: best.claim.label})
                    whole = _conditional(best.claim, _body(best.claim).parts[0], last)
                    frontier.append(ledger.derive(whole, "hypothetical-syllogism", best, link))
    return None
