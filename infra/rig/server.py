"""Starts LocalStack with the JVM executor, offline and with its state in the workspace."""

import os
from contextlib import AbstractContextManager
from pathlib import Path

from rig.processes import Child, child
from rig.workspace import LOOPBACK, PROJECT, TOOLS, Workspace

# Only services that need no download: those of the template and of its parameters.
_SERVICES = "cloudformation,cloudwatch,events,iam,kms,lambda,logs,s3,sns,sqs,stepfunctions,sts"


def localstack(workspace: Workspace, function_endpoint: str) -> AbstractContextManager[Child]:
    """Functions send their AWS calls to `function_endpoint`: LocalStack, or a proxy before it."""
    state = workspace.folder / "localstack"
    _register_executor(state / "plugins")
    address = f"{LOOPBACK}:{workspace.port}"
    environment = {
        **workspace.tool_environment(),
        "PYTHONPATH": os.pathsep.join([str(PROJECT / "infra"), str(state / "plugins")]),
        "FILESYSTEM_ROOT": str(state),
        "XDG_CACHE_HOME": str(state / "cache"),
        "CONFIG_DIR": str(state / "config"),
        "SERVICES": _SERVICES,
        "GATEWAY_LISTEN": f"{address},{workspace.function_url_host}",
        "FUNCTION_URL_HOST": workspace.function_url_host,
        "LOCALSTACK_HOST": address,
        "SQS_ENDPOINT_STRATEGY": "path",
        "LAMBDA_RUNTIME_EXECUTOR": "jvm",
        "FUNCTION_ENDPOINT": function_endpoint,
        # By default the poller rests for a second after each batch and up to ten when idle.
        "LAMBDA_EVENT_SOURCE_MAPPING_POLL_INTERVAL_SEC": "0.01",
        "LAMBDA_EVENT_SOURCE_MAPPING_MAX_BACKOFF_ON_EMPTY_POLL_SEC": "1",
        # No DNS server, no search for a Docker network, no analytics and no downloads.
        "DNS_ADDRESS": "0",
        "OVERRIDE_IN_DOCKER": "0",
        "DOCKER_BRIDGE_IP": LOOPBACK,
        "DISABLE_EVENTS": "1",
        "SKIP_SSL_CERT_DOWNLOAD": "1",
    }
    del environment["AWS_ENDPOINT_URL"]
    command = [str(TOOLS / "localstack/bin/python"), "-P", "-u", "-m", "rig.server_main"]
    return child("LocalStack", command, environment, workspace.folder / "localstack.log")


def _register_executor(plugins: Path) -> None:
    """LocalStack finds plugins by entry point. These two files declare one with no install."""
    distribution = plugins / "gridmate_rig-1.dist-info"
    distribution.mkdir(parents=True)
    (distribution / "METADATA").write_text("Name: gridmate-rig\nVersion: 1\n")
    (distribution / "entry_points.txt").write_text(
        "[localstack.lambda.runtime_executor]\njvm = rig.executor:JvmExecutorPlugin\n"
    )
