"""Bytes that can be read from any offset: in memory, in a file or in S3."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, NamedTuple, Protocol


class Source(Protocol):
    @property
    def name(self) -> str: ...

    def read(self, offset: int, length: int) -> bytes:
        """So many bytes, or fewer at the end."""


class Memory(NamedTuple):
    name: str
    content: bytes | bytearray

    def read(self, offset: int, length: int) -> bytes:
        return bytes(memoryview(self.content)[offset : offset + length])


class File:
    """It is opened for each read, so that any number of results can be kept and none is closed."""

    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self._path = path.absolute()
        self._seen = path.stat()

    def read(self, offset: int, length: int) -> bytes:
        with self._path.open("rb") as file:
            now = os.fstat(file.fileno())
            if (now.st_size, now.st_mtime_ns) != (self._seen.st_size, self._seen.st_mtime_ns):
                raise OSError(f"{self.name} has changed since it was opened: read it again")
            file.seek(offset)
            return file.read(max(0, min(length, now.st_size - offset)))


class S3Object(NamedTuple):
    client: Any
    bucket: str
    key: str
    size: int
    etag: str

    @property
    def name(self) -> str:
        return f"s3://{self.bucket}/{self.key}"

    def read(self, offset: int, length: int) -> bytes:
        end = min(offset + length, self.size)
        if end <= offset:
            return b""
        try:
            reply = self.client.get_object(
                Bucket=self.bucket,
                Key=self.key,
                Range=f"bytes={offset}-{end - 1}",
                IfMatch=self.etag,
            )
        except self.client.exceptions.ClientError as fault:
            if fault.response["Error"]["Code"] != "PreconditionFailed":
                raise
            raise OSError(f"{self.name} has changed since it was opened: read it again") from None
        return bytes(reply["Body"].read())
