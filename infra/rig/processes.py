"""Child processes and the loopback ports that they serve."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from rig.workspace import LOOPBACK, PROJECT, RigError

STARTUP_SECONDS = 300


@contextmanager
def reserved_port() -> Iterator[int]:
    """A free port, kept bound so that no other rig is given it. A server may still listen on it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind((LOOPBACK, 0))
        yield holder.getsockname()[1]


@dataclass(frozen=True)
class Child:
    """A process whose output is kept in a file, and shown only if it fails."""

    name: str
    process: subprocess.Popen[bytes]
    log: Path

    def await_success(self) -> None:
        if self.process.wait() != 0:
            raise self._failure("failed")

    def await_port(self, port: int) -> None:
        deadline = time.monotonic() + STARTUP_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(ConnectionError), socket.create_connection((LOOPBACK, port)):
                return
            time.sleep(0.1)
        raise self._failure("did not start")

    def _failure(self, what: str) -> RigError:
        return RigError(f"{self.name} {what}:\n{self.log.read_text(errors='replace')}")


@contextmanager
def child(
    name: str,
    command: Sequence[str],
    environment: Mapping[str, str],
    log: Path,
    folder: Path = PROJECT,
) -> Iterator[Child]:
    """Runs a command in a session of its own: Ctrl-C spares it, and it ends with its children."""
    with (
        log.open("ab") as output,
        subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            start_new_session=True,
        ) as process,
    ):
        try:
            yield Child(name, process, log)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
