package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import io.gridmate.formats.internal.read.layout.Fields;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Blocks that nothing but blank lines part. Where such blocks are equally wide they may be one board with stray blank
 * lines, so they wait here. They are boards if they have one shape, of several rows, and otherwise one rejection.
 */
final class BlankLineRun {
    /** A longer run of blocks of one shape is a file of boards, and its first ones need wait no more. */
    private static final long MOST_BYTES = 1 << 20;

    private final Consumer<Attempt> single;
    private final BiConsumer<BadBoard, List<Attempt>> together;
    private final long mostText;
    private final Deque<Attempt> held = new ArrayDeque<>();
    private long heldBytes;
    private @Nullable Line rowAbove;
    private @Nullable BadBoard doubt;

    /** Blocks go on one by one, or together with the doubt that rejects them. */
    BlankLineRun(Consumer<Attempt> single, BiConsumer<BadBoard, List<Attempt>> together, SizeLimits limits) {
        this.single = single;
        this.together = together;
        this.mostText = limits.mostText();
    }

    /** Adds a block that follows the last one after blank lines alone, or that is the first since {@link #end}. */
    void add(Attempt block, Line row) {
        if (rowAbove != null && !areEquallyWide(held.getLast(), rowAbove, block, row)) {
            end();
        } else if (rowAbove != null && doubt == null && mayBeOneBoard(held.getLast(), block)) {
            String cause =
                    "the blank line or comment above may part two boards, or stand inside one; say which with --blank-lines";
            doubt = new BadBoard(ErrorCode.AMBIGUOUS_BLANK_LINE, block.rows().firstLine(), cause);
        }
        rowAbove = row;
        held.add(block);
        heldBytes += block.rows().bytes();
        while (held.size() > 2 && heldBytes > (doubt == null ? MOST_BYTES : mostText)) {
            Attempt oldest = held.remove();
            heldBytes -= oldest.rows().bytes();
            if (doubt == null) {
                single.accept(oldest);
            }
        }
    }

    /** Below a stray blank line, the row labels of a table may pass for one more column. */
    private static boolean areEquallyWide(Attempt above, Line aboveRow, Attempt below, Line belowRow) {
        if (above.grid() == null || below.grid() == null) {
            return aboveRow.isShapedLike(belowRow);
        }
        int cols = below.grid().board().cols();
        return cols == above.grid().board().cols()
                || (aboveRow.separator() != Fields.SPACES && cols == aboveRow.width());
    }

    private static boolean mayBeOneBoard(Attempt above, Attempt below) {
        return above.height() != below.height() || below.height() == 1;
    }

    /** Passes on what is held. */
    void end() {
        if (doubt == null) {
            held.forEach(single);
        } else {
            List<String> values = held.stream()
                    .map(Attempt::failure)
                    .filter(Objects::nonNull)
                    .flatMap(failure -> failure.values().stream())
                    .distinct()
                    .toList();
            together.accept(doubt.holding(values), List.copyOf(held));
        }
        held.clear();
        heldBytes = 0;
        rowAbove = null;
        doubt = null;
    }
}
