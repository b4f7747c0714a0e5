"""Lists where a clingo program defines, reads and shows each atom. It runs in the child of `guard`."""

from collections.abc import Iterator
from typing import Any

from clingo import SymbolType
from clingo.ast import AST, ASTSequence, ASTType, Sign

_READ_KEYS = ("body", "condition")


def mentions_in(statement: AST) -> Iterator[dict[str, Any]]:
    """As the fields of `program_slips.Mention`."""
    kind, line = statement.ast_type, statement.location.begin.line
    if kind in (ASTType.ShowSignature, ASTType.Defined):
        role = "shown" if kind == ASTType.ShowSignature else "declared"
        yield {"role": role, "line": line, "name": statement.name, "arity": statement.arity}
        return
    pending = [(statement, "defined")]
    while pending:
        node, role = pending.pop()
        if node.ast_type == ASTType.SymbolicAtom:
            yield from _atoms(node.symbol, role)
        elif name := _constant(node):
            yield {"role": "term", "line": line, "name": name, "constants": [name]}
        else:
            denied = node.ast_type == ASTType.Literal and node.sign != Sign.NoSign
            parts = [(part, "read" if denied or key in _READ_KEYS else role) for key, part in _parts(node)]
            pending += reversed(parts)
    if kind == ASTType.Definition:  # #const
        yield {"role": "term", "line": line, "name": statement.name, "constants": [statement.name]}


def _atoms(term: AST, role: str) -> Iterator[dict[str, Any]]:
    if term.ast_type != ASTType.Function:  # -p, or p(a; b)
        for _, part in _parts(term):
            yield from _atoms(part, role)
        return
    inside = [node for argument in term.arguments for node in _within(argument)]
    yield {
        "role": role,
        "line": term.location.begin.line,
        "name": term.name,
        "arity": len(term.arguments),
        "constants": list(filter(None, map(_constant, inside))),
        "general": any(node.ast_type == ASTType.Variable for node in inside),
    }


def _constant(node: AST) -> str:
    """A name or a quoted string; otherwise empty."""
    if node.ast_type == ASTType.SymbolicTerm and node.symbol.type in (SymbolType.Function, SymbolType.String):
        return str(node.symbol)
    return str(node.name) if node.ast_type == ASTType.Function and not node.arguments else ""


def _within(node: AST) -> Iterator[AST]:
    pending = [node]
    while pending:
        yield (current := pending.pop())
        pending += reversed([part for _, part in _parts(current)])


def _parts(node: AST) -> Iterator[tuple[str, AST]]:
    for key in node.child_keys:
        child = getattr(node, key)
        for part in child if isinstance(child, ASTSequence) else [child]:
            if part is not None:
                yield key, part
