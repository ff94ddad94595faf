package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Follows the single numbers that are no size: the count at the top of a file, or each board's place in it. */
final class BoardCount {
    private long boards;
    private long lastNumber = -1;
    private boolean hasFullSizes;
    private @Nullable Line count;

    void addBoard() {
        boards++;
    }

    /** Holds the latest board's header to those before it. */
    void take(Header.Meaning header, BooleanSupplier isLastBoard) {
        boolean rowsAlone = header.size().rows() > 0 && !header.size().hasWidth();
        if (rowsAlone && hasFullSizes) {
            String cause = "the boards above have a size of two numbers, so this may be no board but further data";
            throw new BadBoard(ErrorCode.BAD_HEADER, header.size().line(), cause);
        }
        hasFullSizes |= header.size().hasWidth() && header.lines().size() == 1;
        if (header.lead().isEmpty()) {
            lastNumber = rowsAlone ? header.size().rows() : -1;
            return;
        }
        Line lead = header.lead().get();
        long number = Numbers.of(lead).first();
        boolean isPlace = boards > 1 && number == lastNumber + 1;
        boolean isCount = boards == 1 && (number <= 1 || !header.lines().isEmpty() || !isLastBoard.getAsBoolean());
        lastNumber = number;
        if (!isPlace && !isCount) {
            String cause = number + " is not the rows of the board below, nor its place, nor the count of boards";
            throw new BadBoard(ErrorCode.BAD_HEADER, lead.number(), cause);
        }
        count = isCount && number > 0 ? lead : null;
    }

    Optional<BadBoard> mismatch() {
        if (count == null || Numbers.of(count).first() == boards) {
            return Optional.empty();
        }
        String cause = "the count says " + count.body() + " boards, but the file has " + boards;
        return Optional.of(new BadBoard(ErrorCode.WRONG_COUNT, count.number(), cause));
    }
}
