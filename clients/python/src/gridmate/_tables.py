"""A record's tables, which have a string for each row and a symbol for each cell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import overload

from gridmate._sources import Source

# Each row has two quotes, and a comma or the closing bracket.
ROW_FRAME = 3
BLOCK = 1 << 16
MOST_BLOCKS = 32
SCAN = 4 << 20


class StoredTable(Sequence[str]):
    """A table that stays where it is stored. `offset` is that of its first cell."""

    def __init__(self, source: Source, offset: int, rows: int, cols: int) -> None:
        self._source, self._offset, self._rows, self._cols = source, offset, rows, cols
        self._stride = cols + ROW_FRAME
        self._blocks: dict[int, bytes] = {}

    def __len__(self) -> int:
        return self._rows

    def __repr__(self) -> str:
        return f"<table of {self._rows}x{self._cols} in {self._source.name}>"

    @overload
    def __getitem__(self, row: int) -> str: ...
    @overload
    def __getitem__(self, row: slice) -> list[str]: ...
    def __getitem__(self, row: int | slice) -> str | list[str]:
        if isinstance(row, slice):
            return [self[each] for each in range(self._rows)[row]]
        offset = self._offset + range(self._rows)[row] * self._stride
        return self._source.read(offset, self._cols).decode("ascii")

    def __iter__(self) -> Iterator[str]:
        at_once = max(1, SCAN // self._stride)
        for first in range(0, self._rows, at_once):
            length = min(at_once, self._rows - first) * self._stride - ROW_FRAME
            text = self._source.read(self._offset + first * self._stride, length).decode("ascii")
            yield from (text[at : at + self._cols] for at in range(0, length, self._stride))

    def symbol(self, row: int, col: int) -> str:
        """The next move is near the last, so the block around a cell is kept for a while."""
        number, within = divmod(row * self._stride + col, BLOCK)
        block = self._blocks.get(number)
        if block is None:
            if len(self._blocks) >= MOST_BLOCKS:
                self._blocks.clear()
            block = self._blocks[number] = self._source.read(self._offset + number * BLOCK, BLOCK)
        return chr(block[within])


def symbol_at(table: Sequence[str], row: int, col: int) -> str:
    return table.symbol(row, col) if type(table) is StoredTable else table[row][col]
