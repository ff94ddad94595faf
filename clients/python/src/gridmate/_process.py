"""The one Java process behind `solve` and `solve_many`. RequestLoop.java describes the exchange."""

from __future__ import annotations

import atexit
import json
import os
import struct
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from gridmate import _java
from gridmate._options import Options

# Java holds a request whole, but streams a file.
LARGEST_REQUEST = 16 << 20
CHUNK = 1 << 16
END_OF_REPLY = b"\0"


class _Process:
    def __init__(self) -> None:
        command = _java.command("python.RequestLoop")
        self.errors = tempfile.TemporaryFile()  # noqa: SIM115
        self.java = subprocess.Popen(
            command,
            bufsize=0,  # A forked child must have no half of a request to flush.
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.errors,
            env=_java.environment(),
            start_new_session=True,  # Ctrl-C at a prompt is not meant for it.
        )
        assert self.java.stdin and self.java.stdout
        self.requests, self.replies = self.java.stdin, self.java.stdout

    def exchange(self, request: bytes) -> bytearray:
        with suppress(BrokenPipeError):  # The missing reply tells why.
            unsent = memoryview(request)
            while unsent:
                unsent = unsent[self.requests.write(unsent) :]
        reply = bytearray()
        while not reply.endswith(END_OF_REPLY):
            if not (chunk := self.replies.read(CHUNK)):
                raise _java.JavaError(self._last_words())
            reply += chunk
        del reply[-1]
        return reply

    def _last_words(self) -> str:
        status = self.java.wait()
        self.errors.seek(0)
        said = self.errors.read(2000).decode(errors="replace").strip()
        return f"Java ended with status {status}, and the next call starts it again. {said}".strip()

    def stop(self) -> None:
        self.java.kill()
        self.java.wait()
        self.let_go()

    def let_go(self) -> None:
        for file in (self.requests, self.replies, self.errors):
            file.close()
        self.java.poll()  # In a forked child, this records that there is nothing to wait for.


_lock = threading.Lock()
_running: _Process | None = None


def analyze(content: bytes | Path, options: Options) -> bytearray:
    """The records of one file. A wrong option raises ValueError."""
    if isinstance(content, Path):
        content.open("rb").close()  # Raises what Python programs expect of a missing file.
        return _ask({"source": content.name, "path": str(content.absolute()), "options": options})
    if len(content) <= LARGEST_REQUEST:
        return _ask({"source": "-", "bytes": len(content), "options": options}, content)
    with tempfile.TemporaryDirectory(prefix="gridmate-") as folder:
        path = Path(folder, "-")
        path.write_bytes(content)
        return analyze(path, options)


def _ask(fields: dict[str, Any], content: bytes = b"") -> bytearray:
    global _running
    header = json.dumps(fields).encode()
    request = struct.pack(">BI", 1, len(header)) + header + content
    with _lock:
        if _running and _running.java.poll() is not None:
            _stop()
        try:
            _running = _running or _Process()
            reply = _running.exchange(request)
        except BaseException:
            _stop()  # After Ctrl-C, its answer would pass for the next call's.
            raise
    if not reply.startswith(b'{"'):
        raise ValueError(reply.decode())
    return reply


@atexit.register
def _stop() -> None:
    global _running
    process, _running = _running, None
    if process:
        process.stop()


def _leave_to_parent() -> None:
    """A forked child starts a process of its own when it needs one."""
    global _lock, _running
    _lock = threading.Lock()
    process, _running = _running, None
    if process:
        process.let_go()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leave_to_parent)
