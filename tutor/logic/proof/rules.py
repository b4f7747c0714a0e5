"""What each rule of inference allows. The main line is cited first."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from tutor.logic.proof.shapes import (
    ABSURD,
    Shape,
    build,
    contrary,
    instance,
    members,
    opposed,
    places,
    replaced,
)

_DUAL = {"∧": "∨", "∨": "∧", "∀": "∃", "∃": "∀"}


def follows(rule: str, cited: Sequence[Shape], line: Shape) -> bool:
    if rule == "contradiction":
        return line == ABSURD and len(cited) == 2 and opposed(*cited)
    if rule in _EQUIVALENCES:
        return len(cited) == 1 and (line in _rewritten(rule, cited[0]) or cited[0] in _rewritten(rule, line))
    match rule, cited:
        case "repetition" | "commutation", [source]:
            return line == source
        case "universal-instantiation", [source]:
            return _is_instance("∀", source, line)
        case "existential-introduction", [source]:
            return _is_instance("∃", line, source)
        case "modus-ponens", [Shape("→", (condition, consequence)), fact]:
            return fact == condition and line == consequence
        case "modus-tollens", [Shape("→", (condition, consequence)), fact]:
            return _denies(fact, consequence) and opposed(line, condition)
        case "hypothetical-syllogism", [Shape("→", (first, middle)), Shape("→", (again, last))]:
            return middle == again and line == build("→", first, last)
        case "disjunctive-syllogism", [Shape("∨", parts), *facts] if facts:
            kept = members("∨", line)
            dropped = Counter(parts) - Counter(kept)
            denied = all(any(_denies(fact, part) for fact in facts) for part in dropped)
            return denied and _among(kept, parts)
        case "conjunctive-syllogism", [Shape("¬", (Shape("∧") as denied_whole,)), *facts] if facts:
            return build("∧", *facts, contrary(line)) == denied_whole or (
                build("∧", *facts, build("¬", line)) == denied_whole
            )
        case "conjunction-introduction", [_, _, *_]:
            return line == build("∧", *cited)
        case "conjunction-elimination", [Shape("∧", parts)]:
            return _among(members("∧", line), parts)
        case "disjunction-introduction", [source]:
            return line.sign == "∨" and _among(members("∨", source), line.parts)
        case "biconditional-elimination", [Shape("↔", (left, right))]:
            return line in (build("→", left, right), build("→", right, left))
        case "biconditional-elimination", [Shape("↔", sides), fact]:
            return any(
                (fact == one and line == other) or (_denies(fact, one) and opposed(line, other))
                for one, other in (sides, sides[::-1])
            )
        case "exclusive-or-elimination", [Shape("⊕", sides), fact]:
            return any(
                (fact == one and opposed(line, other)) or (_denies(fact, one) and line == other)
                for one, other in (sides, sides[::-1])
            )
        case "biconditional-introduction", [one, other] if line.sign == "↔":
            left, right = line.parts
            both_ways = (build("→", left, right), build("→", right, left))
            return (one, other) in (line.parts, both_ways) or (_denies(one, left) and _denies(other, right))
        case "exclusive-or-introduction", [one, other] if line.sign == "⊕":
            left, right = line.parts
            both_ways = (build("→", left, contrary(right)), build("→", contrary(left), right))
            return (
                (one, other) == both_ways
                or (one == left and _denies(other, right))
                or (_denies(one, left) and other == right)
            )
        case "equality", []:
            return line.sign == "=" and line.terms[0] == line.terms[1]
        case "equality", [Shape("=", _, (one_name, other_name)), source]:
            return replaced(source, one_name, other_name) == replaced(line, one_name, other_name)
        case "hypothetical-syllogism" | "biconditional-elimination", [_, *_]:
            under_one = all(each.sign == "∀" for each in (*cited, line))
            return under_one and follows(rule, [each.parts[0] for each in cited], line.parts[0])
    return False


def is_reversible(rule: str) -> bool:
    return rule in (*_EQUIVALENCES, "repetition", "commutation")


def _among(some: Sequence[Shape], parts: Sequence[Shape]) -> bool:
    return len(some) < len(parts) and all(each in parts for each in some)


def _denies(fact: Shape, claim: Shape) -> bool:
    """To deny one part of a conjunction is to deny it."""
    return opposed(fact, claim) or (claim.sign == "∧" and any(opposed(fact, part) for part in claim.parts))


def _is_instance(sign: str, general: Shape, particular: Shape) -> bool:
    """One or more of the leading quantifiers are replaced by names."""
    if general.sign != sign:
        return False
    found: dict[tuple[str, int], set[str]] = {}
    for place, term, _ in places(particular):
        if not term.startswith("#"):
            found.setdefault(place, set()).add(term)
    used = [found.get(place, set()) for place, term, depth in places(general.parts[0]) if term == f"#{depth}"]
    instances = (instance(general, name) for name in (set.intersection(*used) if used else {"unused"}))
    return any(each == particular or _is_instance(sign, each, particular) for each in instances)


def _rewritten(rule: str, shape: Shape) -> Iterator[Shape]:
    """All that one use of an equivalence makes of the shape or of any part of it."""
    yield from _EQUIVALENCES[rule](shape)
    for position, part in enumerate(shape.parts):
        for new in _rewritten(rule, part):
            yield build(shape.sign, *shape.parts[:position], new, *shape.parts[position + 1 :])


def _double_negation(shape: Shape) -> Iterator[Shape]:
    if shape.sign == "¬" and shape.parts[0].sign == "¬":
        yield shape.parts[0].parts[0]


def _de_morgan(shape: Shape) -> Iterator[Shape]:
    if shape.sign == "¬" and (body := shape.parts[0]).sign in ("∧", "∨"):
        yield build(_DUAL[body.sign], *map(contrary, body.parts))


def _quantifier_negation(shape: Shape) -> Iterator[Shape]:
    match shape:
        case Shape("¬", (Shape("∀" | "∃" as sign, (body,)),)):
            yield build(_DUAL[sign], contrary(body))
            if (sign, body.sign) == ("∀", "→"):
                yield build("∃", build("∧", body.parts[0], contrary(body.parts[1])))
            if (sign, body.sign) == ("∃", "∧"):
                for position, subject in enumerate(body.parts):
                    said = build("∧", *body.parts[:position], *body.parts[position + 1 :])
                    yield build("∀", build("→", subject, contrary(said)))


def _negated_conditional(shape: Shape) -> Iterator[Shape]:
    if shape.sign == "¬" and (body := shape.parts[0]).sign == "→":
        yield build("∧", body.parts[0], contrary(body.parts[1]))


def _negated_biconditional(shape: Shape) -> Iterator[Shape]:
    if shape.sign == "¬" and shape.parts[0].sign == "↔":
        yield build("⊕", *shape.parts[0].parts)


def _negated_exclusive_or(shape: Shape) -> Iterator[Shape]:
    if shape.sign == "¬" and shape.parts[0].sign == "⊕":
        yield build("↔", *shape.parts[0].parts)


def _transposition(shape: Shape) -> Iterator[Shape]:
    if shape.sign == "→":
        yield build("→", contrary(shape.parts[1]), contrary(shape.parts[0]))


def _material_implication(shape: Shape) -> Iterator[Shape]:
    if shape.sign == "→":
        yield build("∨", contrary(shape.parts[0]), shape.parts[1])


def _idempotence(shape: Shape) -> Iterator[Shape]:
    if shape.sign in ("∧", "∨") and len(set(shape.parts)) < len(shape.parts):
        yield build(shape.sign, *set(shape.parts))


# Each holds in both directions, and inside a formula too.
_EQUIVALENCES: dict[str, Callable[[Shape], Iterator[Shape]]] = {
    "double-negation": _double_negation,
    "de-morgan": _de_morgan,
    "quantifier-negation": _quantifier_negation,
    "negated-conditional": _negated_conditional,
    "negated-biconditional": _negated_biconditional,
    "negated-exclusive-or": _negated_exclusive_or,
    "transposition": _transposition,
    "material-implication": _material_implication,
    "idempotence": _idempotence,
}
