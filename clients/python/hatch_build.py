"""Builds Gridmate's jar with Maven, and puts it in the package."""

from __future__ import annotations

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGED = "src/gridmate/gridmate.jar"
ARGUMENTS = ["-B", "-q", "-Dquick", "-Dmaven.test.skip", "-pl", "functions/cli", "-am", "package"]


class JarHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if Path(self.root, PACKAGED).exists():
            return  # A source distribution brings its jar.
        checkout = Path(self.root).resolve().parent.parent
        if not (checkout / "functions/cli/pom.xml").exists():
            raise RuntimeError("clients/python builds only inside a whole checkout of Gridmate")
        if not (maven := shutil.which("mvn")):
            raise RuntimeError(
                "building Gridmate needs Maven and a JDK, 17 or later: install them, for example "
                "with 'apt install maven default-jdk' or 'brew install maven', or install a wheel"
            )
        subprocess.run([maven, *ARGUMENTS], cwd=checkout, check=True)
        if version != "editable":  # That runs the checkout's jar where it is.
            jar = checkout / "functions/cli/target/gridmate.jar"
            build_data["force_include"][str(jar)] = PACKAGED
