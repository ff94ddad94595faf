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
from typing import Any, NamedTuple

Cell = tuple[int, int]
Record = dict[str, Any]

NO_MOVE = (-1, -1)
ARROWS = {"<": (0, -1), ">": (0, 1), "^": (-1, 0), "v": (1, 0)}
FORMATS = ("gridmate/1", "gridmate/2")


class Rules(NamedTuple):
    """The defaults are the contest's rules, which a gridmate/1 record has."""

    steps: frozenset[Cell] = frozenset(ARROWS.values())
    token: Cell = NO_MOVE
    walls: tuple[str, ...] = ()

    def allow_step(self, origin: Cell, to: Cell) -> bool:
        if (to[0] - origin[0], to[1] - origin[1]) not in self.steps:
            return False
        row, col = min(origin, to)
        return not self.walls or self.walls[row][col] not in ("|+" if origin[0] == to[0] else "_+")


def cell_of(field: dict[str, int] | None) -> Cell:
    return (field["row"], field["col"]) if field else NO_MOVE


def legend_of(record: Record) -> dict[str, Cell]:
    if record["format"] == "gridmate/1":
        return ARROWS
    return {symbol: (down, right) for symbol, (down, right) in record["steps"].items()}


def rules_of(record: Record) -> Rules:
    if record["format"] == "gridmate/1":
        return Rules()
    steps = frozenset(legend_of(record).values())
    return Rules(steps, cell_of(record["token"]), tuple(record["walls"] or ()))


def play(record: Record, make_move: Callable[[int, int], Cell]) -> None:
    """Plays until make_move returns (-1, -1). An illegal move or a bad record raises ValueError."""
    if not holds_strategy(record):
        raise ValueError("the record holds no gridmate/1 or gridmate/2 hunter strategy")
    partners: list[str] = record["partners"]
    legend, rules = legend_of(record), rules_of(record)
    visited: set[Cell] = set()

    def step(token: Cell, to: Cell, complaint: str) -> None:
        row, col = to
        on_board = 0 <= row < len(partners) and 0 <= col < len(partners[row])
        in_reach = on_board and (token == NO_MOVE or rules.allow_step(token, to))
        if not in_reach or partners[row][col] == "#" or to in visited:
            raise ValueError(f"{complaint} {row} {col}")
        visited.add(to)

    ours = cell_of(record["start"])
    if ours != NO_MOVE:
        step(rules.token, ours, "the record is damaged: it starts on")
    while (theirs := make_move(*ours)) != NO_MOVE:
        step(rules.token if ours == NO_MOVE else ours, theirs, "illegal move")
        down, right = legend.get(partners[theirs[0]][theirs[1]], (0, 0))
        ours = (theirs[0] + down, theirs[1] + right)
        step(theirs, ours, "the record is damaged: it leads to")


def holds_strategy(record: Record) -> bool:
    if not isinstance(record, dict) or record.get("format") not in FORMATS:
        return False
    rule_fields = ("steps", "token", "walls") if record["format"] == "gridmate/2" else ()
    return all(field in record for field in ("partners", "start", *rule_fields))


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


def record_for(rules: Rules, board: list[str], candidates: Iterator[Record]) -> Record:
    """A partner table holds its board: every cell but a trap is free."""
    for record in filter(holds_strategy, candidates):
        own_board = [re.sub("[^#]", ".", row) for row in record["partners"]]
        if own_board == board and rules_of(record) == rules:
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


def read_board() -> tuple[Rules, list[str]]:
    """Reads what the referee sends: the rules that are not the contest's, then the board."""
    rules = Rules()
    while sent := re.fullmatch(r"(steps|token|walls)((?:\s+-?[0-9]+)+)", line := read_line()):
        numbers = [int(word) for word in sent[2].split()]
        if sent[1] == "steps":
            rules = rules._replace(steps=frozenset(zip(numbers[1::2], numbers[2::2])))
        elif sent[1] == "token":
            rules = rules._replace(token=parse_pair(sent[2].strip()))
        else:
            rules = rules._replace(walls=tuple(read_line() for _ in range(numbers[0])))
    rows, _ = parse_pair(line)
    return rules, [read_line() for _ in range(rows)]


def talk(row: int, col: int) -> Cell:
    print(row, col, flush=True)
    return parse_pair(read_line())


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
                    record = record_for(*read_board(), records(file))
                else:
                    record = record_at(options.index, records(file))
        play(record, talk)
    except (ValueError, OSError) as fault:
        print(f"replay: {fault}", file=sys.stderr)
        return 3 if isinstance(fault, OSError) else 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
