"""What a compound fact gives, together with what else is known."""

from collections.abc import Iterator

from tutor.logic.proof.claims import joined
from tutor.logic.proof.derivation import Derivation
from tutor.logic.proof.facts import Facts


def consequences(fact: Derivation, facts: Facts) -> Iterator[Derivation]:
    claim, derive = fact.claim, facts.ledger.derive
    match claim.sign:
        case "→":
            condition, consequence = claim.parts
            if consequence.key not in facts.known and (found := facts.affirm(condition)):
                yield derive(consequence, "modus-ponens", fact, found)
            if condition.opposite.key not in facts.known and (found := facts.deny(consequence)):
                yield derive(condition.opposite, "modus-tollens", fact, found)
        case "↔" | "⊕":
            alike = claim.sign == "↔"
            rule = "biconditional-elimination" if alike else "exclusive-or-elimination"
            for one, other in (claim.parts, claim.parts[::-1]):
                if_true, if_false = (other, other.opposite) if alike else (other.opposite, other)
                if if_true.key not in facts.known and (found := facts.affirm(one)):
                    yield derive(if_true, rule, fact, found)
                if if_false.key not in facts.known and (found := facts.deny(one)):
                    yield derive(if_false, rule, fact, found)
        case "∨":
            if not any(part.key in facts.known for part in claim.parts):
                rest = narrowed(fact, facts, most=1)
                if rest is not fact:
                    yield rest
        case "¬":
            parts = claim.parts[0].parts
            affirmed = [facts.affirm(part) for part in parts]
            if affirmed.count(None) <= 1:
                last = affirmed.index(None) if None in affirmed else len(parts) - 1
                others = [each for position, each in enumerate(affirmed) if each and position != last]
                yield derive(parts[last].opposite, "conjunctive-syllogism", fact, *others)


def narrowed(disjunction: Derivation, facts: Facts, most: int) -> Derivation:
    """Without the alternatives that are ruled out, if no more than `most` remain. One always does."""
    left, denials = [], []
    for part in disjunction.claim.parts:
        if denial := facts.deny(part):
            denials.append(denial)
        else:
            left.append(part)
            if len(left) > most:
                return disjunction
    if not denials:
        return disjunction
    if not left:
        left, denials = [disjunction.claim.parts[-1]], denials[:-1]
    return facts.ledger.derive(
        joined("∨", *left), "disjunctive-syllogism", disjunction, *dict.fromkeys(denials)
    )
