from __future__ import annotations

import io
import json
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.image import imread

import gridmate
from support import ROOT

VECTORS = json.loads((ROOT / "clients/replay-vectors.json").read_text())


@pytest.mark.parametrize("steps", ["side", "king", "knight"])
def test_the_arrays_agree_with_single_cells_and_pair_the_free_ones(steps: str) -> None:
    mask = np.random.default_rng(3).random((9, 12)) < 0.3
    mask[0, 0] ^= mask.sum() % 2 == 0  # An odd number of free cells leaves a winning start.
    result = gridmate.solve(mask, trap=True, steps=steps)

    assert result.partners.shape == (9, 12, 2)
    assert (result.partners[..., 0] >= 0).sum() == 2 * result.matching_size
    assert result.winning_starts.sum() == result.winning_start_count > 0
    for row, col in np.ndindex(9, 12):
        partner = result.partner(row, col)
        assert tuple(result.partners[row, col]) == (partner or (-1, -1))
        assert partner is None or (not mask[partner] and result.partner(*partner) == (row, col))
        assert result.is_winning_start(row, col) == result.winning_starts[row, col]


def test_the_start_is_none_only_for_the_second_player() -> None:
    first, second = gridmate.solve_many([["#."], [".."]])

    assert (first.play, first.start, second.play, second.start) == ("first", (0, 1), "second", None)
    assert repr(first) == "<Result: 1x2, play first at (0, 1)>"


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (1, 0), (0, 2)])
def test_a_cell_off_the_board_is_an_error(cell: tuple[int, int]) -> None:
    with pytest.raises(IndexError, match="off the board"):
        gridmate.solve([".."]).partner(*cell)


def test_row_and_coins_has_an_opening_and_no_tables() -> None:
    won, lost = gridmate.solve_many(["ABBB", "BAAB"])

    assert (won.game, won.winner, won.opening) == ("row-and-coins", "Alice", (1, 3))
    assert (lost.play, lost.opening) == ("second", None)
    assert "".join(ElementTree.fromstring(won._repr_svg_() or "").itertext()).count("B") == 3
    with pytest.raises(AttributeError, match="a row-and-coins result has no partners"):
        _ = won.partners


@pytest.mark.parametrize("game", VECTORS["games"], ids=lambda game: game["name"])
def test_a_game_follows_the_replay_vectors(game: dict[str, Any]) -> None:
    result = gridmate.Result(VECTORS["records"][game["record"]]["record"])
    said, heard = [], iter(game["hears"])

    def opponent(ours: tuple[int, int] | None) -> tuple[int, int] | None:
        said.append(list(ours or (-1, -1)))
        row, col = next(heard)
        return None if (row, col) == (-1, -1) else (row, col)

    if game["outcome"] == "won":
        result.play_against(opponent)
    else:
        with pytest.raises(ValueError, match="illegal move"):
            result.play_against(opponent)
    assert said == game["says"]


def test_a_small_board_is_drawn_cell_by_cell() -> None:
    result = gridmate.solve(["#..", "..."], start=(0, 1))

    drawing = ElementTree.fromstring(result._repr_svg_() or "")
    assert drawing.findall("{*}path[@fill='#273043']")[0].get("d") == "M0 0h1v1h-1z"
    assert [(dot.get("cx"), dot.get("cy")) for dot in drawing.findall("{*}circle")] == [
        ("1.5", "0.5")
    ]
    picture = imread(io.BytesIO(result._repr_png_() or b""))
    colours = [bytes((cell * 255).round().astype("u1")).hex() for cell in picture[0, ::28]]
    assert colours == ["273043", "c92a45", "eeebe3"]


@pytest.mark.parametrize("shape", [(50, 50), (200, 200), (1200, 900), (1, 700_000), (300_000, 1)])
def test_pictures_stay_small_whatever_the_board(shape: tuple[int, int]) -> None:
    result = gridmate.solve(np.random.default_rng(1).random(shape) < 0.3, trap=True)
    picture = result._repr_png_() or b""

    assert len(result._repr_svg_() or "") + len(picture) < 150_000
    assert max(imread(io.BytesIO(picture)).shape) <= 600
