"""Pictures of a record for a notebook, small whatever the board. `gridmate show` draws in full."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterator, Sequence
from html import escape

import numpy as np

from gridmate._arrays import codes
from gridmate._game import cell_of, legend_of, token_of, walls_of
from gridmate._records import Record

FLOOR, TRAP, WINNING, PAIR, START = "#eeebe3", "#273043", "#ffc53d", "#3f7fc1", "#c92a45"
FILLS = {".": FLOOR, "#": TRAP, "W": WINNING}

LONGEST_SVG_SIDE = 50
CELL_PIXELS = 28
CAPTION_CELLS = 4
WIDEST = 600
MOST_SAMPLES = 200
RUN = 8


def svg(record: Record) -> str | None:
    """Traps, winning starts, pairs, walls and the start, if the board is small enough for that."""
    if record.get("game") == "hunter":
        rows, cols, shapes = record["rows"], record["cols"], _hunter_shapes(record)
    elif record.get("game") == "row-and-coins":
        rows, cols, shapes = 1, len(record["cells"]), _coin_shapes(record)
    else:
        return None
    if max(rows, cols) > LONGEST_SVG_SIDE:
        return None
    scale = min(CELL_PIXELS, WIDEST // max(rows, cols))
    width = max(cols, CAPTION_CELLS)
    verdict = escape(f"Play {record['play']}")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width} {rows + 1}" '
        f'width="{width * scale}" height="{(rows + 1) * scale}"><title>{verdict}</title>'
        f'<path d="M0 0h{cols}v{rows}H0z" fill="{FLOOR}"/>{"".join(shapes)}'
        f'<path d="M0 {rows}h{width}v1H0z" fill="white"/>'
        f'<text x="0" y="{rows + 0.75}" font-size=".6" '
        f'font-family="sans-serif" fill="{TRAP}">{verdict}</text></svg>'
    )


def _hunter_shapes(record: Record) -> Iterator[str]:
    for symbol in "#W":
        squares = (
            f"M{x} {y}h1v1h-1z" for y, x, s in _cells(record["winningStarts"]) if s == symbol
        )
        yield f'<path d="{"".join(squares)}" fill="{FILLS[symbol]}"/>'
    forward = {symbol: step for symbol, step in legend_of(record).items() if step > (0, 0)}
    pairs = (
        f"M{x}.5 {y}.5l{forward[s][1]:d} {forward[s][0]:d}"
        for y, x, s in _cells(record["partners"])
        if s in forward
    )
    yield f'<path d="{"".join(pairs)}" stroke="{PAIR}" stroke-width=".25" stroke-linecap="round"/>'
    walls = [f"M{x + 1} {y}v1" for y, x, s in _cells(walls_of(record)) if s in "|+"]
    walls += [f"M{x} {y + 1}h1" for y, x, s in _cells(walls_of(record)) if s in "_+"]
    yield f'<path d="{"".join(walls)}" stroke="{TRAP}" stroke-width=".12"/>'
    for cell, fill in ((token_of(record), "white"), (cell_of(record["start"]), START)):
        if cell:
            yield f'<circle cx="{cell[1]:d}.5" cy="{cell[0]:d}.5" r=".3" fill="{fill}"/>'


def _cells(table: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    return ((y, x, symbol) for y, row in enumerate(table) for x, symbol in enumerate(row))


def _coin_shapes(record: Record) -> Iterator[str]:
    if span := record["opening"]:
        left, right = span["from"], span["to"] + 1
        yield f'<path d="M{left:d} 0H{right:d}v1H{left:d}z" fill="{WINNING}"/>'
    for x, letter in enumerate(record["cells"]):
        yield f'<text x="{x}.5" y=".75" font-size=".7" text-anchor="middle">{escape(letter)}</text>'


def png(record: Record) -> bytes | None:
    """Traps and winning starts. A large board is sampled, so that little of its record is read."""
    if record.get("game") != "hunter":
        return None
    rows, cols = record["rows"], record["cols"]
    stride = -(-max(rows, cols) // MOST_SAMPLES)
    colours = np.zeros((128, 3), np.uint8)
    for symbol, fill in FILLS.items():
        colours[ord(symbol)] = _rgb(fill)
    # Winning starts often lie on one colour of the checkerboard, so a pixel blends a run of cells.
    runs = np.minimum(np.arange(0, cols, stride)[:, None] + np.arange(min(stride, RUN)), cols - 1)
    sampled = [codes(record["winningStarts"][row])[runs] for row in range(0, rows, stride)]
    pixels = colours[np.array(sampled)].mean(axis=2).astype(np.uint8)
    if start := cell_of(record["start"]):
        pixels[start[0] // stride, start[1] // stride] = _rgb(START)
    scale = min(CELL_PIXELS, WIDEST // max(pixels.shape[:2]))
    pixels = pixels.repeat(scale, axis=0).repeat(scale, axis=1)
    header = struct.pack(">IIBBBBB", pixels.shape[1], pixels.shape[0], 8, 2, 0, 0, 0)
    lines = zlib.compress(b"".join(b"\0" + line.tobytes() for line in pixels))
    return b"\x89PNG\r\n\x1a\n" + _chunk(b"IHDR", header) + _chunk(b"IDAT", lines) + _chunk(b"IEND")


def _rgb(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def _chunk(kind: bytes, content: bytes = b"") -> bytes:
    checksum = zlib.crc32(kind + content)
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", checksum)
