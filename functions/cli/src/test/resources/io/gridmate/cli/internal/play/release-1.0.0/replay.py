#!/usr/bin/env python3
"""Plays a stored Gridmate strategy for the hunter game over standard input and output.

It holds no solver: it opens on the record's start, or passes, and then follows each move's arrow.
"""

from __future__ import annotations

import argparse
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

Cell = tuple[int, int]
Record = dict[str, Any]

NO_MOVE = (-1, -1)
ARROWS = {"<": (0, -1), ">": (0, 1), "^": (-1, 0), "v": (1, 0)}


def play(record: Record, make_move: Callable[[int, int], Cell]) -> None:
    """Plays until make_move returns (-1, -1). An illegal move or a bad record raises ValueError."""
    if not holds_strategy(record):
        raise ValueError("the record holds no gridmate/1 strategy for the hunter game")
    partners: list[str] = record["partners"]
    visited: set[Cell] = set()

    def step(token: Cell, to: Cell, complaint: str) -> None:
        row, col = to
        on_board = 0 <= row < len(partners) and 0 <= col < len(partners[row])
        in_reach = token == NO_MOVE or abs(row - token[0]) + abs(col - token[1]) == 1
        if not on_board or not in_reach or partners[row][col] == "#" or to in visited:
            raise ValueError(f"{complaint} {row} {col}")
        visited.add(to)

    ours = (record["start"]["row"], record["start"]["col"]) if record["start"] else NO_MOVE
    if ours != NO_MOVE:
        step(NO_MOVE, ours, "the record is damaged: it starts on")
    while (theirs := make_move(*ours)) != NO_MOVE:
        step(ours, theirs, "illegal move")
        down, right = ARROWS.get(partners[theirs[0]][theirs[1]], (0, 0))
        ours = (theirs[0] + down, theirs[1] + right)
        step(theirs, ours, "the record is damaged: it leads to")


def holds_strategy(record: Record) -> bool:
    is_ours = isinstance(record, dict) and record.get("format") == "gridmate/1"
    return is_ours and "partners" in record and "start" in record


def records(lines: Iterable[bytes]) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                yield json.loads(line)
        except ValueError:
            raise ValueError(f"line {number} of the result file is not JSON") from None


def record_at(index: int, candidates: Iterator[Record]) -> Record:
    for record in islice(candidates, index, None):
        return record
    raise ValueError(f"there is no record {index}")


def record_for(board: list[str], candidates: Iterator[Record]) -> Record:
    """A partner table holds its board: every cell but a trap is free."""
    for record in filter(holds_strategy, candidates):
        if [re.sub("[^#]", ".", row) for row in record["partners"]] == board:
            return record
    raise ValueError("the file holds no gridmate/1 strategy for this board")


def read_line() -> str:
    for line in sys.stdin.buffer:
        if line.strip():
            return line.decode().strip()
    raise ValueError("the input ended before the game did")


def read_pair() -> Cell:
    line = read_line()
    if not (pair := re.fullmatch(r"(-?[0-9]+)\s+(-?[0-9]+)", line)):
        raise ValueError(f"expected two numbers, not {line[:40]!r}")
    return int(pair[1]), int(pair[2])


def talk(row: int, col: int) -> Cell:
    print(row, col, flush=True)
    return read_pair()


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
            record = record_at(options.index, records(sys.stdin.buffer))
        else:
            with open(options.file, "rb") as file:
                if options.read_board:
                    rows, _ = read_pair()
                    record = record_for([read_line() for _ in range(rows)], records(file))
                else:
                    record = record_at(options.index, records(file))
        play(record, talk)
    except (ValueError, OSError) as fault:
        print(f"replay: {fault}", file=sys.stderr)
        return 3 if isinstance(fault, OSError) else 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
