"""Writes Python's values as the files that Java reads: .npy for arrays, and JSON for the rest."""

from __future__ import annotations

import io
import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

JSON_LINE = "json"
WHOLE_FILE = "file"


class Encoded(NamedTuple):
    """A copy of a board. Those of one `form` can share a file, unless each is a whole file."""

    form: str | tuple[np.dtype[Any], tuple[int, ...]]
    content: bytes
    path: Path | None = None


def encode(board: Any) -> Encoded:
    if type(board) is np.ndarray:
        return _array(board)
    if isinstance(board, os.PathLike):
        return Encoded(WHOLE_FILE, b"", Path(board))
    if isinstance(board, (str, bytes)):
        return Encoded(WHOLE_FILE, board.encode() if isinstance(board, str) else board)
    if isinstance(board, Mapping):
        return _json(dict(board))
    if np.ma.is_masked(board):  # type: ignore[no-untyped-call, unused-ignore]
        return _json({"grid": board.tolist()})  # Masked cells become null, not what they hide.
    if hasattr(board, "__array__"):
        return _array(np.asarray(board))
    if isinstance(board, Sequence):
        return _json({"grid": list(board)})
    raise TypeError(
        f"a board is an array, rows, text, a dict or a Path, not {type(board).__name__}"
    )


def join(boards: Sequence[Encoded]) -> bytes | Path:
    """One file with boards of one form."""
    form, _, path = boards[0]
    file = io.BytesIO()
    if isinstance(form, tuple):
        dtype, shape = form
        shape = shape if len(boards) == 1 else (len(boards), *shape)
        header = {"descr": dtype.str, "fortran_order": False, "shape": shape}
        np.lib.format.write_array_header_1_0(file, header)
    return path or b"".join([file.getvalue(), *(board.content for board in boards)])


def _array(array: np.ndarray[Any, Any]) -> Encoded:
    kind = array.dtype.kind
    if array.ndim == 2 and kind in "biuf":
        return Encoded((array.dtype, array.shape), array.tobytes())
    if kind in "USOT" and array.ndim in (1, 2):
        return _json({"grid": array})
    if array.ndim == 2:
        raise TypeError(f"cells are truth values, real numbers or text, not {array.dtype}")
    advice = "; solve_many takes a stack of boards" if array.ndim == 3 else ""
    raise ValueError(f"a board has two dimensions, not the shape {array.shape}{advice}")


def _json(board: dict[str, Any]) -> Encoded:
    return Encoded(JSON_LINE, (_JSON.encode(board) + "\n").encode())


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return value.decode()
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a board cannot hold a value of the type {type(value).__name__}")


_JSON = json.JSONEncoder(separators=(",", ":"), default=_plain)
