package io.gridmate.formats.internal.read.cells;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Steps;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.options.OptionValues;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The rules that the options, or a JSON board's own fields, give a board.
 *
 * @param token {@code ROW,COL}, or the symbol that marks the token's cell
 */
public record Rules(Steps steps, Optional<String> token) {
    public boolean isClassic() {
        return steps.equals(Steps.SIDE) && token.isEmpty();
    }

    public OptionalInt tokenSymbol() {
        boolean symbol = token.isPresent() && Values.isOneSymbol(token.get());
        return symbol ? OptionalInt.of(token.get().codePointAt(0)) : OptionalInt.empty();
    }

    /**
     * The board under these rules.
     *
     * @param marked cells that hold the token's symbol; two are enough to show that there are too many
     * @param line where the board starts
     */
    public Board applyTo(Board board, List<Cell> marked, SizeLimits limits, long line) {
        if (board.walls().isPresent() && !steps.equals(Steps.SIDE)) {
            throw new BadBoard(ErrorCode.BAD_WALLS, line, "walls need side steps, not " + steps);
        }
        Board ruled = steps.equals(Steps.SIDE) ? board : board.withSteps(steps);
        limits.checkBoard(ruled, line);
        if (token.isEmpty()) {
            return ruled;
        } else if (tokenSymbol().isPresent() && marked.size() != 1) {
            String found =
                    marked.isEmpty() ? "no cell holds it" : "it is on both " + marked.get(0) + " and " + marked.get(1);
            throw new BadBoard(ErrorCode.BAD_TOKEN, line, "the token is '" + token.get() + "', but " + found);
        }
        try {
            return ruled.withToken(tokenSymbol().isPresent() ? marked.get(0) : OptionValues.toCell(token.get()));
        } catch (IllegalArgumentException misplaced) {
            throw new BadBoard(ErrorCode.BAD_TOKEN, line, String.valueOf(misplaced.getMessage()));
        }
    }
}
