"""Runs `aws` or `sam`, from this Python's environment, so that it reaches only loopback."""

import os
import runpy
import sys
from pathlib import Path

from rig.loopback import confine_to_loopback


def run(name: str) -> None:
    confine_to_loopback()
    program = str(Path(sys.prefix, "bin", name))
    # `sam build` looks for the Python of a function's runtime on the PATH.
    os.environ["PATH"] += os.pathsep + str(Path(sys.prefix, "bin"))
    # For SQS and five other services, `aws` prefers AWS's own address to the variable.
    endpoint = os.environ.get("AWS_ENDPOINT_URL")
    first = [f"--endpoint-url={endpoint}"] if name == "aws" and endpoint else []
    sys.argv = [program, *first, *sys.argv[1:]]
    runpy.run_path(program, run_name="__main__")
