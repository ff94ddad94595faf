from __future__ import annotations

import os
import select
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import gridmate
from gridmate import _process
from support import COMMAND, ROOT


def java() -> subprocess.Popen[bytes]:
    gridmate.solve(["."])
    assert _process._running
    return _process._running.java


def frozen_java() -> subprocess.Popen[bytes]:
    """It answers nothing, as if it were at work on a huge board."""
    process = java()
    process.send_signal(signal.SIGSTOP)
    os.waitpid(process.pid, os.WUNTRACED)
    return process


def test_threads_with_different_options_share_one_process() -> None:
    def solve(width: int) -> tuple[int, str]:
        result = gridmate.solve(["." * width], steps="king" if width % 2 else "side")
        return result.cols, result.record["format"]

    before = java()
    with pytest.raises(ValueError):
        gridmate.solve(["."], steps="queen")
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(solve, range(1, 200)))

    assert answers == [(width, f"gridmate/{1 + width % 2}") for width in range(1, 200)]
    assert java() is before


def test_a_process_that_died_between_calls_is_replaced() -> None:
    dead = java()
    dead.kill()
    dead.wait()

    assert gridmate.solve(["..."]).cols == 3


def test_a_process_that_dies_during_a_call_fails_that_call_alone() -> None:
    doomed = frozen_java()
    threading.Timer(0.2, doomed.kill).start()

    with pytest.raises(gridmate.JavaError, match="status -9"):
        gridmate.solve([".."])
    assert gridmate.solve(["..."]).cols == 3


def test_ctrl_c_stops_the_work_and_leaves_no_stale_answer() -> None:
    busy = frozen_java()
    # A job that a shell runs in the background inherits an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()

    with pytest.raises(KeyboardInterrupt):
        gridmate.solve([".."])
    assert busy.poll() is not None
    assert gridmate.solve(["..."]).cols == 3


def test_a_child_forked_during_a_call_has_a_process_of_its_own() -> None:
    parents = java()
    with _process._lock:
        if (child := os.fork()) == 0:
            try:
                signal.alarm(60)
                is_own = java().pid != parents.pid
                _process._stop()
                os._exit(0 if is_own else 1)
            finally:
                os._exit(2)

    assert os.waitpid(child, 0)[1] == 0
    assert java() is parents


@pytest.mark.parametrize("ending", ["pass", "os.kill(os.getpid(), 9)"])
def test_java_ends_with_python(ending: str, tmp_path: Path) -> None:
    """Java inherits the writing end of a pipe, which closes when it ends."""
    home = tmp_path / "home"
    (home / "bin").mkdir(parents=True)
    os.mkfifo(tmp_path / "alive")
    watched = os.open(tmp_path / "alive", os.O_RDONLY | os.O_NONBLOCK)
    real = str(java().args[0])  # type: ignore[index]
    (home / "bin/java").write_text(f'#!/bin/sh\nexec "{real}" "$@" 9>"{tmp_path}/alive"\n')
    (home / "bin/java").chmod(0o755)
    script = (
        "import os, gridmate\n"
        f"print(len(list(gridmate.solve_many([['.']] * 999))), flush=True); {ending}"
    )

    run = subprocess.run(
        [sys.executable, "-W", "error", "-c", script],
        env={**os.environ, "JAVA_HOME": str(home)},
        capture_output=True,
    )

    assert (run.stdout, run.stderr) == (b"999\n", b"")
    assert select.select([watched], [], [], 60)[0] == [watched]
    os.close(watched)


def test_without_java_the_error_says_how_to_get_one_and_read_still_works(tmp_path: Path) -> None:
    bare = {"PATH": str(tmp_path)}
    stored = ROOT / "functions/acceptance/src/test/resources/release-1.0.0/output"
    script = "import sys, gridmate as g; print(next(g.read(sys.argv[1])).status); g.solve('.')"

    command = subprocess.run([COMMAND, "--version"], env=bare, capture_output=True)
    module = subprocess.run([sys.executable, "-c", script, stored], env=bare, capture_output=True)

    assert (command.returncode, module.stdout) == (3, b"solved\n")
    assert b"install Java 17 or later" in command.stderr
    assert b"JavaError: there is no java on the PATH: install Java 17" in module.stderr


def test_a_java_that_is_too_old_is_named(tmp_path: Path) -> None:
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/java").touch(0o755)
    (tmp_path / "release").write_text('JAVA_VERSION="1.8.0_392"\n')

    run = subprocess.run([COMMAND], env={"JAVA_HOME": str(tmp_path)}, capture_output=True)

    assert b"is Java 8: install Java 17" in run.stderr
