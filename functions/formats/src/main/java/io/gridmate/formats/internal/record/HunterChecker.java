package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.BrokenRule.require;
import static io.gridmate.formats.internal.record.StoredGraph.NONE;

import io.gridmate.engine.Cell;
import io.gridmate.formats.Sha256;
import io.gridmate.formats.Summary;
import java.security.MessageDigest;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Optional;

/** Confirms a hunter record of either format in about linear time, with none of the solver's code. */
public final class HunterChecker {
    private final Summary.Hunter claims;
    private final StoredGraph graph;

    private HunterChecker(Summary.Hunter claims, StoredGraph graph) {
        this.claims = claims;
        this.graph = graph;
    }

    public static Summary confirm(Summary.Hunter claims, RecordFields record, CheckingHeap heap) throws BrokenRule {
        heap.requireRoomToCheck(claims, record);
        StoredGraph graph = new StoredGraph(claims, record);
        HunterChecker checker = new HunterChecker(claims, graph);
        checker.checkPairs();
        require(checker.boardSha256().equals(record.text("boardSha256")), "boardSha256 is not that of the board");
        BitSet missable = MaximumChecker.missable(graph, claims.rules().steps().changesColour());
        BitSet winning = checker.withinFirstMove(missable);
        graph.compare(record, "winningStarts", cell -> winning.get(cell) ? 'W' : '.');
        requireCount("winningStartCount", claims.winningStartCount(), winning.cardinality());
        checker.checkStart(winning);
        if (record.has("explanation")) {
            ExplanationChecker.confirm(claims, graph, missable, record.object("explanation"));
        }
        return claims;
    }

    private void checkPairs() throws BrokenRule {
        int matched = 0;
        int unmatched = 0;
        for (int cell = 0; cell < graph.cells; cell++) {
            if (graph.isUnmatched(cell)) {
                unmatched++;
            } else if (!graph.isTrap(cell)) {
                matched++;
                checkPair(cell);
            }
        }
        requireCount("matchingSize", claims.matchingSize(), matched / 2);
        requireCount("freeCells", claims.freeCells(), matched + unmatched);
    }

    private void checkPair(int cell) throws BrokenRule {
        int step = graph.stepToPartner(cell);
        if (step == NONE) {
            throw graph.brokenAt(cell, "of partners holds an unknown symbol");
        }
        int partner = graph.neighbour(cell, step);
        int reverse = graph.steps.size() - 1 - step; // The steps are in reading order.
        if (partner == NONE || graph.stepToPartner(partner) != reverse) {
            String note = partner == NONE ? ": it points at a trap, through a wall or off the board" : "";
            throw graph.brokenAt(cell, "is not its partner's partner" + note);
        }
    }

    private String boardSha256() {
        MessageDigest digest = Sha256.start();
        byte[] line = new byte[graph.cols + 1];
        line[graph.cols] = '\n';
        for (int first = 0; first < graph.cells; first += graph.cols) {
            for (int col = 0; col < graph.cols; col++) {
                line[col] = (byte) (graph.isTrap(first + col) ? '#' : '.');
            }
            digest.update(line);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    /** Those of the cells that the first move can reach: all of them, unless the token is placed already. */
    private BitSet withinFirstMove(BitSet cells) throws BrokenRule {
        Optional<Cell> placed = claims.rules().token();
        if (placed.isEmpty()) {
            return cells;
        }
        int token = graph.numberOf(placed.get());
        require(token != NONE && graph.isTrap(token), "token is not a cell that is written as #");
        BitSet near = new BitSet();
        for (int step = 0; step < graph.steps.size(); step++) {
            int cell = graph.neighbour(token, step);
            if (cell != NONE && cells.get(cell)) {
                near.set(cell);
            }
        }
        return near;
    }

    private void checkStart(BitSet winning) throws BrokenRule {
        if (claims.start().isEmpty()) {
            require(winning.isEmpty(), "play is second, but a first move wins");
            return;
        }
        int start = graph.numberOf(claims.start().get());
        require(start != NONE && graph.isUnmatched(start), "start is not an unmatched cell");
        require(winning.get(start), "start is not one step from the token");
    }

    static void requireCount(String field, int claimed, int counted) throws BrokenRule {
        require(claimed == counted, field + " is " + claimed + ", but the table has " + counted);
    }
}
