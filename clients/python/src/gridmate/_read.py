"""Finds stored results."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from gridmate._records import Record, records_in, records_in_stream
from gridmate._result import Result, result_of
from gridmate._sources import File, S3Object

SUFFIX = ".strategy.jsonl"
OWN_FOLDERS = {".gridmate", ".git"}


def read(place: str | os.PathLike[str], *, s3: Any = None) -> Iterator[Result]:
    """The results in a file, or in all result files below a folder or an `s3://` prefix.

    Files come in the order of their paths. A rejection is a `Rejected`, which is not raised. The
    tables of a large board are fetched when they are used, so its file must stay. `s3` is a boto3
    client to use instead of the default one.
    """
    name = os.fspath(place)
    files: Iterator[tuple[str, Iterator[Record]]]
    if name.startswith("s3://"):
        files = ((each.name, records_in(each)) for each in _objects(name, s3 or _s3_client()))
    else:
        files = ((str(path), records_at(path)) for path in _paths(Path(name)))
    if (first := next(files, None)) is None:
        raise FileNotFoundError(f"{name} holds no *{SUFFIX} file")
    return _results(chain([first], files))


def records_at(path: Path) -> Iterator[Record]:
    if path.is_file():
        yield from records_in(File(path))
    else:
        with path.open("rb") as pipe:
            yield from records_in_stream(str(path), pipe)


def _results(files: Iterable[tuple[str, Iterator[Record]]]) -> Iterator[Result]:
    for name, records in files:
        if (first := next(records, None)) is None:
            raise ValueError(f"{name}: there is no record")
        yield from map(result_of, chain([first], records))


def _paths(place: Path) -> list[Path]:
    place.stat()
    if not place.is_dir():
        return [place.absolute()]
    paths: list[Path] = []
    for folder, below, names in os.walk(place.absolute(), onerror=_raise):
        below[:] = set(below) - OWN_FOLDERS
        paths += (Path(folder, name) for name in names if name.endswith(SUFFIX))
    return sorted(paths, key=Path.as_posix)


def _raise(fault: OSError) -> None:
    raise fault


def _s3_client() -> Any:
    try:
        import boto3
    except ImportError:
        raise ImportError("reading s3:// needs boto3: pip install boto3") from None
    return boto3.client("s3")


def _objects(address: str, client: Any) -> Iterator[S3Object]:
    """The object with exactly this key if there is one, and otherwise those under it."""
    bucket, _, key = address.removeprefix("s3://").partition("/")
    if key and not key.endswith("/"):
        try:
            head = client.head_object(Bucket=bucket, Key=key)
        except client.exceptions.ClientError as fault:
            # Without the right to list the whole bucket, a missing key is forbidden.
            if fault.response["Error"]["Code"] not in ("403", "404"):
                raise
        else:
            yield S3Object(client, bucket, key, head["ContentLength"], head["ETag"])
            return
        key += "/"
    for page in client.get_paginator("list_objects_v2").paginate(Bucket=bucket, Prefix=key):
        for listed in page.get("Contents", ()):
            below = listed["Key"][len(key) :]
            if below.endswith(SUFFIX) and OWN_FOLDERS.isdisjoint(below.split("/")):
                yield S3Object(client, bucket, listed["Key"], listed["Size"], listed["ETag"])
