"""A loopback bucket with the three calls that `read` makes, for a real boto3 client."""

from __future__ import annotations

import hashlib
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, unquote, urlsplit


class Bucket(HTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.objects: dict[str, bytes] = {}
        self.bytes_sent = 0

    def etag(self, key: str) -> str:
        return f'"{hashlib.md5(self.objects[key]).hexdigest()}"'


class _Handler(BaseHTTPRequestHandler):
    server: Bucket

    def do_HEAD(self) -> None:
        if (key := self._key()) in self.server.objects:
            self._start(200, len(self.server.objects[key]), self.server.etag(key))
        else:
            self._start(404, 0)

    def do_GET(self) -> None:
        if not (key := self._key()):
            self._reply(200, self._page(parse_qs(urlsplit(self.path).query)))
        elif self.headers["If-Match"] != self.server.etag(key):
            self._reply(412, b"<Error><Code>PreconditionFailed</Code></Error>")
        else:
            first, last = map(int, self.headers["Range"].removeprefix("bytes=").split("-"))
            self._reply(206, self.server.objects[key][first : last + 1])

    def _page(self, query: dict[str, list[str]]) -> bytes:
        """One key at a time."""
        prefix, after = query.get("prefix", [""])[0], query.get("continuation-token", [""])[0]
        key = min(
            (k for k in self.server.objects if k.startswith(prefix) and k > after), default=""
        )
        if not key:
            return b"<ListBucketResult/>"
        return (
            f"<ListBucketResult><Contents><Key>{key}</Key><ETag>{self.server.etag(key)}</ETag>"
            f"<Size>{len(self.server.objects[key])}</Size></Contents><IsTruncated>true</IsTruncated>"
            f"<NextContinuationToken>{key}</NextContinuationToken></ListBucketResult>"
        ).encode()

    def _key(self) -> str:
        return unquote(urlsplit(self.path).path).removeprefix("/bucket").removeprefix("/")

    def _reply(self, status: int, body: bytes) -> None:
        self.server.bytes_sent += len(body)
        self._start(status, len(body))
        self.wfile.write(body)

    def _start(self, status: int, length: int, etag: str = "") -> None:
        self.send_response(status)
        self.send_header("Content-Length", str(length))
        self.send_header("ETag", etag)
        self.end_headers()
