"""Plays a stored Gridmate strategy for the hunter game over standard input and output.

It holds no solver: it opens on the record's start, or passes, and then follows each move's arrow.
"""

from __future__ import annotations

import argparse
import hashlib
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gridmate._game import ARROWS, Cell, holds_strategy, legend_of, play, token_of, walls_of
from gridmate._read import records_at
from gridmate._records import Record, records_in_stream

NO_MOVE = (-1, -1)
# A partner table holds its board: every cell but a trap is free.
TO_BOARD = {code: "." for code in range(128) if chr(code) != "#"}


def digest(rows: Iterable[str]) -> bytes:
    """Stands for a table that may be too large to keep."""
    sha = hashlib.sha256()
    for row in rows:
        sha.update(row.encode() + b"\n")
    return sha.digest()


class SentBoard(NamedTuple):
    """The defaults are the contest's rules, which a gridmate/1 record has."""

    size: Cell = (0, 0)
    cells: bytes = b""
    steps: frozenset[Cell] = frozenset(ARROWS.values())
    token: Cell | None = None
    walls: bytes = digest(())

    def is_board_of(self, record: Record) -> bool:
        return (
            self.size == (record["rows"], record["cols"])
            and self.steps == frozenset(legend_of(record).values())
            and self.token == token_of(record)
            and self.walls == digest(walls_of(record))
            and self.cells == digest(row.translate(TO_BOARD) for row in record["partners"])
        )


def record_at(index: int, candidates: Iterator[Record]) -> Record:
    for record in islice(candidates, index, None):
        return record
    raise ValueError(f"there is no record {index}")


def record_for(board: SentBoard, candidates: Iterator[Record]) -> Record:
    for record in candidates:
        if holds_strategy(record) and board.is_board_of(record):
            return record
    raise ValueError(
        "the file holds no gridmate/1 strategy for this board, nor one of gridmate/2 for its rules"
    )


def read_line() -> str:
    for line in sys.stdin.buffer:
        if line.strip():
            return line.decode().strip()
    raise ValueError("the input ended before the game did")


def parse_pair(line: str) -> Cell:
    if not (pair := re.fullmatch(r"(-?[0-9]+)\s+(-?[0-9]+)", line)):
        raise ValueError(f"expected two numbers, not {line[:40]!r}")
    return int(pair[1]), int(pair[2])


def read_board() -> SentBoard:
    """Reads what the referee sends: the rules that are not the contest's, then the board."""
    board = SentBoard()
    while sent := re.fullmatch(r"(steps|token|walls)((?:\s+-?[0-9]+)+)", line := read_line()):
        numbers = [int(word) for word in sent[2].split()]
        if sent[1] == "steps":
            board = board._replace(steps=frozenset(zip(numbers[1::2], numbers[2::2])))
        elif sent[1] == "token":
            board = board._replace(token=parse_pair(sent[2].strip()))
        else:
            board = board._replace(walls=digest(read_line() for _ in range(numbers[0])))
    size = parse_pair(line)
    return board._replace(size=size, cells=digest(read_line() for _ in range(size[0])))


def talk(ours: Cell | None) -> Cell | None:
    print(*(ours or NO_MOVE), flush=True)
    theirs = parse_pair(read_line())
    return None if theirs == NO_MOVE else theirs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", default="-", help="results (default: standard input)")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--index", type=int, default=0, help="the record's place, from 0")
    which.add_argument("--read-board", action="store_true", help="find the sent board's record")
    options = parser.parse_args()
    if options.index < 0:
        parser.error("--index counts from 0")
    if options.read_board and options.file == "-":
        parser.error("--read-board needs a file")
    try:
        if options.file == "-":
            records = records_in_stream("standard input", sys.stdin.buffer)
        else:
            Path(options.file).stat()  # A missing file is reported before the board is awaited.
            records = records_at(Path(options.file))
        if options.read_board:
            play(record_for(read_board(), records), talk)
        else:
            play(record_at(options.index, records), talk)
    except (ValueError, OSError) as fault:
        print(f"replay: {fault}", file=sys.stderr)
        return 3 if isinstance(fault, OSError) else 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
