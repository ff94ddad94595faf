"""A record's tables as NumPy arrays."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from gridmate._game import Cell

BAND_CELLS = 1 << 20


def codes(text: str) -> NDArray[np.uint8]:
    return np.frombuffer(text.encode("ascii"), np.uint8)


def holds(table: Sequence[str], cols: int, symbol: str) -> NDArray[np.bool_]:
    found = np.empty((len(table), cols), np.bool_)
    for rows, band in _bands(table, cols):
        found[rows] = band == ord(symbol)
    return found


def partners(table: Sequence[str], cols: int, legend: dict[str, Cell]) -> NDArray[np.int32]:
    steps = np.zeros((128, 2), np.int32)
    for symbol, step in legend.items():
        steps[ord(symbol)] = step
    is_step = np.any(steps, axis=1)
    cells = np.empty((len(table), cols, 2), np.int32)
    for rows, band in _bands(table, cols):
        cells[rows] = steps[band]
        cells[rows, :, 0] += np.arange(rows.start, rows.stop, dtype=np.int32)[:, None]
        cells[rows, :, 1] += np.arange(cols, dtype=np.int32)
        cells[rows][~is_step[band]] = -1
    return cells


def _bands(table: Sequence[str], cols: int) -> Iterator[tuple[slice, NDArray[np.uint8]]]:
    """Some rows at a time, so that a large table takes little more memory than its array."""
    rows, height = iter(table), max(1, BAND_CELLS // cols)
    for first in range(0, len(table), height):
        last = min(first + height, len(table))
        yield slice(first, last), codes("".join(islice(rows, height))).reshape(last - first, cols)
