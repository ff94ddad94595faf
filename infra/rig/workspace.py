"""Where the tools are, and the scratch folder and environment of one run."""

import json
import os
import re
import shlex
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
TOOLS = Path(sys.prefix).parent
LOOPBACK = "127.0.0.1"
REGION = "us-east-1"
_DEPLOYED_JAVA = re.compile(r'^JAVA_VERSION="25\b', re.MULTILINE)  # The template's Runtime.


class RigError(Exception):
    """The rig could not do its part. The message says why."""


def java_tool(name: str) -> str:
    """Finds `java` or `javac` as Maven does: in JAVA_HOME, or else on the PATH."""
    home = os.environ.get("JAVA_HOME")
    found = shutil.which(name, path=f"{home}/bin" if home else None)
    if found is None:
        raise RigError(f"cannot find {name}; set JAVA_HOME to a JDK")
    return found


def function_java() -> str:
    """The `java` for the functions: the release that AWS runs if it is installed, else Maven's."""
    named = [
        Path(home) for name, home in sorted(os.environ.items()) if name.startswith("JAVA_HOME")
    ]
    usual = [
        *Path("/usr/lib/jvm").glob("*"),
        *Path("/Library/Java/JavaVirtualMachines").glob("*/Contents/Home"),
        *Path.home().glob(".sdkman/candidates/java/*"),
    ]
    for home in [*named, *sorted(usual)]:
        release = home / "release"
        if release.is_file() and _DEPLOYED_JAVA.search(release.read_text(encoding="utf-8")):
            return str(home / "bin/java")
    return java_tool("java")


@dataclass(frozen=True)
class Workspace:
    """A folder that lasts as long as the run, and the only AWS endpoint that it may use."""

    folder: Path
    port: int
    function_url_port: int

    @property
    def endpoint(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def function_url_host(self) -> str:
        return f"{LOOPBACK}:{self.function_url_port}"

    def aws_settings(self) -> dict[str, str]:
        return {
            "AWS_ENDPOINT_URL": self.endpoint,
            "AWS_ACCESS_KEY_ID": "test",
            "AWS_SECRET_ACCESS_KEY": "test",
            "AWS_REGION": REGION,
            "AWS_DEFAULT_REGION": REGION,
            "AWS_CONFIG_FILE": os.devnull,
            "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
            "AWS_EC2_METADATA_DISABLED": "true",
            # Some calls would put a name before the endpoint's address, and look that up in DNS.
            "AWS_DISABLE_HOST_PREFIX_INJECTION": "true",
        }

    def environment(self) -> dict[str, str]:
        no_proxy = ",".join(filter(None, [os.environ.get("no_proxy"), LOOPBACK]))
        return {
            **os.environ,
            "PATH": f"{self.folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "GRIDMATE_TOOLS": str(TOOLS),
            "no_proxy": no_proxy,
            "SAM_CLI_TELEMETRY": "0",
            "__SAM_CLI_APP_DIR": str(self.folder),
        }

    def tool_environment(self) -> dict[str, str]:
        """For the rig's own tools: without the caller's Python settings or Docker daemon."""
        kept = {k: v for k, v in self.environment().items() if not k.startswith("PYTHON")}
        return {
            **kept,
            "DOCKER_HOST": f"unix://{self.folder}/no-docker",
            "TMPDIR": str(self.folder / "tmp"),
        }


@contextmanager
def open_workspace(port: int, function_url_port: int) -> Iterator[Workspace]:
    """Also takes every way to a real AWS account out of this process's environment."""
    with tempfile.TemporaryDirectory(prefix="gridmate-", ignore_cleanup_errors=True) as path:
        folder = Path(path)
        (folder / "tmp").mkdir()
        (folder / "bin").mkdir()
        _write_launcher(folder / "bin/aws", TOOLS / "localstack")
        _write_launcher(folder / "bin/sam", TOOLS / "sam")
        # The SAM CLI's check for a newer release has no switch, but it trusts this date.
        (folder / "metadata.json").write_text(json.dumps({"lastVersionCheck": time.time()}))
        workspace = Workspace(folder, port, function_url_port)
        for variable in [name for name in os.environ if name.startswith("AWS_")]:
            del os.environ[variable]
        os.environ.update(workspace.aws_settings())
        yield workspace


def _write_launcher(script: Path, python_home: Path) -> None:
    code = (
        f"import sys; sys.path.insert(0, {str(PROJECT / 'infra')!r}); "
        f"from rig.tool import run; run({script.name!r})"
    )
    python = shlex.join([str(python_home / "bin/python"), "-I", "-c", code])
    script.write_text(f'#!/bin/sh\nexec {python} "$@"\n')
    script.chmod(0o755)
