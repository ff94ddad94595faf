"""Lambda's side of the Runtime API, for one JVM.

https://docs.aws.amazon.com/lambda/latest/dg/runtimes-api.html
"""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import SimpleQueue

from rig.workspace import LOOPBACK


@dataclass(frozen=True)
class Invocation:
    request_id: str
    function_arn: str
    event: bytes
    timeout_seconds: int


@dataclass(frozen=True)
class Returned:
    payload: bytes


@dataclass(frozen=True)
class Failed:
    payload: bytes

    @staticmethod
    def because(error_type: str, message: str) -> "Failed":
        return Failed(json.dumps({"errorType": error_type, "errorMessage": message}).encode())


type Outcome = Returned | Failed


class RuntimeApi(ThreadingHTTPServer):
    """Hands `invocations` to the JVM and collects its `outcomes`."""

    def __init__(self) -> None:
        super().__init__((LOOPBACK, 0), _Request)
        self.invocations: SimpleQueue[Invocation | None] = SimpleQueue()
        self.outcomes: SimpleQueue[Outcome] = SimpleQueue()
        self.init_over = threading.Event()
        self.address = f"{LOOPBACK}:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def report(self, outcome: Outcome) -> None:
        self.outcomes.put(outcome)
        self.init_over.set()

    def close(self) -> None:
        self.invocations.put(None)
        self.shutdown()
        self.server_close()


class _Request(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: RuntimeApi

    def handle(self) -> None:
        # The JVM may be killed at any moment. The worker reports that.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        self.server.init_over.set()
        invocation = self.server.invocations.get()
        if invocation is None:
            self.close_connection = True
            return
        deadline = time.time() + invocation.timeout_seconds
        headers = {
            "Content-Type": "application/json",  # The runtime client crashes without one.
            "Lambda-Runtime-Aws-Request-Id": invocation.request_id,
            "Lambda-Runtime-Deadline-Ms": str(int(deadline * 1000)),
            "Lambda-Runtime-Invoked-Function-Arn": invocation.function_arn,
        }
        self._reply(HTTPStatus.OK, headers, invocation.event)

    def do_POST(self) -> None:
        payload = self.rfile.read(int(self.headers["Content-Length"]))
        self._reply(HTTPStatus.ACCEPTED, {}, b"")
        self.server.report(Failed(payload) if self.path.endswith("/error") else Returned(payload))

    def log_message(self, *_: object) -> None:
        """Keeps requests out of the log."""

    def _reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
