from __future__ import annotations

import itertools
import json
import pickle
import re
import time
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import gridmate
from gridmate import _batches, _process
from support import ROOT, command_line, parsed

ROWS = ["..#.", "....", "#..#"]
MASK = np.array([[symbol == "#" for symbol in row] for row in ROWS])
STACK = np.random.default_rng(7).random((40, 6, 7)) < 0.2


def text_of(mask: Any) -> list[str]:
    return ["".join(".#"[int(cell)] for cell in row) for row in mask]


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, ""),
        ({"steps": "king", "explain": True}, "--steps king --explain"),
        ({"steps": "knight", "token": (2, 3)}, "--steps knight --token 2,3"),
        ({"steps": [(0, 1), (2, -1)]}, "--steps 0,1;2,-1"),
        ({"start": np.array([1, 1]), "strict": True, "token": None}, "--start 1,1 --strict"),
    ],
)
def test_arrays_give_the_records_of_the_command_line(options: dict[str, Any], flags: str) -> None:
    pack = "".join(json.dumps({"grid": text_of(mask)}) + "\n" for mask in STACK)
    expected = parsed(command_line("analyze", "-", *flags.split(), given=pack))

    results = list(gridmate.solve_many(STACK, trap=True, **options))

    assert any(result.status == "solved" for result in results)
    for result, record in zip(results, expected):
        if isinstance(result, gridmate.Rejected):  # The message names a line of the pack.
            assert result.code == record["error"]["code"]
        else:
            assert result.record == record
    assert len(results) == len(expected)


def test_a_file_of_walled_mazes_gives_the_records_of_the_command_line(tmp_path: Path) -> None:
    path = tmp_path / "mazes é.txt"
    command_line("generate", "--family=maze", "--walls", "--size=4x5", "--count=3", "-o", path)
    expected = parsed(command_line("analyze", path, "--walls"))

    assert [result.record for result in gridmate.solve_many(path, walls=True)] == expected
    with pytest.raises(ValueError, match="holds 3 boards"):
        gridmate.solve(path, walls=True)
    with pytest.raises(FileNotFoundError):
        gridmate.solve(tmp_path / "absent.txt")


class Frame:
    def __array__(self, dtype: object = None, copy: object = None) -> Any:
        return MASK


@pytest.mark.parametrize(
    ("board", "options"),
    [
        (MASK, {"trap": True}),
        (~MASK, {"free": np.True_}),
        (MASK.astype(np.uint8) * 200, {"trap": range(1, 256)}),
        (MASK.astype(">i4") * -1, {"trap": np.int64(-1)}),
        (MASK * np.arange(1, 5), {"trap": [1, 3, 4], "free": 0}),
        (MASK * 1.0, {"trap": 1}),
        (MASK * 1e-7, {"trap": 1e-7}),
        (MASK.astype(np.float32) / 10, {"trap": 0.1}),
        (np.asfortranarray(MASK), {"trap": True}),
        (MASK.repeat(2, axis=1)[::-1][::-1, ::2], {"trap": True}),
        (np.where(MASK, "#", "."), {}),
        (np.where(MASK, b"#", b"."), {}),
        (np.where(MASK, "wall", "floor"), {"trap": "wall"}),
        (np.where(MASK, "#", ",").astype(object), {"trap": ["#", "T"]}),
        (np.ma.array(MASK), {"trap": True}),
        (Frame(), {"trap": True}),
        (MASK.tolist(), {"trap": True}),
        (list(MASK.astype(int)), {"trap": 1}),
        (ROWS, {}),
        (np.array(ROWS), {}),
        ([row.replace("#", "🌲") for row in ROWS], {"trap": "🌲"}),
        ("3 4\n" + "\n".join(ROWS), {}),
        ("\n".join(ROWS).encode(), {}),
        ({"grid": MASK}, {"trap": True}),
    ],
)
def test_every_form_of_a_board_is_the_same_board(board: object, options: dict[str, Any]) -> None:
    assert text_of(gridmate.solve(board, **options).traps) == ROWS
    twice = gridmate.solve_many([board, board], **options)
    assert [text_of(result.traps) for result in twice] == [ROWS, ROWS]


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (np.array([[0, 1], [np.nan, 0]]), "missing"),
        (np.array([[1, np.nan]]), "missing"),
        ([[0, 1], [float("nan"), 0]], "missing"),
        ([[0, 1], [None, 0]], "missing"),
        (np.ma.array([[0, 1], [0, 0]], mask=np.eye(2, dtype=bool)), "missing"),
        (np.array([[0, 1, 2]]), "is not stated"),
        (np.zeros((0, 3)), "empty|no cell|no row"),
        ([[0, 1], [0]], "the row has 1 cell"),
        ([], "empty"),
        ("", "empty"),
    ],
)
def test_cells_that_are_missing_or_unclear_are_rejected(board: object, cause: str) -> None:
    with pytest.raises(gridmate.Rejected, match=cause):
        gridmate.solve(board, trap=1)
    assert [r.status for r in gridmate.solve_many([board] * 3, trap=1)] == ["rejected"] * 3


def test_a_rejection_suggests_keywords_that_read_the_board() -> None:
    with pytest.raises(gridmate.Rejected, match="trap='1'") as caught:
        gridmate.solve(MASK.astype(int))

    rejected = pickle.loads(pickle.dumps(caught.value))
    readings = [gridmate.solve(MASK.astype(int), **options) for options in rejected.suggestions]
    assert sorted(text_of(each.traps) for each in readings) == sorted([ROWS, text_of(~MASK)])


def test_mistakes_in_a_call_are_named_at_once() -> None:
    with pytest.raises(ValueError, match="not 'stepz'"):
        gridmate.solve_many([], stepz="king")
    with pytest.raises(ValueError, match="queen"):
        gridmate.solve(ROWS, steps="queen")
    with pytest.raises(ValueError, match="solve_many takes a stack"):
        gridmate.solve(STACK)
    with pytest.raises(TypeError, match="not complex128"):
        gridmate.solve(MASK * 1j)
    with pytest.raises(TypeError, match="start is"):
        gridmate.solve(ROWS, start=object())


def test_a_mixed_stream_keeps_its_order_and_its_rejections() -> None:
    named = {"grid": ROWS, "name": "n", "tags": {"status": "rejected"}, "steps": "king"}
    boards = [ROWS, ["..", "."], named, "ABBB", MASK, MASK.T, ["."]]

    results = list(gridmate.solve_many(boards, trap=None))

    assert [result.index for result in results] == list(range(7))
    assert [result.index for result in results if isinstance(result, gridmate.Rejected)] == [
        1,
        4,
        5,
    ]
    assert (results[2].name, results[2].tags) == ("n", {"status": "rejected"})
    assert results[2].record["format"] == "gridmate/2"
    with pytest.raises(gridmate.Rejected, match="line 1:"):
        _ = results[1].play


def test_boards_before_a_failing_generator_get_their_results() -> None:
    def boards() -> Iterator[object]:
        yield from STACK[:5]
        raise KeyError("the source broke")

    results = gridmate.solve_many(boards(), trap=True)

    assert [result.index for result in itertools.islice(results, 5)] == list(range(5))
    with pytest.raises(KeyError, match="the source broke"):
        next(results)


def test_a_generator_may_reuse_its_array_and_solve_boards_itself() -> None:
    def boards() -> Iterator[object]:
        buffer = np.empty_like(STACK[0])
        for mask in STACK:
            buffer[:] = gridmate.solve(mask, trap=True).traps
            yield buffer

    assert np.array_equal([r.traps for r in gridmate.solve_many(boards(), trap=True)], STACK)


def test_an_endless_stream_can_be_left_and_taken_up_again() -> None:
    counter = itertools.count()
    endless = gridmate.solve_many(["." * (1 + number % 5)] for number in counter)

    assert next(endless).cols == 1
    assert next(counter) <= _batches.MOST_BOARDS
    assert gridmate.solve(ROWS).cols == 4
    assert next(endless).cols == 2


def test_a_slow_source_gets_each_result_before_it_is_asked_again() -> None:
    def boards() -> Iterator[object]:
        time.sleep(_batches.MOST_SECONDS * 1.5)
        yield ROWS
        pytest.fail("the source was asked again")

    assert next(gridmate.solve_many(boards())).rows == 3


def test_a_request_too_large_for_the_pipe_gives_the_same_record(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    expected = gridmate.solve(MASK, trap=True).record
    monkeypatch.setattr(_process, "LARGEST_REQUEST", 1)

    assert gridmate.solve(MASK, trap=True).record == expected


def test_the_package_has_the_version_of_its_command() -> None:
    assert command_line("--version").split() == ["gridmate", version("gridmate")]


def test_the_manual_goes_from_an_array_to_a_plot_in_ten_lines(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    names: dict[str, Any] = {}

    exec(example, names)

    assert len(example.splitlines()) <= 10
    wins = names["plt"].gca().lines[0].get_ydata()
    assert wins[0] == 0 and wins[-1] > 0.9
    assert (tmp_path / "wins.png").read_bytes().startswith(b"\x89PNG")
