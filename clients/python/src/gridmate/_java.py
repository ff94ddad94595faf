"""Finds Java and the jar, and says how to start them."""

from __future__ import annotations

import os
import re
import shutil
import sys
from pathlib import Path

OLDEST = 17
HOW_TO_GET = (
    f"install Java {OLDEST} or later, for example with 'apt install default-jre', "
    "'brew install --cask temurin' or 'conda install -c conda-forge openjdk', "
    "and put it on the PATH or set JAVA_HOME"
)

# The JVM's own messages would otherwise land among the records on standard output.
QUIET = [
    "-XX:+DisplayVMOutputToStderr",
    "-Xlog:disable",
    "-Xlog:all=warning,cds*=off,pagesize=off:stderr",
    "-XX:-UsePerfData",
]
OPTION_VARIABLES = ("JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")


class JavaError(RuntimeError):
    """Java is missing, or its process ended before it answered."""


def command(main_class: str, *options: str) -> list[str]:
    """The words that run a class of the command line's module. JAVA_OPTS reaches the JVM."""
    stated = " ".join(os.environ.get(variable, "") for variable in OPTION_VARIABLES)
    collector = [] if re.search(r"-XX:\+Use\w*GC", stated) else ["-XX:+UseSerialGC"]
    all_options = [*QUIET, *collector, *options, *os.environ.get("JAVA_OPTS", "").split()]
    return [_java(), *all_options, "-cp", str(_jar()), f"io.gridmate.cli.internal.{main_class}"]


def environment() -> dict[str, str]:
    """In the C locale the JVM cannot open a file whose name is not ASCII."""
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_CTYPE") or os.environ.get("LANG") or "C"
    is_plain = sys.platform == "linux" and locale in ("C", "POSIX")
    return {**os.environ, "LC_ALL": "C.UTF-8"} if is_plain else dict(os.environ)


def _java() -> str:
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=os.path.join(home, "bin") if home else None)
    if java is None:
        place = f"in JAVA_HOME, which is {home}" if home else "on the PATH"
        raise JavaError(f"there is no java {place}: {HOW_TO_GET}")
    release = Path(java).resolve().parent.parent / "release"
    found = release.is_file() and re.search(rb'JAVA_VERSION="(?:1\.)?(\d+)', release.read_bytes())
    if found and int(found[1]) < OLDEST:
        raise JavaError(f"{java} is Java {int(found[1])}: {HOW_TO_GET}")
    return java


def _jar() -> Path:
    package = Path(__file__).resolve().parent
    in_checkout = (package / "../../../../functions/cli/target/gridmate.jar").resolve()
    for jar in (package / "gridmate.jar", in_checkout):
        if jar.is_file():
            return jar
    raise JavaError("the package has no jar: install it with 'pip install ./clients/python'")
