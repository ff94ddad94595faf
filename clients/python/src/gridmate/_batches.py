"""Gathers a stream of boards into requests, since one request for each would be slow."""

from __future__ import annotations

from collections.abc import Iterator
from time import monotonic

from gridmate._boards import WHOLE_FILE, Encoded, encode

MOST_BOARDS = 4096
MOST_BYTES = 4 << 20
# A slow source gets its results as it goes.
MOST_SECONDS = 0.1


def batches(boards: Iterator[object]) -> Iterator[list[Encoded]]:
    """If the source fails, the boards before the failure still come first."""
    batch: list[Encoded] = []
    size, due = 0, monotonic() + MOST_SECONDS
    try:
        for board in map(encode, boards):
            if batch and (board.form != batch[0].form or board.form == WHOLE_FILE):
                yield batch
                batch, size, due = [], 0, monotonic() + MOST_SECONDS
            batch.append(board)
            size += len(board.content)
            if size >= MOST_BYTES or len(batch) >= MOST_BOARDS or monotonic() >= due:
                yield batch
                batch, size, due = [], 0, monotonic() + MOST_SECONDS
    except Exception:
        if batch:
            yield batch
        raise
    if batch:
        yield batch
