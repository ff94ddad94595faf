"""One JVM that serves a function's invocations, one at a time, until it dies."""

import queue
import shutil
import subprocess
import threading
from pathlib import Path

from rig.function import Function
from rig.runtime_api import Failed, Invocation, Outcome, RuntimeApi

_INIT_SECONDS = 130


class Worker:
    def __init__(self, function: Function, scratch: Path) -> None:
        """Starts the JVM. `scratch` becomes its temporary folder, and is removed with it."""
        scratch.mkdir()
        self._scratch = scratch
        self._api = RuntimeApi()
        with (scratch / "output.log").open("ab") as output:
            self._process = subprocess.Popen(
                function.command(scratch),
                cwd=function.code,
                env={**function.environment(), "AWS_LAMBDA_RUNTIME_API": self._api.address},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        self._output = (scratch / "output.log").open(errors="replace")
        threading.Thread(target=self._report_exit, daemon=True).start()

    def is_alive(self) -> bool:
        return self._process.returncode is None

    def start_failure(self) -> Outcome | None:
        """Waits until the handler has been constructed, and tells why if it could not be."""
        if not self._api.init_over.wait(_INIT_SECONDS):
            return Failed.because("Sandbox.Timedout", f"Not started after {_INIT_SECONDS} seconds")
        return None if self._api.outcomes.empty() else self._api.outcomes.get()

    def invoke(self, invocation: Invocation) -> Outcome:
        self._api.invocations.put(invocation)
        self._api.init_over.wait(_INIT_SECONDS)
        try:
            return self._api.outcomes.get(timeout=invocation.timeout_seconds)
        except queue.Empty:
            self._kill()
            message = f"Task timed out after {invocation.timeout_seconds}.00 seconds"
            return Failed.because("Sandbox.Timedout", message)

    def new_output(self) -> str:
        """What the JVM has printed since the last call."""
        return self._output.read()

    def close(self) -> None:
        self._kill()
        self._api.close()
        self._output.close()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def _report_exit(self) -> None:
        message = f"Runtime exited with error: exit status {self._process.wait()}"
        self._api.report(Failed.because("Runtime.ExitError", message))
