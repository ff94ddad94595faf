"""Builds template.yaml and deploys it to LocalStack, both with the SAM CLI."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import boto3
from botocore.config import Config
from samcli.lib.providers.sam_function_provider import SamFunctionProvider
from samcli.lib.providers.sam_stack_provider import SamLocalStackProvider
from samcli.yamlhelper import yaml_dump, yaml_parse

from rig.function import Function
from rig.processes import child
from rig.workspace import RigError, Workspace

_STACK = "gridmate"
_CODE_BUCKET = "gridmate-code"
_VARIABLE_OF_OUTPUT = {
    "BoardsBucket": "BOARDS_BUCKET",
    "ResultsBucket": "RESULTS_BUCKET",
    "DeadLetterQueueUrl": "DEAD_LETTER_QUEUE_URL",
    "AnalyzeFunction": "ANALYZE_FUNCTION",
    "BulkStateMachineArn": "BULK_STATE_MACHINE_ARN",
}
_VARIABLE_OF_PARAMETER = {
    "IncludeKeys": "INCLUDE_KEYS",
    "ExcludeKeys": "EXCLUDE_KEYS",
    "MetadataPrefix": "METADATA_PREFIX",
}


def client(service: str) -> Any:
    return boto3.client(service, config=Config(proxies={}))


def build(workspace: Workspace) -> Path:
    """Returns the built template. Maven runs only if a source is newer than the artifact."""
    folder = workspace.folder / "sam/build"
    _sam(workspace, "build", f"--build-dir={folder}")
    return folder / "template.yaml"


def built_function(template: Path, name: str, settings: Mapping[str, str]) -> Function:
    """The built function as `sam local invoke` reads it, with `settings` in its environment."""
    stacks, _ = SamLocalStackProvider.get_stacks(str(template))
    declared = SamFunctionProvider(stacks).get(name)
    variables = {**declared.environment["Variables"], **settings}
    return Function(declared.handler, Path(declared.codeuri), int(declared.memory), variables)


def deploy(workspace: Workspace, template: Path, parameters: Mapping[str, str]) -> dict[str, str]:
    """Returns the environment variables that lead to the stack."""
    # SAM would pass over a misspelt name in silence.
    declared = yaml_parse(template.read_text())["Parameters"]
    if unknown := parameters.keys() - declared.keys():
        raise RigError(f"template.yaml has no parameter {min(unknown)}, only {', '.join(declared)}")
    # In a file, because on its command line SAM ends a value at the first space.
    overrides = workspace.folder / "parameters.yaml"
    overrides.write_text(yaml_dump(dict(parameters)))
    client("s3").create_bucket(Bucket=_CODE_BUCKET)
    try:
        _sam(
            workspace,
            "deploy",
            f"--template-file={template}",
            f"--stack-name={_STACK}",
            f"--s3-bucket={_CODE_BUCKET}",
            "--no-resolve-s3",
            "--capabilities=CAPABILITY_IAM",
            "--no-confirm-changeset",
            f"--parameter-overrides=file://{overrides}",
        )
    except RigError as error:
        raise RigError(_failed_resource() or str(error)) from error
    (stack,) = client("cloudformation").describe_stacks(StackName=_STACK)["Stacks"]
    outputs = {output["OutputKey"]: output["OutputValue"] for output in stack["Outputs"]}
    variables = {variable: outputs[key] for key, variable in _VARIABLE_OF_OUTPUT.items()}
    for key, variable in _VARIABLE_OF_PARAMETER.items():
        if parameters.get(key):
            variables[variable] = parameters[key]
    if "ApiUrl" in outputs:
        variables["API_URL"] = f"http://{workspace.function_url_host}/"
    return variables


def _failed_resource() -> str | None:
    """SAM prints the reason too, but cut up in a table."""
    cloudformation = client("cloudformation")
    with suppress(cloudformation.exceptions.ClientError):
        for event in reversed(
            cloudformation.describe_stack_events(StackName=_STACK)["StackEvents"]
        ):
            if event["ResourceStatus"] == "CREATE_FAILED":
                reason = event.get("ResourceStatusReason")
                return f"the deployment failed at {event['LogicalResourceId']}: {reason}"
    return None


def _sam(workspace: Workspace, command: str, *options: str) -> None:
    environment = {**workspace.tool_environment(), "SAM_CLI_POLL_DELAY": "0.5"}
    arguments = [str(workspace.folder / "bin/sam"), command, *options]
    log = workspace.folder / f"sam-{command}.log"
    with child(f"sam {command}", arguments, environment, log) as sam:
        sam.await_success()
