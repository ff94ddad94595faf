package io.gridmate.formats.internal.read.cells;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Walls;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.options.OptionValues;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import java.util.List;
import java.util.Optional;

/**
 * The rules that the options, or a JSON board's own fields, give a board.
 *
 * @param token {@code ROW,COL}, or the symbol that marks the token's cell
 */
public record Rules(Steps steps, Optional<String> token, Optional<Walls> walls) {
    public Rules withWalls(Walls newWalls) {
        return new Rules(steps, token, Optional.of(newWalls));
    }

    public boolean isClassic() {
        return steps.equals(Steps.SIDE) && token.isEmpty() && walls.isEmpty();
    }

    /** The token's symbol, or nothing. */
    String tokenSymbol() {
        return token.filter(Values::isOneSymbol).map(Values::canonical).orElse("");
    }

    /**
     * The board under these rules.
     *
     * @param marked cells that hold the token's symbol; two are enough to show that there are too many
     * @param line where the board starts
     */
    public Board applyTo(Board board, List<Cell> marked, SizeLimits limits, long line) {
        if (isClassic()) {
            return board;
        }
        Board ruled = walls.isEmpty() ? board.withSteps(steps) : withWalls(board, walls.get(), line);
        limits.checkBoard(ruled, line);
        if (token.isEmpty()) {
            return ruled;
        } else if (!tokenSymbol().isEmpty() && marked.size() != 1) {
            String found =
                    marked.isEmpty() ? "no cell holds it" : "it is on both " + marked.get(0) + " and " + marked.get(1);
            throw new BadBoard(ErrorCode.BAD_TOKEN, line, "the token is '" + token.get() + "', but " + found);
        }
        try {
            return ruled.withToken(tokenSymbol().isEmpty() ? OptionValues.toCell(token.get()) : marked.get(0));
        } catch (IllegalArgumentException misplaced) {
            throw new BadBoard(ErrorCode.BAD_TOKEN, line, String.valueOf(misplaced.getMessage()));
        }
    }

    private Board withWalls(Board board, Walls table, long line) {
        if (!steps.equals(Steps.SIDE)) {
            throw new BadBoard(ErrorCode.BAD_WALLS, line, "walls need side steps, not " + steps);
        } else if (table.rows() != board.rows() || table.cols() != board.cols()) {
            String grid = board.rows() + " by " + board.cols();
            throw new BadBoard(
                    ErrorCode.BAD_WALLS, line, "the walls need a symbol for each cell of the " + grid + " grid");
        }
        return board.withWalls(table);
    }
}
