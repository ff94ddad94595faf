"""What the tests share. They run against the installed package."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
COMMAND = str(Path(sys.executable).with_name("gridmate"))


def command_line(*words: object, given: str = "") -> str:
    run = subprocess.run([COMMAND, *map(str, words)], input=given, capture_output=True, text=True)
    assert run.returncode in (0, 1), run.stderr
    return run.stdout


def parsed(lines: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in lines.splitlines()]
