"""Keeps `#include` and `#script` from clingo, whose parser acts on them as it reads."""

import re

from tutor.base.errors import FaultyInput

_STRING = r'"(?:[^\\"\n\0]|\\["\\n])*"'
_IN_CODE = re.compile(rf"{_STRING}|%\*|%[^\n]*|[^\t\n\r -~]")
_IN_COMMENT = re.compile(r"%\*|\*%|%[^\n]*")  # block comments nest, and a line comment hides their end
_DIRECTIVE = re.compile(r"#(?=\s*(include|script))", re.IGNORECASE)
_MASK = "\ue000"


def screened(program: str) -> str:
    """The program with its comments blanked, and the directives masked within strings.

    The result nowhere spells either directive, so it is safe even if clingo reads the quotes otherwise.
    """
    pieces, at, stray = [], 0, None
    while found := _IN_CODE.search(program, at):
        pieces.append(program[at : found.start()])
        token, at = found[0], found.end()
        if token.startswith('"'):
            pieces.append(_DIRECTIVE.sub(_MASK, token))
            continue
        if token == "%*":
            at = _end_of_comment(program, at)
        elif not token.startswith("%") and not token.isspace():
            stray = stray or found
        pieces.append(re.sub(r"[^\n]", " ", program[found.start() : at]))
    code = "".join([*pieces, program[at:]])
    if directive := _DIRECTIVE.search(code):
        name = f"#{directive[1].lower()}"
        raise FaultyInput("fixed.asp.forbidden", line=_line(code, directive.start()), name=name)
    if stray:
        shown = stray[0] if stray[0].isprintable() else f"U+{ord(stray[0]):04X}"
        raise FaultyInput("fixed.asp.stray", line=_line(program, stray.start()), character=shown)
    return code


def unmasked(text: str) -> str:
    return text.replace(_MASK, "#")


def _end_of_comment(program: str, start: int) -> int:
    depth = 1
    for found in _IN_COMMENT.finditer(program, start):
        depth += {"%*": 1, "*%": -1}.get(found[0], 0)
        if not depth:
            return found.end()
    raise FaultyInput("fixed.asp.open_comment", line=_line(program, start))


def _line(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1
