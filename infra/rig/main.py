"""The commands of `infra/localstack`."""

import argparse
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from rig import cold_start, demo, emulator, stack
from rig.processes import reserved_port
from rig.runtime_api import Failed
from rig.server import localstack
from rig.workspace import RigError, Workspace, open_workspace

_RIG_FAILED = 125
_CANNOT_RUN = 127
_SIGNALLED = 128


def main() -> int:
    options = _parser().parse_args(sys.argv[1:] or ["run"])
    for stop in signal.SIGTERM, signal.SIGHUP:
        signal.signal(stop, lambda number, _: sys.exit(_SIGNALLED + number))
    try:
        with (
            reserved_port() as port,
            reserved_port() as function_url_port,
            open_workspace(port, function_url_port) as workspace,
        ):
            return int(options.action(workspace, options))
    except RigError as error:
        _say(str(error))
        return _RIG_FAILED
    except KeyboardInterrupt:
        return _SIGNALLED + signal.SIGINT


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="infra/localstack",
        description="Runs Gridmate's stack on this machine, with no Docker and no AWS account.",
    )
    parser.set_defaults(parameter=[], function_endpoint=None)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    run = commands.add_parser("run", help="deploy the stack, run a command or a shell, tear down")
    run.add_argument(
        "--parameter",
        action="append",
        type=_assignment,
        default=[],
        metavar="NAME=VALUE",
        help="set a parameter of template.yaml; may be repeated",
    )
    run.add_argument(
        "--function-endpoint",
        metavar="URL",
        help="send the functions' AWS calls to this proxy instead of straight to LocalStack",
    )
    run.add_argument("command", nargs="*", metavar="-- COMMAND", help="default: your shell")
    run.set_defaults(action=_run)

    samples = commands.add_parser("demo", help="upload the sample boards, show their strategies")
    samples.set_defaults(action=_demo)

    invoke = commands.add_parser("invoke", help="`sam local invoke` without Docker")
    invoke.add_argument("event", type=_read_event, metavar="EVENT", help="a JSON file")
    invoke.add_argument(
        "--function",
        choices=["AnalyzeFunction", "HttpFunction"],
        default="AnalyzeFunction",
        help="default: %(default)s",
    )
    invoke.set_defaults(action=_invoke)

    timing = commands.add_parser("cold-start", help="time a fresh JVM against a bare handler")
    timing.add_argument("--rounds", type=_positive, default=45, metavar="N", help="default: 45")
    timing.set_defaults(action=_cold_start)
    return parser


def _read_event(path: str) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise argparse.ArgumentTypeError(f"cannot read {path}: {error.strerror}") from error


def _assignment(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text} is not NAME=VALUE")
    return name, value


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text} is not a positive whole number")
    return int(text)


def _run(workspace: Workspace, options: argparse.Namespace) -> int:
    with _deployed(workspace, options) as outputs:
        if not options.command:
            names = ", ".join(f"${name}" for name in outputs)
            _say(f"this shell has aws, sam, {names}. Leave it to tear the stack down.")
        command = options.command or [os.environ.get("SHELL", "sh")]
        return _status_of(command, {**workspace.environment(), **outputs})


def _demo(workspace: Workspace, options: argparse.Namespace) -> int:
    with _deployed(workspace, options) as outputs:
        demo.show_samples(workspace, outputs)
    return 0


def _invoke(workspace: Workspace, options: argparse.Namespace) -> int:
    outcome, log = emulator.invoke(workspace, options.function, options.event)
    if "Unable to execute HTTP request" in log + outcome.payload.decode(errors="replace"):
        _say(
            "this event needs S3: in the shell of `infra/localstack`, upload its object, put"
            " $BOARDS_BUCKET in the event, and use `aws lambda invoke`"
        )
        return 1
    print(log, end="", file=sys.stderr)
    sys.stdout.buffer.write(outcome.payload.rstrip() + b"\n")
    return 1 if isinstance(outcome, Failed) else 0


def _cold_start(workspace: Workspace, options: argparse.Namespace) -> int:
    with localstack(workspace, workspace.endpoint) as server:
        template = stack.build(workspace)
        server.await_port(workspace.port)
        cold_start.compare(workspace, template, options.rounds)
    return 0


@contextmanager
def _deployed(workspace: Workspace, options: argparse.Namespace) -> Iterator[dict[str, str]]:
    with localstack(workspace, options.function_endpoint or workspace.endpoint) as server:
        _say("building")
        template = stack.build(workspace)
        server.await_port(workspace.port)
        _say(f"deploying to {workspace.endpoint} (log: {server.log})")
        yield stack.deploy(workspace, template, dict(options.parameter))


def _status_of(command: Sequence[str], environment: Mapping[str, str]) -> int:
    try:
        process = subprocess.Popen(command, env=environment)
    except OSError as error:
        _say(f"cannot run {command[0]}: {error.strerror}")
        return _CANNOT_RUN
    # The stack stays up until the command has ended. The terminal sends it Ctrl-C by itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for stop in signal.SIGTERM, signal.SIGHUP:
        signal.signal(stop, lambda number, _: process.send_signal(number))
    status = process.wait()
    return status if status >= 0 else _SIGNALLED - status


def _say(message: str) -> None:
    print(f"localstack: {message}", file=sys.stderr)
