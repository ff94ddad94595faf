package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.layout.Size;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Follows the leads of a file's headers: the count at its top, or each board's place in it. */
final class BoardCount {
    private long boards;
    private long lastNumber = -1;
    private Optional<Numbers> count = Optional.empty();

    void addBoard() {
        boards++;
    }

    /** Holds the latest board's header to those before it. A lone board's lead is more likely a wrong size than a count. */
    void take(Header.Meaning meaning, BooleanSupplier isOnlyBoard) {
        Size size = meaning.size();
        long previous = lastNumber;
        lastNumber = meaning.lead().map(Numbers::first).orElse(size.rows());
        meaning.lead().ifPresent(lead -> {
            boolean isCount = boards == 1 && (lead.first() == 1 || size.rows() > 0 || !isOnlyBoard.getAsBoolean());
            if (!isCount && lead.first() != previous + 1) {
                String cause = " is not the rows of the board below, nor its place, nor the count of boards";
                throw new BadBoard(ErrorCode.BAD_HEADER, lead.line().number(), lead.first() + cause);
            }
            count = isCount ? meaning.lead() : Optional.empty();
        });
    }

    Optional<BadBoard> mismatch() {
        return count.filter(stated -> stated.first() != boards).map(stated -> {
            String cause = "the count says " + stated.first() + " boards, but the file has " + boards;
            return new BadBoard(ErrorCode.WRONG_COUNT, stated.line().number(), cause);
        });
    }
}
