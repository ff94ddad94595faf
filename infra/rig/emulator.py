"""`sam local invoke` without the container: AWS's runtime interface emulator, run directly."""

import json
import platform
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path

import samcli

from rig import stack
from rig.processes import child, reserved_port
from rig.runtime_api import Failed, Outcome, Returned
from rig.workspace import LOOPBACK, Workspace


def invoke(workspace: Workspace, name: str, event: bytes) -> tuple[Outcome, str]:
    """Returns the function's reply and its log. No AWS service answers its calls."""
    function = stack.built_function(stack.build(workspace), name, workspace.aws_settings())
    log = workspace.folder / "emulator.log"
    with reserved_port() as port, reserved_port() as api_port:
        command = [
            _emulator(),
            f"--runtime-interface-emulator-address={LOOPBACK}:{port}",
            f"--runtime-api-address={LOOPBACK}:{api_port}",
            "--log-level=warn",
            *function.command(workspace.folder),
        ]
        with child("the emulator", command, function.environment(), log, function.code) as emulator:
            emulator.await_port(port)
            outcome = _post(port, event)
    return outcome, log.read_text(errors="replace")


def _emulator() -> str:
    """The very program that the SAM CLI puts in its containers."""
    machine = platform.machine().replace("aarch64", "arm64")
    return str(Path(samcli.__file__).parent / f"local/rapid/aws-lambda-rie-{machine}")


def _post(port: int, event: bytes) -> Outcome:
    with closing(HTTPConnection(LOOPBACK, port)) as connection:
        connection.request("POST", "/2015-03-31/functions/function/invocations", event)
        response = connection.getresponse()
        payload = response.read()
    succeeded = response.status == HTTPStatus.OK and not _describes_failure(payload)
    return Returned(payload) if succeeded else Failed(payload)


def _describes_failure(payload: bytes) -> bool:
    """The emulator answers 200 for an exception too, and for a timeout, in plain text."""
    try:
        reply = json.loads(payload)
    except ValueError:
        return True
    return isinstance(reply, dict) and "errorType" in reply
