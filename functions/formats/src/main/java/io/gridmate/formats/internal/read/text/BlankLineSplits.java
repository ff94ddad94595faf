package io.gridmate.formats.internal.read.text;

import io.gridmate.engine.Board;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.read.cells.BoardSink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds back each board that has no header until the next is known. Only blank lines part two such boards, and
 * their shapes may show that they are one board with blank lines in it.
 */
final class BlankLineSplits {
    private static final String ADVICE = "remove the blank lines, or put a header such as '3 5' above each board";

    private record Block(Origin origin, List<Problem> doubts, Board board, long blankLine) {}

    private final BoardSink sink;

    /** The latest board; or just two of one shape, which could be one board's halves unless a third follows. */
    private final List<Block> held = new ArrayList<>();

    private boolean inSeries;
    private @Nullable Problem refusal;
    private boolean afterBadBoard;

    BlankLineSplits(BoardSink sink) {
        this.sink = sink;
    }

    /** Takes a board that does not continue the one before. */
    void start(Origin origin, List<Problem> doubts, Board board) {
        flush();
        held.add(new Block(origin, doubts, board, 0));
    }

    /** Takes a board that only blank lines, the last of them at this line, part from the one before. */
    void follow(List<Problem> doubts, Board board, long blankLine) {
        Block next = new Block(BoardSink.UNNAMED, doubts, board, blankLine);
        Block before = held.isEmpty() ? null : held.get(held.size() - 1);
        boolean sameWidth = before != null && before.board().cols() == board.cols();
        if (before == null) {
            doubtIf(afterBadBoard && board.rows() == 1, blankLine, List.of(next));
            flush();
        } else if (sameWidth && (before.board().rows() == 1 || board.rows() == 1)) {
            String cause = "a blank line stands between rows of the same width, so this may be one board or several; ";
            refusal = refusal != null ? refusal : ErrorCode.AMBIGUOUS_BLANK_LINE.at(blankLine, cause + ADVICE);
            held.remove(held.size() - 1);
            next = new Block(before.origin(), doubts, board, blankLine);
        } else if (!sameWidth || before.board().rows() != board.rows() || refusal != null) {
            doubtIf(sameWidth || before.board().rows() + board.rows() == 2, blankLine, List.of(before, next));
            flush();
        } else if (inSeries || held.size() == 2) {
            inSeries = true;
            emitHeld();
        }
        held.add(next);
    }

    /** Takes a bad board with nothing above it. A single row beside it may belong to it. */
    void followBadly(Problem problem, long blankLine) {
        doubtIf(held.size() == 1 && held.get(0).board().rows() == 1, blankLine, held);
        flush().reject(BoardSink.UNNAMED, problem);
        afterBadBoard = true;
    }

    /** Passes on what is held, and gives the sink for whatever comes after it. */
    BoardSink flush() {
        if (held.size() == 2) {
            doubtIf(true, held.get(1).blankLine(), held);
        }
        Block refused = refusal == null ? null : held.remove(held.size() - 1);
        emitHeld();
        if (refused != null && refusal != null) {
            sink.reject(refused.origin(), refusal);
        }
        refusal = null;
        inSeries = false;
        afterBadBoard = false;
        return sink;
    }

    private void emitHeld() {
        held.forEach(block -> sink.grid(block.origin(), block.doubts(), block.board()));
        held.clear();
    }

    private static void doubtIf(boolean doubtful, long blankLine, List<Block> blocks) {
        String cause = "the blank line was taken to part two boards; if they are one, remove it";
        if (doubtful) {
            blocks.forEach(block -> block.doubts().add(ErrorCode.AMBIGUOUS_BLANK_LINE.at(blankLine, cause)));
        }
    }
}
