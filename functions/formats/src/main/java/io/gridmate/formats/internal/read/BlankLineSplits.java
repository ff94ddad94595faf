package io.gridmate.formats.internal.read;

import io.gridmate.engine.Board;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Holds back each board that has no header until the next is known. Only blank lines part two such boards, and
 * their shapes may show that they are one board with blank lines in it.
 */
final class BlankLineSplits {
    private static final String ADVICE = "remove the blank lines, or put a header such as '3 5' above each board";

    private record Block(Optional<String> name, List<Problem> doubts, Board board) {}

    private final Outlet outlet;
    private @Nullable Block held;
    private @Nullable Problem refusal;
    private boolean afterBadBoard;

    /** How many blocks in a row, the held one last, have had its shape. */
    private long alike;

    /** The first of just two oblong blocks of one shape. They could be a board's halves, unless a third follows. */
    private @Nullable Block firstHalf;

    private long lineBetweenHalves;

    BlankLineSplits(Outlet outlet) {
        this.outlet = outlet;
    }

    /** Takes a board that does not continue the one before. */
    void start(Optional<String> name, List<Problem> doubts, Board board) {
        flush();
        held = new Block(name, doubts, board);
        alike = 1;
    }

    /** Takes a board that only blank lines, the last of them at this line, part from the one before. */
    void follow(List<Problem> doubts, Board board, long blankLine) {
        Block before = held;
        if (before == null) {
            if (afterBadBoard && board.rows() == 1) {
                doubts.add(doubt(blankLine));
            }
            start(Optional.empty(), doubts, board);
            return;
        }
        Board above = before.board();
        boolean sameWidth = above.cols() == board.cols();
        if (sameWidth && (above.rows() == 1 || board.rows() == 1)) {
            String cause = "a blank line stands between rows of the same width, so this may be one board or several; ";
            refusal = refusal != null ? refusal : ErrorCode.AMBIGUOUS_BLANK_LINE.at(blankLine, cause + ADVICE);
            held = new Block(before.name(), doubts, board);
        } else if (sameWidth && above.rows() == board.rows() && refusal == null) {
            followAlike(before, new Block(Optional.empty(), doubts, board), blankLine);
        } else {
            if (sameWidth || (above.rows() == 1 && board.rows() == 1)) {
                before.doubts().add(doubt(blankLine));
                doubts.add(doubt(blankLine));
            }
            start(Optional.empty(), doubts, board);
        }
    }

    private void followAlike(Block before, Block next, long blankLine) {
        if (++alike == 2 && next.board().rows() != next.board().cols()) {
            firstHalf = before;
            lineBetweenHalves = blankLine;
        } else {
            emit(firstHalf);
            emit(before);
            firstHalf = null;
        }
        held = next;
    }

    /** Takes a bad board with nothing above it. A single row beside it may belong to it. */
    void followBadly(Problem problem, long blankLine) {
        if (held != null && held.board().rows() == 1) {
            held.doubts().add(doubt(blankLine));
        }
        flush().reject(problem);
        afterBadBoard = true;
    }

    /** Passes on what is held, and gives the outlet for whatever comes after it. */
    Outlet flush() {
        if (firstHalf != null && held != null) {
            firstHalf.doubts().add(doubt(lineBetweenHalves));
            held.doubts().add(doubt(lineBetweenHalves));
            emit(firstHalf);
        }
        if (held != null && refusal != null) {
            outlet.reject(held.name(), refusal);
        } else {
            emit(held);
        }
        held = null;
        firstHalf = null;
        refusal = null;
        afterBadBoard = false;
        return outlet;
    }

    private void emit(@Nullable Block block) {
        if (block != null) {
            outlet.grid(block.name(), block.doubts(), block.board());
        }
    }

    private static Problem doubt(long blankLine) {
        return ErrorCode.AMBIGUOUS_BLANK_LINE.at(
                blankLine, "the blank line was taken to part two boards; if they are one, remove it");
    }
}
