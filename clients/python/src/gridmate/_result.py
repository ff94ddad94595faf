"""A record as a Python object."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from operator import index as as_integer
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from gridmate import _game
from gridmate._game import Cell
from gridmate._records import Record
from gridmate._tables import symbol_at

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

T = TypeVar("T")


class _Field(Generic[T]):
    """An attribute that is a field of the record."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, result: Result | None, owner: type) -> T:
        value: T = self if result is None else result._field(self._name)  # type: ignore[assignment]
        return value


class Result:
    """The result for one board. `record` has all its fields, as docs/records.md describes them.

    An attribute of the other game raises AttributeError.
    """

    source = _Field[str]("source")
    index = _Field[int]("index")
    status = _Field[Literal["solved", "rejected"]]("status")
    game = _Field[Literal["hunter", "row-and-coins"]]("game")
    play = _Field[Literal["first", "second"]]("play")

    rows = _Field[int]("rows")
    cols = _Field[int]("cols")
    free_cells = _Field[int]("freeCells")
    matching_size = _Field[int]("matchingSize")
    winning_start_count = _Field[int]("winningStartCount")

    cells = _Field[str]("cells")
    winner = _Field[Literal["Alice", "Bob"]]("winner")

    def __init__(self, record: Record) -> None:
        self.record = record

    @property
    def name(self) -> str | None:
        return self.record.get("name")

    @property
    def tags(self) -> dict[str, Any]:
        return dict(self.record.get("tags", {}))

    @property
    def warnings(self) -> list[dict[str, str]]:
        """Each has a `code` and a `message`."""
        return list(self.record.get("warnings", []))

    @property
    def opening(self) -> tuple[int, int] | None:
        """In row and coins, the first and last cell that Alice covers, or None if Bob wins."""
        span = self._field("opening")
        return (span["from"], span["to"]) if span else None

    @property
    def start(self) -> Cell | None:
        """The opening move, or None when playing second."""
        return _game.cell_of(self._field("start"))

    def partner(self, row: int, col: int) -> Cell | None:
        """The reply to a move, or None for a trap or an unmatched cell."""
        row, col = self._on_board(row, col)
        step = self._legend.get(symbol_at(self._field("partners"), row, col))
        return (row + step[0], col + step[1]) if step else None

    def is_winning_start(self, row: int, col: int) -> bool:
        """Like `winning_starts[row, col]`, without loading the table."""
        return symbol_at(self._field("winningStarts"), *self._on_board(row, col)) == "W"

    def play_against(self, opponent: Callable[[Cell | None], Cell | None]) -> None:
        """Plays one hunter game. An illegal move raises ValueError.

        The opponent is given each of our moves, or None if it is to begin. It returns its own, or
        None to give up.
        """
        self._field("partners")
        _game.play(self.record, opponent)

    @cached_property
    def partners(self) -> NDArray[np.int32]:
        """Each cell's partner, in the shape (rows, cols, 2), and -1 where there is none."""
        from gridmate._arrays import partners

        return partners(self._field("partners"), self.cols, self._legend)

    @cached_property
    def winning_starts(self) -> NDArray[np.bool_]:
        """Whether each cell wins as a first move, in the shape (rows, cols)."""
        from gridmate._arrays import holds

        return holds(self._field("winningStarts"), self.cols, "W")

    @cached_property
    def traps(self) -> NDArray[np.bool_]:
        """Whether each cell is a trap or the token's, in the shape (rows, cols)."""
        from gridmate._arrays import holds

        return holds(self._field("partners"), self.cols, "#")

    @cached_property
    def _legend(self) -> dict[str, Cell]:
        return _game.legend_of(self.record)

    def _on_board(self, row: int, col: int) -> Cell:
        row, col = as_integer(row), as_integer(col)
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            raise IndexError(f"({row}, {col}) is off the board of {self.rows}x{self.cols}")
        return row, col

    def _field(self, name: str) -> Any:
        try:
            return self.record[name]
        except KeyError:
            raise self._lack_of(name) from None

    def _lack_of(self, name: str) -> Exception:
        return AttributeError(f"a {self.record.get('game')} result has no {name}")

    def __repr__(self) -> str:
        if self.game != "hunter":
            return f"<Result: row and coins, {self.winner} wins>"
        start = f" at {self.start}" if self.start else ""
        return f"<Result: {self.rows}x{self.cols}, play {self.play}{start}>"

    def _repr_svg_(self) -> str | None:
        from gridmate._drawing import svg

        return svg(self.record)

    def _repr_png_(self) -> bytes | None:
        from gridmate._drawing import png

        return png(self.record)


class Rejected(Result, ValueError):
    """A board that has no result, and why. Asking it for a verdict raises it."""

    def __init__(self, record: Record) -> None:
        ValueError.__init__(self, record)  # Pickling passes these arguments back.
        self.record = record
        error = record["error"]
        self.code: str = error["code"]
        self.message: str = error["message"]
        self.line: int | None = error.get("line")
        self.suggestions: list[dict[str, str]] = [
            {option.replace("-", "_"): value for option, value in options.items()}
            for options in error.get("suggestions", [])
        ]
        """Keyword arguments, each set of which reads the board."""

    def _lack_of(self, name: str) -> Exception:
        return Rejected(self.record)

    def __str__(self) -> str:
        tries = " or ".join(
            ", ".join(f"{option}={value!r}" for option, value in options.items())
            for options in self.suggestions
        )
        return f"{self.message} (try {tries})" if tries else self.message

    def __repr__(self) -> str:
        return f"<Rejected: {self.code}: {self}>"


def result_of(record: Record) -> Result:
    return Rejected(record) if record.get("status") == "rejected" else Result(record)
