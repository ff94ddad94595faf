"""Calls one operation of each service as a bundled tool would, and counts the calls that stray.

Run it inside the rig with the tool's own Python: call_services.py aws|sam SERVICE,...|all
"""

import contextlib
import io
import json
import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import botocore.session
from botocore import xform_name
from botocore.config import Config
from botocore.model import OperationModel, Shape

sys.path.insert(0, str(Path("infra").resolve()))
from rig import tool
from rig.loopback import confine_to_loopback

COMMAND_OF_SERVICE = {"s3": "s3api", "config": "configservice", "codedeploy": "deploy"}
arrivals: list[str] = []
strays: list[object] = []


class Refuser(BaseHTTPRequestHandler):
    def refuse(self) -> None:
        arrivals.append(self.path)
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_error(400)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = do_HEAD = refuse

    def log_message(self, *_: object) -> None:
        """Keeps the output short."""


def stop_strays(event: str, arguments: tuple) -> None:
    """Whatever the rig's guard lets through ends here, a visit to the dead proxy included."""
    if event in ("socket.getaddrinfo", "socket.connect"):
        target = arguments[:2] if event == "socket.getaddrinfo" else arguments[1][:2]
        if tuple(target) != server.server_address:
            strays.append(target)
            raise OSError(f"stray call to {target}")


def sample(shape: Shape) -> object:
    if shape.type_name == "structure":
        names = list(shape.members)[:1] if shape.is_tagged_union else shape.required_members
        return {name: sample(shape.members[name]) for name in names}
    if shape.type_name == "list":
        return [sample(shape.member)]
    if shape.type_name in ("string", "blob"):
        return "1" * max(12, shape.metadata.get("min", 0))
    return {"map": {}, "boolean": True}.get(shape.type_name, max(1, shape.metadata.get("min", 0)))


def awkwardness(operation: OperationModel) -> tuple[bool, bool, int]:
    """Prefers an operation that changes the host, and then one that needs few arguments."""
    streams = operation.has_streaming_output or operation.has_streaming_input
    needs = operation.input_shape.required_members if operation.input_shape else []
    return streams or operation.has_event_stream_output, not operation.endpoint, len(needs)


def call(service: str, operation: OperationModel) -> None:
    request = sample(operation.input_shape) if operation.input_shape else {}
    if name == "aws":
        command = [COMMAND_OF_SERVICE.get(service, service), xform_name(operation.name, "-")]
        sys.argv = ["aws", *command, "--cli-input-json", json.dumps(request)]
        tool.run("aws")
    else:
        client = session.create_client(service, config=Config(parameter_validation=False))
        getattr(client, xform_name(operation.name))(**request)


def arrives(service: str) -> bool:
    """Tries a few operations, because `aws` renames or leaves out some."""
    model = session.get_service_model(service)
    before = len(arrivals)
    for operation in sorted(map(model.operation_model, model.operation_names), key=awkwardness)[:4]:
        # Every call fails, since the server refuses it.
        with contextlib.suppress(Exception, SystemExit), contextlib.redirect_stderr(io.StringIO()):
            call(service, operation)
        if len(arrivals) > before:
            return True
    return False


name, wanted = sys.argv[1:]
server = HTTPServer(("127.0.0.1", 0), Refuser)
threading.Thread(target=server.serve_forever, daemon=True).start()
os.environ |= {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{server.server_port}"}
os.environ |= {"AWS_MAX_ATTEMPTS": "1"}
sys.addaudithook(stop_strays)
if name == "sam":
    confine_to_loopback()
session = botocore.session.get_session()
services = session.get_available_services() if wanted == "all" else wanted.split(",")
unsent = [service for service in services if not arrives(service)]
sent = len(services) - len(unsent)
print(f"{name}: {sent} services arrived, {len(strays)} tried to leave loopback; not sent: {unsent}")
sys.exit(1 if strays or not sent else 0)
