"""The child of `guard`: limits itself, then solves. It imports nothing of ours, so it starts quickly."""

import json
import os
import re
import sys
import threading
import time
from contextlib import suppress

import clingo

_OUT_OF_TIME, _OUT_OF_MEMORY = 71, 72
_MOST_ATOMS = 200
_LONGEST_ATOM = 200
_SHOWN = re.compile(r"#show\s+-?([\w']+)\s*/\s*(\d+)")

if sys.platform == "win32":
    import ctypes

    def _limit(_size: int) -> None:
        """Left to `_watch`."""

    def _memory_in_use() -> int:
        # PROCESS_MEMORY_COUNTERS: two 32-bit fields, then eight sizes, the last being the peak commit.
        counters = (ctypes.c_size_t * (8 + 8 // ctypes.sizeof(ctypes.c_size_t)))()
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
        return int(counters[-1])

else:
    import resource

    def _limit(size: int) -> None:
        for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, size)):
            with suppress(ValueError, OSError):  # macOS refuses, and a lower limit may be in force
                resource.setrlimit(kind, (most, most))

    def _memory_in_use() -> int:
        # Elsewhere the limit is enforced, and this figure may be the parent's.
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss if sys.platform == "darwin" else 0


def _watch(seconds: float, size: int) -> None:
    """Runs while clingo works, since clingo releases the interpreter's lock."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if _memory_in_use() > size:
            os._exit(_OUT_OF_MEMORY)
        time.sleep(0.02)
    os._exit(_OUT_OF_TIME)


def _solved(program: str, options: list[str]) -> dict[str, object]:
    complaints: list[str] = []
    control = clingo.Control(["--warn=none", "--opt-mode=ignore"], lambda _, text: complaints.append(text))
    try:
        control.add(program)
        control.ground()
    except RuntimeError as error:
        return {"error": complaints[0] if complaints else str(error)}
    if not control.solve().satisfiable:
        return {"consistent": False}
    atoms, models = _atoms_to_draw(control, program), {}
    for name in options:
        option = control.symbolic_atoms[clingo.Function("opt", [clingo.Function(name)])]
        denial = [-option.literal] if option is not None and option.literal else []
        with control.solve(denial, yield_=True) as found:
            if (model := found.model()) is not None:
                models[name] = _described(model, atoms)
    return {"consistent": True, "models": models}


def _atoms_to_draw(control: clingo.Control, program: str) -> list[tuple[clingo.Symbol, bool]]:
    """Those that `#show` names, or else all but the options; each with whether it is a plain fact."""
    atoms = control.symbolic_atoms
    signatures = [one for one in atoms.signatures if one[:2] != ("opt", 1)]
    named = {(name, int(arity)) for name, arity in _SHOWN.findall(program)}
    shown = [one for one in signatures if one[:2] in named] or signatures
    return sorted((atom.symbol, atom.is_fact) for one in shown for atom in atoms.by_signature(*one))


def _described(model: clingo.Model, atoms: list[tuple[clingo.Symbol, bool]]) -> list[tuple[str, bool]]:
    """What is true here, then what is false, then the facts that every model shares."""
    rows = [(is_fact, model.contains(symbol), symbol) for symbol, is_fact in atoms]
    rows.sort(key=lambda row: (row[0], not row[1]))
    return [(str(symbol)[:_LONGEST_ATOM], holds) for _, holds, symbol in rows[:_MOST_ATOMS]]


def main() -> None:
    request = json.loads(sys.stdin.buffer.read())
    size = request["megabytes"] * 2**20
    threading.Thread(target=_watch, args=(request["seconds"], size), daemon=True).start()
    _limit(size)
    try:
        print(json.dumps(_solved(request["program"], request["options"])), flush=True)
    except MemoryError:
        os._exit(_OUT_OF_MEMORY)
    os._exit(0)  # freeing a large program would count against the time


if __name__ == "__main__":
    main()
