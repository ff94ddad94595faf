"""Solving, which Java does."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from gridmate import _options
from gridmate._records import Record, records_in
from gridmate._result import Rejected, Result, result_of
from gridmate._sources import Memory

if TYPE_CHECKING:
    from gridmate._boards import Encoded


def solve(board: object, /, **options: object) -> Result:
    """Solves one board, or raises `Rejected`.

    The board is a 2-D array, a list of rows, a dict that is a JSON board, a file's text or bytes,
    or its `Path`. The options are those of `gridmate analyze`, as in `trap=1, start=(0, 2)`.
    """
    from gridmate._boards import encode

    result = result_of(_record_of(encode(board), _options.spell(options)))
    if isinstance(result, Rejected):
        raise result
    return result


def solve_many(
    boards: Iterable[object] | os.PathLike[str], /, **options: object
) -> Iterator[Result]:
    """Solves boards as their results are asked for, in order, reading a batch ahead.

    The boards are a 3-D array, any iterable of what `solve` takes, or one file with many. A bad
    board gives a `Rejected` in its place, which is not raised.
    """
    from gridmate._boards import WHOLE_FILE, Encoded, encode

    spelled = _options.spell(options)
    if isinstance(boards, (str, bytes, os.PathLike)):
        return map(result_of, records_in(_reply_to([encode(boards)], spelled)))
    if isinstance(boards, Mapping):
        raise TypeError("solve_many takes the boards themselves, such as a dict's values()")
    _reply_to([Encoded(WHOLE_FILE, b"")], spelled)  # A wrong option fails here and now.
    return _results(iter(boards), spelled)


def _results(boards: Iterator[object], options: _options.Options) -> Iterator[Result]:
    from gridmate._batches import batches

    index = 0
    for batch in batches(boards):
        for record in _record_for_each(batch, options):
            record["index"] = index
            index += 1
            yield result_of(record)


def _record_for_each(batch: list[Encoded], options: _options.Options) -> Iterator[Record]:
    """A message may name a line of the batch, so such a board is asked about again, alone."""
    reply = _reply_to(batch, options) if len(batch) > 1 else None
    if reply is None or reply.content.count(b"\n") != len(batch):
        # One board, or a file that was rejected whole.
        yield from (_record_of(board, options) for board in batch)
        return
    for board, record in zip(batch, records_in(reply)):
        names_line = "warnings" in record or "line" in record.get("error", ())
        yield _record_of(board, options) if names_line else record


def _record_of(board: Encoded, options: _options.Options) -> Record:
    record, *others = records_in(_reply_to([board], options))
    if others:
        raise ValueError(f"the file holds {1 + len(others)} boards: give it alone to solve_many")
    return record


def _reply_to(boards: list[Encoded], options: _options.Options) -> Memory:
    from gridmate._boards import join
    from gridmate._process import analyze

    return Memory("Java's reply", analyze(join(boards), options))
