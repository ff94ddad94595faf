"""Builds template.yaml and deploys it to LocalStack, both with the SAM CLI."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import boto3
from botocore.config import Config
from samcli.lib.providers.sam_function_provider import SamFunctionProvider
from samcli.lib.providers.sam_stack_provider import SamLocalStackProvider

from rig.function import Function
from rig.processes import child
from rig.workspace import TOOLS, Workspace

_STACK = "gridmate"
_CODE_BUCKET = "gridmate-code"
_VARIABLE_OF_OUTPUT = {
    "BoardsBucket": "BOARDS_BUCKET",
    "ResultsBucket": "RESULTS_BUCKET",
    "DeadLetterQueueUrl": "DEAD_LETTER_QUEUE_URL",
    "AnalyzeFunction": "ANALYZE_FUNCTION",
    "BulkStateMachineArn": "BULK_STATE_MACHINE_ARN",
}


def client(service: str) -> Any:
    return boto3.client(service, config=Config(proxies={}))


def build(workspace: Workspace) -> Path:
    """Returns the built template. Maven runs only if a source is newer than the artifact."""
    folder = workspace.folder / "sam/build"
    _sam(workspace, "build", f"--build-dir={folder}")
    return folder / "template.yaml"


def analyze_function(template: Path, settings: Mapping[str, str]) -> Function:
    """The built function as `sam local invoke` reads it, with `settings` in its environment."""
    stacks, _ = SamLocalStackProvider.get_stacks(str(template))
    declared = SamFunctionProvider(stacks).get("AnalyzeFunction")
    variables = {**declared.environment["Variables"], **settings}
    return Function(declared.handler, Path(declared.codeuri), int(declared.memory), variables)


def deploy(workspace: Workspace, template: Path, parameters: Sequence[str]) -> dict[str, str]:
    """Returns the stack's outputs, as environment variables."""
    client("s3").create_bucket(Bucket=_CODE_BUCKET)
    _sam(
        workspace,
        "deploy",
        f"--template-file={template}",
        f"--stack-name={_STACK}",
        f"--s3-bucket={_CODE_BUCKET}",
        "--no-resolve-s3",
        "--capabilities=CAPABILITY_IAM",
        "--no-confirm-changeset",
        *(["--parameter-overrides", *parameters] if parameters else []),
    )
    (stack,) = client("cloudformation").describe_stacks(StackName=_STACK)["Stacks"]
    outputs = {output["OutputKey"]: output["OutputValue"] for output in stack["Outputs"]}
    return {variable: outputs[key] for key, variable in _VARIABLE_OF_OUTPUT.items()}


def _sam(workspace: Workspace, command: str, *options: str) -> None:
    environment = {**workspace.tool_environment(), "SAM_CLI_POLL_DELAY": "0.5"}
    arguments = [str(TOOLS / "sam/bin/sam"), command, *options]
    log = workspace.folder / f"sam-{command}.log"
    with child(f"sam {command}", arguments, environment, log) as sam:
        sam.await_success()
