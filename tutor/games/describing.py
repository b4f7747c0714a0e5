"""A board in words: the text equivalent of its picture."""

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, State, rows_of
from tutor.wording.text import capitalised


def value_name(board: Board, value: str, say: Messages, empty: str = "games.empty") -> str:
    if symbol := board.symbols.get(value):
        return symbol.name
    return say(empty) if value == EMPTY else value


def place_name(board: Board, cell: int, say: Messages) -> str:
    if board.layout == "grid":
        row, column = board.place(cell)
        return say("games.place", row=row, column=column)
    return board.cells[cell].about or board.cells[cell].label or say("games.position", number=cell + 1)


def content(board: Board, state: State, cell: int, say: Messages) -> str:
    """The value, with whatever else a grid's cell shows."""
    its, name = board.cells[cell], value_name(board, state[cell], say)
    if its.ground and its.ground.shape == "text":
        return f"{its.ground.name} ({name})" if state[cell] else its.ground.name
    more = (its.about or (its.ground.name if its.ground else its.label)) if board.layout == "grid" else ""
    return f"{name} ({more})" if more else name


def cell_line(board: Board, state: State, cell: int, say: Messages) -> str:
    return capitalised(f"{place_name(board, cell, say)}: {content(board, state, cell, say)}")


def board_lines(board: Board, state: State, say: Messages) -> list[str]:
    contents = tuple(content(board, state, cell, say) for cell in range(len(state)))
    if board.layout == "grid":
        rows = enumerate(rows_of(contents, board.columns), 1)
        return [say("games.row", number=number, cells="; ".join(row)) for number, row in rows]
    if any(cell.label for cell in board.cells) and not board.is_text:
        return ["; ".join(cell_line(board, state, cell, say) for cell in range(len(state))) + "."]
    last = max((cell for cell, value in enumerate(state) if value or not board.is_open(cell)), default=0)
    return [", ".join(contents[: last + 1]) + "."]
