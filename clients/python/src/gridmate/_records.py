"""Reads the lines of a result file. Those of large boards are skimmed, and their tables left."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from gridmate._sources import Memory, Source
from gridmate._tables import ROW_FRAME, StoredTable

Record = dict[str, Any]

FORMATS = ("gridmate/1", "gridmate/2")
LONGEST_LOADED = 1 << 20
GLANCE = 1 << 12

TABLES = ("walls", "partners", "winningStarts", "regions", "forced", "possible")
# No name or tag can pass for a table, since a quote inside a string follows a backslash.
TABLE_OR_END = re.compile(rb'[,{]"(?:%s)":(?=\[")|\n' % "|".join(TABLES).encode())
END = re.compile(rb"\n")


def records_in(source: Source, number: int = 0) -> Iterator[Record]:
    """A line that is no record raises ValueError. `number` counts the lines before the source."""
    offset = 0
    while chunk := source.read(offset, LONGEST_LOADED):
        is_last = len(chunk) < LONGEST_LOADED
        whole = len(chunk) if is_last else chunk.rfind(b"\n") + 1
        if whole == 0:
            number += 1
            record, offset = _skim(source, offset) or _load(source, offset, number)
            yield _checked(record, source, number)
            continue
        for line in chunk[:whole].removesuffix(b"\n").split(b"\n"):
            number += 1
            if line and not line.isspace():
                yield _checked(_parse(line, source, number), source, number)
        offset += whole


def records_in_stream(name: str, lines: Iterable[bytes]) -> Iterator[Record]:
    """For a pipe, whose lines have to be kept. It takes no line before its record is asked for."""
    for number, line in enumerate(lines):
        yield from records_in(Memory(name, line), number)


def _parse(line: bytes, source: Source, number: int) -> object:
    try:
        return json.loads(line)
    except ValueError:
        raise ValueError(f"{source.name}: line {number} is not JSON") from None


def _checked(record: object, source: Source, number: int) -> Record:
    if not isinstance(record, dict) or record.get("format") not in FORMATS:
        raise ValueError(f"{source.name}: line {number} is no gridmate/1 or gridmate/2 record")
    return record


def _load(source: Source, offset: int, number: int) -> tuple[object, int]:
    line = _read_through(END, source, offset)
    return _parse(line, source, number), offset + len(line)


def _skim(source: Source, offset: int) -> tuple[object, int] | None:
    """The record and where the next starts, or None if it is not laid out as Gridmate writes it."""
    outline = _read_through(TABLE_OR_END, source, offset)
    offset += len(outline)
    try:
        head = json.loads(outline + b"null}")
        rows, cols = int(head["rows"]), int(head["cols"])
        while outline.endswith(b":"):
            first_cell = offset + len(b'["')
            offset += 1 + rows * (cols + ROW_FRAME)
            if min(rows, cols) < 1 or source.read(offset - 2, 2) != b'"]':
                return None
            between = _read_through(TABLE_OR_END, source, offset)
            outline += b'{"firstCell":%d}' % first_cell + between
            offset += len(between)
        record = json.loads(outline)
    except (ValueError, KeyError, TypeError):
        return None
    for fields in (record, record.get("explanation") or {}):
        for name in TABLES:
            if isinstance(fields.get(name), dict):
                fields[name] = StoredTable(source, fields[name]["firstCell"], rows, cols)
    return record, offset


def _read_through(pattern: re.Pattern[bytes], source: Source, offset: int) -> bytes:
    """The bytes up to the end of the first match, or of the source."""
    text = b""
    while more := source.read(offset + len(text), max(GLANCE, len(text))):
        text += more
        if found := pattern.search(text):
            return text[: found.end()]
    return text
