package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.BrokenRule.require;

import io.gridmate.engine.Cell;
import io.gridmate.formats.Summary;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;

/**
 * Confirms a hunter record in linear time, with none of the solver's code.
 *
 * <p>By Berge's theorem a matching is maximum when no alternating path joins two unmatched cells. The search that looks
 * for one reaches exactly the winning starts, so one search settles both tables.
 */
public final class HunterChecker {
    private static final int OUTSIDE = -1;
    private static final String ARROWS = "<>^v";

    private final Summary.Hunter claims;
    private final StoredTable partners;
    private final int cols;
    private final int cells;

    private HunterChecker(Summary.Hunter claims, StoredTable partners) {
        this.claims = claims;
        this.partners = partners;
        this.cols = partners.cols();
        this.cells = partners.rows() * cols;
    }

    public static Summary confirm(Summary.Hunter claims, RecordFields record) throws BrokenRule {
        HunterChecker checker = new HunterChecker(claims, table(claims, record, "partners"));
        checker.checkPairs();
        require(checker.boardSha256().equals(record.text("boardSha256")), "boardSha256 is not that of the board");
        checker.checkWinningStarts(table(claims, record, "winningStarts"));
        checker.checkStart();
        return claims;
    }

    private static StoredTable table(Summary.Hunter claims, RecordFields record, String field) throws BrokenRule {
        StoredTable table = record.table(field);
        require(table.rows() > 0, field + " has no rows");
        require(table.rows() == claims.rows() && table.cols() == claims.cols(), field + " is not rows by cols");
        return table;
    }

    private void checkPairs() throws BrokenRule {
        int matched = 0;
        int unmatched = 0;
        for (int cell = 0; cell < cells; cell++) {
            char symbol = partners.at(cell);
            if (symbol == '.') {
                unmatched++;
            } else if (symbol != '#') {
                matched++;
                int arrow = ARROWS.indexOf(symbol);
                if (arrow < 0) {
                    throw brokenAt(cell, "of partners holds an unknown symbol");
                }
                int partner = step(cell, symbol);
                if (partner == OUTSIDE || partners.at(partner) != ARROWS.charAt(arrow ^ 1)) {
                    throw brokenAt(cell, "is not its partner's partner");
                }
            }
        }
        requireCount("matchingSize", claims.matchingSize(), matched / 2);
        requireCount("freeCells", claims.freeCells(), matched + unmatched);
    }

    private String boardSha256() {
        MessageDigest digest = BoardDigest.sha256();
        byte[] line = new byte[cols + 1];
        line[cols] = '\n';
        for (int first = 0; first < cells; first += cols) {
            for (int col = 0; col < cols; col++) {
                line[col] = (byte) (partners.at(first + col) == '#' ? '#' : '.');
            }
            digest.update(line);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private void checkWinningStarts(StoredTable marks) throws BrokenRule {
        BitSet winning = new BitSet(cells);
        for (int cell = 0; cell < cells; cell++) {
            if (partners.at(cell) == '.') {
                markFrom(cell, winning);
            }
        }
        for (int cell = 0; cell < cells; cell++) {
            char expected = winning.get(cell) ? 'W' : partners.at(cell) == '#' ? '#' : '.';
            if (marks.at(cell) != expected) {
                throw brokenAt(cell, "of winningStarts should be " + expected);
            }
        }
        requireCount("winningStartCount", claims.winningStartCount(), winning.cardinality());
    }

    /** Marks every cell that an even alternating path reaches from this unmatched one. */
    private void markFrom(int unmatched, BitSet winning) throws BrokenRule {
        int[] stack = {unmatched};
        int size = 1;
        winning.set(unmatched);
        while (size > 0) {
            int cell = stack[--size];
            for (int side = 0; side < ARROWS.length(); side++) {
                int near = step(cell, ARROWS.charAt(side));
                if (near == OUTSIDE || partners.at(near) == '#') {
                    continue;
                }
                if (partners.at(near) == '.') {
                    throw brokenAt(near, "ends an augmenting path, so the matching is not maximum");
                }
                int beyond = step(near, partners.at(near));
                if (!winning.get(beyond)) {
                    winning.set(beyond);
                    stack = size < stack.length ? stack : Arrays.copyOf(stack, 2 * size);
                    stack[size++] = beyond;
                }
            }
        }
    }

    private void checkStart() throws BrokenRule {
        if (claims.start().isEmpty()) {
            require(claims.winningStartCount() == 0, "play is second, but a cell is unmatched");
            return;
        }
        Cell start = claims.start().get();
        boolean inside = start.row() < partners.rows() && start.col() < cols;
        require(inside && partners.at(start.row() * cols + start.col()) == '.', "start is not an unmatched cell");
    }

    private int step(int cell, char arrow) {
        return switch (arrow) {
            case '<' -> cell % cols > 0 ? cell - 1 : OUTSIDE;
            case '>' -> cell % cols < cols - 1 ? cell + 1 : OUTSIDE;
            case '^' -> cell >= cols ? cell - cols : OUTSIDE;
            default -> cell + cols < cells ? cell + cols : OUTSIDE;
        };
    }

    private static void requireCount(String field, int claimed, int counted) throws BrokenRule {
        require(claimed == counted, field + " is " + claimed + ", but the table has " + counted);
    }

    private BrokenRule brokenAt(int cell, String rule) {
        return new BrokenRule("cell " + new Cell(cell / cols, cell % cols) + " " + rule);
    }
}
