"""The LocalStack plugin that runs a deployed function in a JVM instead of a container."""

import json
import os
import tempfile
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from localstack.services.lambda_.invocation.lambda_models import FunctionVersion, InvocationResult
from localstack.services.lambda_.invocation.plugins import RuntimeExecutorPlugin
from localstack.services.lambda_.invocation.runtime_executor import RuntimeExecutor

from rig.function import Function
from rig.runtime_api import Failed, Invocation
from rig.worker import Worker
from rig.workspace import LOOPBACK, RigError


class JvmExecutor(RuntimeExecutor):
    """One sandbox. LocalStack sends it one invocation at a time, and makes more as needed."""

    _function: Function
    _worker: Worker | None = None

    @classmethod
    def prepare_version(cls, function_version: FunctionVersion) -> None:
        config = function_version.config
        config.code.prepare_for_execution()
        if config.snap_start["OptimizationStatus"] == "On":
            _start_as_for_a_snapshot(function_version)

    @classmethod
    def cleanup_version(cls, function_version: FunctionVersion) -> None:
        """The unpacked code goes with the workspace."""

    def start(self, env_vars: dict[str, str]) -> None:
        self._function = _function_of(self.function_version, env_vars, self.id)

    def invoke(self, payload: dict[str, str]) -> InvocationResult:
        invocation = Invocation(
            request_id=payload["invoke-id"],
            function_arn=payload["invoked-function-arn"],
            event=payload["payload"].encode(),
            timeout_seconds=self.function_version.config.timeout,
        )
        outcome = self._live_worker().invoke(invocation)
        return InvocationResult(
            request_id=invocation.request_id,
            payload=outcome.payload,
            is_error=isinstance(outcome, Failed),
            logs=self.get_logs(),
        )

    def stop(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None

    def get_logs(self) -> str:
        return self._worker.new_output() if self._worker else ""

    def get_address(self) -> str:
        return LOOPBACK

    def get_endpoint_from_executor(self) -> str:
        return LOOPBACK

    def get_runtime_endpoint(self) -> str:
        return f"http://{LOOPBACK}"

    def _live_worker(self) -> Worker:
        if self._worker is None or not self._worker.is_alive():
            self.stop()
            self._worker = Worker(self._function, Path(tempfile.gettempdir(), f"worker-{self.id}"))
        return self._worker


def _function_of(version: FunctionVersion, settings: Mapping[str, object], worker: str) -> Function:
    config = version.config
    variables = {name: str(value) for name, value in settings.items()}
    variables["AWS_ENDPOINT_URL"] = os.environ["FUNCTION_ENDPOINT"]
    # LocalStack accepts any key. This one tells a proxy who is calling.
    variables["AWS_ACCESS_KEY_ID"] = f"{version.id.function_name}.{worker}"
    code = config.code.get_unzipped_code_location()
    return Function(config.handler, code, config.memory_size, variables, config.runtime)


def _start_as_for_a_snapshot(version: FunctionVersion) -> None:
    """SnapStart starts a version when it is published. If that fails, so does the deployment."""
    settings = {
        **(version.config.environment or {}),
        "AWS_REGION": version.id.region,
        "AWS_LAMBDA_INITIALIZATION_TYPE": "snap-start",
    }
    function = _function_of(version, settings, "snapshot")
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Worker(function, Path(folder, "worker"))) as worker,
    ):
        if failure := worker.start_failure():
            error = json.loads(failure.payload)
            raise RigError(error.get("errorMessage") or error["errorType"])


class JvmExecutorPlugin(RuntimeExecutorPlugin):
    name = "jvm"

    def load(self, *_args: object, **_kwargs: object) -> type[JvmExecutor]:
        return JvmExecutor
