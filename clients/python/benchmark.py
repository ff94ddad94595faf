#!/usr/bin/env python3
"""Measures the installed package against the command line that it brings. Linux only.

Run it with the Python that has the package, on an idle machine. It needs 500 MB of temporary space.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import numpy as np

import gridmate

COMMAND = [sys.executable, "-m", "gridmate"]

# A process of its own, so that starting Python, NumPy and Java counts as it does for the command.
SOLVE_MANY = """
import sys, numpy, gridmate
print(sum(r.play == "first" for r in gridmate.solve_many(numpy.load(sys.argv[1]), trap=True)))
"""

# The opponent takes any free cell next to ours, and remembers the cells in a bit each.
GAME = """
import re, sys, gridmate
result = next(gridmate.read(sys.argv[1]))
rows, cols, moves = result.rows, result.cols, 0
visited = bytearray(rows * cols // 8 + 1)
def visit(row, col):
    byte, bit = divmod(row * cols + col, 8)
    was_free = not visited[byte] >> bit & 1
    visited[byte] |= 1 << bit
    return was_free
def opponent(ours):
    global moves
    row, col = ours or (0, -1)
    if ours:
        visit(row, col)
    for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if 0 <= r < rows and 0 <= c < cols and result.partner(r, c) and visit(r, c):
            moves += 2
            return r, c
result.play_against(opponent)
print(moves, re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def seconds(*command: object) -> float:
    began = perf_counter()
    quiet = subprocess.DEVNULL
    subprocess.run([str(word) for word in command], stdout=quiet, stderr=quiet, check=True)
    return perf_counter() - began


def save_boards(path: Path, count: int, side: int) -> Path:
    np.save(path, np.random.default_rng(1).integers(10, size=(count, side, side), dtype="u1") == 0)
    return path


def warm_solve(folder: Path, runs: int) -> None:
    """The analysis itself is what 5,000 more boards cost the command line on one thread."""
    few = save_boards(folder / "few.npy", 3000, 100)
    many = save_boards(folder / "many.npy", 8000, 100)
    analyze = [*COMMAND, "analyze", "--trap", "true", "--threads", "1"]
    analysis = median(seconds(*analyze, many) - seconds(*analyze, few) for _ in range(runs)) / 5000
    times = []
    for board in np.load(many):
        began = perf_counter()
        gridmate.solve(board, trap=True)
        times.append(perf_counter() - began)
    call = float(np.mean(times[3000:]))
    print(
        f"warm solve, 100x100: {call * 1e3:.2f} ms, the analysis {analysis * 1e3:.2f} ms, "
        f"so {(call - analysis) * 1e3:.2f} ms more (target: at most 1)"
    )


def solve_many(folder: Path, runs: int) -> None:
    pack = save_boards(folder / "pack.npy", 100_000, 20)
    pairs = [
        (
            seconds(sys.executable, "-c", SOLVE_MANY, pack),
            seconds(*COMMAND, "analyze", pack, "--trap", "true"),
        )
        for _ in range(runs)
    ]
    python, command = map(median, zip(*pairs))
    print(
        f"solve_many, 100,000 of 20x20: {python:.2f} s, the command line {command:.2f} s, "
        f"so {python / command:.2f} times (target: at most 2)"
    )


def stored_game(folder: Path) -> None:
    """With so few traps the game is long, and crosses every row."""
    board, record = folder / "board.txt", folder / "record.jsonl"
    generate = ["generate", "--size", "10000", "--traps", "0.001%", "-o", str(board)]
    subprocess.run([*COMMAND, *generate], check=True)
    with record.open("wb") as out:
        subprocess.run([*COMMAND, "analyze", str(board)], stdout=out, check=True)
    moves, peak = map(int, subprocess.check_output([sys.executable, "-c", GAME, record]).split())
    print(
        f"a game of {moves:,} moves on a stored 10,000x10,000 board: "
        f"{peak * 1024 / 1e6:.0f} MB at the peak (target: under 100)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="times are medians of so many runs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        warm_solve(Path(folder), options.runs)
        solve_many(Path(folder), options.runs)
        stored_game(Path(folder))


if __name__ == "__main__":
    main()
