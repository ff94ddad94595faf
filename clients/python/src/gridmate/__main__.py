"""The `gridmate` command."""

import os
import subprocess
import sys

from gridmate import _java

FAULT = 3


def main() -> int:
    terminals = "".join(str(descriptor) for descriptor in range(3) if os.isatty(descriptor))
    try:
        command = _java.command("Main", f"-Dgridmate.terminals={terminals}") + sys.argv[1:]
    except _java.JavaError as fault:
        print(f"gridmate: {fault}", file=sys.stderr)
        return FAULT
    if os.name == "nt":  # Windows cannot replace a process.
        return subprocess.call(command)
    os.execve(command[0], command, _java.environment())


if __name__ == "__main__":
    sys.exit(main())
