"""Keeps a Python program from listening on, or connecting to, anything but this machine."""

import errno
import socket
from typing import Any

from rig.workspace import LOOPBACK


def confine_to_loopback() -> None:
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
