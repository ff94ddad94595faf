"""LocalStack's process: confined to loopback, and never outliving the rig."""

import errno
import importlib
import os
import signal
import socket
import sys
import threading
from typing import Any

from rig.workspace import LOOPBACK


def confine_to_loopback() -> None:
    """LocalStack's web server ignores the IPv4 address that it is given and binds them all.

    Some of its services also call home or download engines, so other hosts are refused too.
    """
    bind, connect, resolve = socket.socket.bind, socket.socket.connect, socket.getaddrinfo
    loopbacks = {socket.AF_INET: LOOPBACK, socket.AF_INET6: "::1"}

    def require_loopback(host: object) -> None:
        if host not in {*loopbacks.values(), "localhost"}:
            raise OSError(errno.ENETUNREACH, f"the local rig reaches only loopback, not {host}")

    def bind_loopback(self: socket.socket, address: Any) -> None:
        host = loopbacks.get(self.family)
        bind(self, (host, address[1]) if host else address)

    def connect_loopback(self: socket.socket, address: Any) -> None:
        if self.family in loopbacks:
            require_loopback(address[0])
        connect(self, address)

    def resolve_loopback(host: Any, *args: Any, **kwargs: Any) -> Any:
        require_loopback(host)
        return resolve(host, *args, **kwargs)

    socket.socket.bind = bind_loopback  # type: ignore[method-assign, assignment]
    socket.socket.connect = connect_loopback  # type: ignore[method-assign, assignment]
    socket.getaddrinfo = resolve_loopback


def end_with_the_rig() -> None:
    """The rig holds standard input open, so even its sudden death ends this group of processes."""
    sys.stdin.read()
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    confine_to_loopback()
    threading.Thread(target=end_with_the_rig, daemon=True).start()
    # Imported only now, because importing LocalStack already opens sockets.
    importlib.import_module("rig.s3_repairs").install()
    importlib.import_module("localstack.runtime.main").main()
