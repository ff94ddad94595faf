from __future__ import annotations

import json
import pickle
import subprocess
import sys
import threading
import tracemalloc
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import boto3
import numpy as np
import pytest

import gridmate
from fake_s3 import Bucket
from gridmate import _records
from gridmate._tables import StoredTable
from support import ROOT, command_line, parsed

OLD_OUTPUTS = [
    ROOT / "functions/acceptance/src/test/resources/release-1.0.0/output",
    ROOT / "functions/cli/src/test/resources/release-1.1.0/output",
]
BOARDS = [
    {"grid": ["...", ".#."], "name": 'é ,"partners":["<>"]', "tags": {"rows": 9, "walls": '["'}},
    {"grid": ["....", "...."], "steps": "king", "token": "0,0"},
    {"grid": ["..", ".."], "walls": ["|.", ".."]},
    {"grid": ["..", "."]},
    {"cells": "AB" * 200},
    {"grid": ["."], "steps": 40},
]
SIDE = 2000


@pytest.fixture(scope="module")
def mixed() -> str:
    pack = "".join(json.dumps(board) + "\n" for board in BOARDS)
    return command_line("analyze", "-", "--explain", given=pack)


@pytest.fixture(scope="module")
def large(tmp_path_factory: pytest.TempPathFactory) -> Path:
    path = tmp_path_factory.mktemp("large") / "large.strategy.jsonl"
    path.write_text(command_line("analyze", "-", given=("." * SIDE + "\n") * SIDE))
    return path


@pytest.fixture
def s3(monkeypatch: pytest.MonkeyPatch) -> Iterator[tuple[Bucket, Any]]:
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    with Bucket() as bucket:
        threading.Thread(target=bucket.serve_forever, args=[0.01]).start()
        client = boto3.client(
            "s3",
            endpoint_url=f"http://127.0.0.1:{bucket.server_port}",
            region_name="us-east-1",
            aws_access_key_id="test",
            aws_secret_access_key="test",
        )
        yield bucket, client
        bucket.shutdown()


def whole(results: Iterator[gridmate.Result]) -> list[Any]:
    return [json.loads(json.dumps(result.record, default=list)) for result in results]


@pytest.mark.parametrize("longest", [64, 700, 1 << 20])
@pytest.mark.parametrize("layout", ["as written", "spaced", "windows", "unended"])
def test_skimmed_and_loaded_records_are_the_same(
    mixed: str, longest: int, layout: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(_records, "LONGEST_LOADED", longest)
    monkeypatch.setattr(_records, "GLANCE", 7)
    text = {
        "as written": mixed,
        "spaced": "".join(json.dumps(record) + "\n" for record in parsed(mixed)),
        "windows": mixed.replace("\n", "\r\n\r\n"),
        "unended": mixed.strip(),
    }[layout]
    (tmp_path / "file").write_bytes(text.encode())

    results = list(gridmate.read(tmp_path / "file"))

    assert whole(iter(results)) == parsed(mixed)
    assert [isinstance(r, gridmate.Rejected) for r in results] == [i == 3 for i in range(6)]
    if longest == 64 and layout != "spaced":
        assert all(isinstance(results[i].record["partners"], StoredTable) for i in (0, 1, 2, 5))


@pytest.mark.parametrize("output", OLD_OUTPUTS)
def test_the_output_of_earlier_releases_opens(
    output: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    files = sorted(output.rglob("*.strategy.jsonl"), key=str)
    expected = parsed("".join(file.read_text() for file in files))

    assert whole(gridmate.read(str(output))) == expected != []
    monkeypatch.setattr(_records, "LONGEST_LOADED", 64)
    assert whole(gridmate.read(output)) == expected


def test_a_game_on_a_large_record_loads_little_of_it(large: Path) -> None:
    tracemalloc.start()
    result = next(gridmate.read(large))
    moves = iter([(1500, 700), None])
    replies: list[object] = []

    def opponent(ours: tuple[int, int] | None) -> tuple[int, int] | None:
        replies.append(ours)
        return next(moves)

    result.play_against(opponent)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    assert peak < large.stat().st_size / 3
    assert replies == [None, tuple(result.partners[1500, 700])]
    assert np.array_equal(result.partners, gridmate.solve(["." * SIDE] * SIDE).partners)
    assert pickle.loads(pickle.dumps(next(gridmate.read(large)))).partner(1500, 700) == replies[1]


def test_the_replay_script_plays_a_large_record_on_a_bare_python(large: Path) -> None:
    script = [sys.executable, "-S", str(ROOT / "clients/python/replay.py")]
    board = f"{SIDE} {SIDE}\n" + ("." * SIDE + "\n") * SIDE
    row, col = next(gridmate.read(large)).partners[1999, 5]

    for words, given in ([str(large), "--read-board"], board), ([], large.read_text()):
        said = subprocess.check_output(
            [*script, *words], input=given + "1999 5\n-1 -1\n", text=True
        )
        assert said == f"-1 -1\n{row} {col}\n"


def test_a_file_that_changed_is_not_played_from(large: Path, tmp_path: Path) -> None:
    (copy := tmp_path / "copy").write_bytes(large.read_bytes())
    result = next(gridmate.read(copy))
    copy.write_bytes(b"\n" + large.read_bytes())

    with pytest.raises(OSError, match="has changed"):
        result.partner(5, 5)


def test_what_is_no_result_is_named_with_its_line(mixed: str, large: Path, tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError):
        gridmate.read(tmp_path / "absent")
    with pytest.raises(FileNotFoundError, match="holds no"):
        gridmate.read(tmp_path)
    for text, complaint in [
        (mixed + large.read_text()[:3_000_000], "bad: line 7 is not JSON"),
        ('\n{"format":"gridmate/3"}', "bad: line 2 is no gridmate/1 or gridmate/2 record"),
        ("", "bad: there is no record"),
    ]:
        (tmp_path / "bad").write_text(text)
        with pytest.raises(ValueError, match=complaint):
            list(gridmate.read(tmp_path / "bad"))


def test_a_prefix_in_s3_reads_like_a_folder(mixed: str, s3: tuple[Bucket, Any]) -> None:
    bucket, client = s3
    for key in "out/results/a", "out/results/b é", "out/.gridmate/c", "outer/d":
        bucket.objects[key + ".strategy.jsonl"] = mixed.encode()
    bucket.objects["out/summary.csv"] = b"source\n"

    assert whole(gridmate.read("s3://bucket/out", s3=client)) == parsed(mixed * 2)
    with pytest.raises(FileNotFoundError):
        gridmate.read("s3://bucket/absent", s3=client)


def test_a_move_on_a_large_object_fetches_a_range(
    large: Path, s3: tuple[Bucket, Any], monkeypatch: pytest.MonkeyPatch
) -> None:
    bucket, client = s3
    monkeypatch.setattr(boto3, "client", lambda service: client)
    bucket.objects["large"] = large.read_bytes()

    result = next(gridmate.read("s3://bucket/large"))

    assert result.partner(1999, 5) == next(gridmate.read(large)).partner(1999, 5)
    assert bucket.bytes_sent < large.stat().st_size / 6
    bucket.objects["large"] += b"\n"
    with pytest.raises(OSError, match="has changed"):
        result.partner(0, 0)


def test_s3_without_boto3_says_what_to_install(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "boto3", None)

    with pytest.raises(ImportError, match="pip install boto3"):
        gridmate.read("s3://bucket/out")
