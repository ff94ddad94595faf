"""LocalStack's process: confined to loopback, and never outliving the rig."""

import importlib
import os
import signal
import sys
import threading

from rig.loopback import confine_to_loopback


def end_with_the_rig() -> None:
    """The rig holds standard input open, so even its sudden death ends this group of processes."""
    sys.stdin.read()
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    # LocalStack's web server ignores the IPv4 address that it is given and binds them all, and
    # some of its services call home or download engines.
    confine_to_loopback()
    threading.Thread(target=end_with_the_rig, daemon=True).start()
    # Imported only now, because importing LocalStack already opens sockets.
    for repairs in "s3_repairs", "snapstart_repairs", "log_repairs", "function_url":
        importlib.import_module(f"rig.{repairs}").install()
    importlib.import_module("localstack.runtime.main").main()
