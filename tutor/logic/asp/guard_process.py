"""The child of `guard`: limits itself, then solves. It imports little of ours, so it starts quickly."""

import json
import os
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import clingo
from clingo.ast import AST, ASTType, Function, Literal, ProgramBuilder, Rule, Sign, SymbolicAtom, parse_string

from tutor.base.child_limits import limit_memory, memory_in_use
from tutor.logic.asp.mentions import mentions_in

_OUT_OF_TIME, _OUT_OF_MEMORY = 71, 72
_MOST_ATOMS = 200
_LONGEST_ATOM = 200
_SHOWN = "Shown"  # no program can give a predicate a capital

_Logger = Callable[[clingo.MessageCode, str], None]


class _Card(NamedTuple):
    term: clingo.Symbol
    atom: clingo.Symbol  # which says whether it holds
    is_fact: bool
    conditional: bool = False


def _watch(seconds: float, size: int, solving: threading.Event) -> None:
    """Runs while clingo works, since clingo releases the interpreter's lock."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline or not solving.is_set():
        if not solving.is_set():
            deadline = time.monotonic() + seconds
        if memory_in_use() > size:
            os._exit(_OUT_OF_MEMORY)
        time.sleep(0.02)
    os._exit(_OUT_OF_TIME)


def _read(program: str, logger: _Logger) -> list[AST]:
    statements: list[AST] = []
    parse_string(program, statements.append, logger=logger)
    return statements


def _solved(statements: list[AST], options: list[str], logger: _Logger) -> dict[str, object]:
    control = clingo.Control(["--opt-mode=ignore"], logger)
    with ProgramBuilder(control) as builder:
        for statement in statements:
            builder.add(_as_rule(statement) if statement.ast_type == ASTType.ShowTerm else statement)
    control.ground()
    if not control.solve().satisfiable:
        return {"consistent": False}
    cards, models = _cards(control, statements), {}
    for name in options:
        option = control.symbolic_atoms[clingo.Function("opt", [clingo.Function(name)])]
        denial = [-option.literal] if option is not None and option.literal else []
        with control.solve(denial, yield_=True) as found:
            if (model := found.model()) is not None:
                models[name] = _described(model, cards)
    return {"consistent": True, "models": models}


def _as_rule(show: AST) -> AST:
    """`#show term : condition.` becomes a rule, so that its terms are grounded like any atoms."""
    atom = SymbolicAtom(Function(show.location, _SHOWN, [show.term], False))
    return Rule(show.location, Literal(show.location, Sign.NoSign, atom), show.body)


def _cards(control: clingo.Control, statements: list[AST]) -> list[_Card]:
    """What `#show` asks for, or else every atom. The options are never drawn."""
    atoms = control.symbolic_atoms
    shows = [one for one in statements if one.ast_type == ASTType.ShowSignature]
    named = {(one.name, one.arity, bool(one.positive)) for one in shows if one.name != "opt"}
    cards = [
        _Card(atom.symbol.arguments[0], atom.symbol, atom.is_fact, conditional=True)
        for atom in atoms.by_signature(_SHOWN, 1)
        if not atom.symbol.arguments[0].match("opt", 1)
    ]
    if not named and not cards:
        named = {one for one in atoms.signatures if one[:2] not in (("opt", 1), (_SHOWN, 1))}
    for signature in named:
        cards += [_Card(one.symbol, one.symbol, one.is_fact) for one in atoms.by_signature(*signature)]
    return sorted(cards)


def _described(model: clingo.Model, cards: list[_Card]) -> list[tuple[str, bool]]:
    """What is true here, then what is false, then the facts that every model shares.

    A term whose condition fails is left out, as clingo leaves it out: it need not be false.
    """
    judged = ((card, model.contains(card.atom)) for card in cards)
    rows = [(card.is_fact, holds, card.term) for card, holds in judged if holds or not card.conditional]
    rows.sort(key=lambda row: (row[0], not row[1]))
    described: dict[str, bool] = {}
    for _, holds, term in rows[:_MOST_ATOMS]:
        described.setdefault(str(term)[:_LONGEST_ATOM], holds)
    return list(described.items())


def _reply(request: dict[str, Any], solving: threading.Event) -> dict[str, object]:
    errors: list[str] = []
    notes: list[str] = []

    def logger(code: clingo.MessageCode, text: str) -> None:
        (errors if code == clingo.MessageCode.RuntimeError else notes).append(text)

    try:
        statements = _read(request["program"], logger)
        # This takes time in proportion to the text, so it is not counted against the program.
        mentions = [one for statement in statements for one in mentions_in(statement)]
        solving.set()
        return {**_solved(statements, request["options"], logger), "mentions": mentions, "notes": notes}
    except RuntimeError as error:
        return {"error": errors[0] if errors else str(error)}


def main() -> None:
    request = json.loads(sys.stdin.buffer.read())
    size, solving = request["megabytes"] * 2**20, threading.Event()
    threading.Thread(target=_watch, args=(request["seconds"], size, solving), daemon=True).start()
    limit_memory(size)
    try:
        print(json.dumps(_reply(request, solving)), flush=True)
    except MemoryError:
        os._exit(_OUT_OF_MEMORY)
    os._exit(0)  # freeing a large program would count against the time


if __name__ == "__main__":
    main()
