"""Fetches each announced result, and plays its strategies against a random opponent."""

import json
import os
import random
from typing import Any

import boto3

Cell = tuple[int, int]
ARROWS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}

s3 = boto3.client("s3")


def handle(event: dict[str, Any], _context: object) -> None:
    """An event may come twice, so the games go to a key that a repeat only overwrites."""
    detail = event["detail"]
    result = s3.get_object(Bucket=detail["result"]["bucket"], Key=detail["result"]["key"])
    records = (json.loads(line) for line in result["Body"].iter_lines())
    # gridmate/2 is for other rules, and only a solved hunter game has a partner table.
    games = [
        play(each) for each in records if each["format"] == "gridmate/1" and "partners" in each
    ]
    s3.put_object(
        Bucket=os.environ["GAMES_BUCKET"],
        Key=detail["source"]["key"] + ".json",
        Body=json.dumps({"correlationId": detail.get("correlationId"), "games": games}),
    )


def play(record: dict[str, Any]) -> dict[str, Any]:
    """We open on the record's start if it has one, and answer each move by its cell's arrow."""
    table = record["partners"]
    free = {(r, c) for r, row in enumerate(table) for c, mark in enumerate(row) if mark != "#"}
    moves: list[Cell] = []
    our_turn = record["play"] == "first"
    while legal := free & neighbours(moves[-1]) if moves else free:
        if not our_turn:
            move = random.choice(sorted(legal))
        elif not moves:
            move = record["start"]["row"], record["start"]["col"]
        else:
            row, col = moves[-1]
            down, right = ARROWS[table[row][col]]
            move = row + down, col + right
        if move not in legal:
            break
        free.remove(move)
        moves.append(move)
        our_turn = not our_turn
    return {"index": record["index"], "won": not our_turn, "moves": moves}


def neighbours(cell: Cell) -> set[Cell]:
    return {(cell[0] + down, cell[1] + right) for down, right in ARROWS.values()}
