"""Plays a hunter record: it opens on the start, or passes, and then follows each move's arrow."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from gridmate._records import Record
from gridmate._tables import symbol_at

Cell = tuple[int, int]

ARROWS = {"<": (0, -1), ">": (0, 1), "^": (-1, 0), "v": (1, 0)}


def cell_of(field: dict[str, int] | None) -> Cell | None:
    return (field["row"], field["col"]) if field else None


def legend_of(record: Record) -> dict[str, Cell]:
    if record["format"] == "gridmate/1":
        return dict(ARROWS)
    return {symbol: (down, right) for symbol, (down, right) in record["steps"].items()}


def token_of(record: Record) -> Cell | None:
    return None if record["format"] == "gridmate/1" else cell_of(record["token"])


def walls_of(record: Record) -> Sequence[str]:
    return () if record["format"] == "gridmate/1" else record["walls"] or ()


def holds_strategy(record: Record) -> bool:
    rule_fields = ("steps", "token", "walls") if record["format"] == "gridmate/2" else ()
    return all(field in record for field in ("rows", "cols", "partners", "start", *rule_fields))


class _Token:
    """Where the token is and has been, with one bit for each cell however long the game."""

    def __init__(self, record: Record) -> None:
        self.cell = token_of(record)
        self._rows, self._cols = record["rows"], record["cols"]
        self._partners, self._walls = record["partners"], walls_of(record)
        self._steps = frozenset(legend_of(record).values())
        self._visited = bytearray(self._rows * self._cols // 8 + 1)

    def move(self, to: Cell, complaint: str) -> str:
        """Moves to a cell, and returns its symbol in the table of partners."""
        row, col = to
        if 0 <= row < self._rows and 0 <= col < self._cols and self._reaches(to):
            symbol = symbol_at(self._partners, row, col)
            byte, bit = divmod(row * self._cols + col, 8)
            if symbol != "#" and not self._visited[byte] >> bit & 1:
                self._visited[byte] |= 1 << bit
                self.cell = to
                return symbol
        raise ValueError(f"{complaint} {row} {col}")

    def _reaches(self, to: Cell) -> bool:
        if self.cell is None:
            return True
        if (to[0] - self.cell[0], to[1] - self.cell[1]) not in self._steps:
            return False
        blocking = "|+" if self.cell[0] == to[0] else "_+"
        return not self._walls or symbol_at(self._walls, *min(self.cell, to)) not in blocking


def play(record: Record, opponent: Callable[[Cell | None], Cell | None]) -> None:
    """Plays until the opponent returns None. An illegal move or a bad record raises ValueError."""
    if not holds_strategy(record):
        raise ValueError("the record holds no gridmate/1 or gridmate/2 hunter strategy")
    token, legend = _Token(record), legend_of(record)
    ours = cell_of(record["start"])
    if ours is not None:
        token.move(ours, "the record is damaged: it starts on")
    while (theirs := opponent(ours)) is not None:
        row, col = map(int, theirs)
        down, right = legend.get(token.move((row, col), "illegal move"), (0, 0))
        ours = (row + down, col + right)
        token.move(ours, "the record is damaged: it leads to")
