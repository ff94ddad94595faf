package io.gridmate.formats;

import io.gridmate.engine.Board;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Strategy;
import io.gridmate.engine.Walls;
import io.gridmate.formats.internal.record.BrokenRule;
import io.gridmate.formats.internal.record.CheckingHeap;
import io.gridmate.formats.internal.record.CoinsChecker;
import io.gridmate.formats.internal.record.HunterChecker;
import io.gridmate.formats.internal.record.Legend;
import io.gridmate.formats.internal.record.RecordFields;
import io.gridmate.formats.internal.record.StoredTable;
import io.gridmate.formats.internal.record.SummaryParser;
import java.util.Optional;

/** A well-formed line of a result file, whose claims are not yet confirmed. */
public final class StoredRecord {
    private final String place;
    private final RecordFields fields;
    private final Summary summary;
    private final CheckingHeap heap;

    StoredRecord(String place, RecordFields fields, CheckingHeap heap) throws BrokenRule {
        this.heap = heap;
        this.place = place;
        this.fields = fields;
        this.summary = SummaryParser.parse(fields);
    }

    /** What the record claims. */
    public Summary summary() {
        return summary;
    }

    /**
     * Confirms every claim in about linear time, with none of the solver's code. A rejection claims nothing.
     *
     * @return the summary, now confirmed
     * @throws BrokenRecordException naming the first rule that the record breaks
     */
    public Summary verify() throws BrokenRecordException {
        try {
            return summary.match(
                    hunter -> HunterChecker.confirm(hunter, fields, heap), CoinsChecker::confirm, rejected -> rejected);
        } catch (BrokenRule rule) {
            throw rule.at(place);
        }
    }

    /** Verifies the record and returns its result, with the very table and start that were stored. */
    public Result toResult() throws BrokenRecordException {
        try {
            return verify().match(
                            this::storedHunter,
                            coins -> new Result.Coins(coins.origin(), coins.warnings(), new RowAndCoins(coins.cells())),
                            rejected -> new Result.Rejected(rejected.origin(), rejected.problem()));
        } catch (BrokenRule rule) {
            throw rule.at(place);
        }
    }

    private Result storedHunter(Summary.Hunter claims) throws BrokenRule {
        Board board = storedBoard(claims);
        boolean explained = fields.has("explanation");
        heap.require(Hunter.heapNeeded(board) + (explained ? Explanation.heapNeeded(board.rows(), board.cols()) : 0));
        Strategy stored = Strategy.fromPartners(board, Legend.of(fields).respell(fields.table("partners")));
        Strategy strategy = claims.start().flatMap(stored::startingAt).orElse(stored);
        Optional<Explanation> explanation = explained ? Optional.of(Explanation.of(strategy)) : Optional.empty();
        return new Result.Hunter(claims.origin(), claims.warnings(), strategy, explanation);
    }

    private Board storedBoard(Summary.Hunter claims) throws BrokenRule {
        Summary.Rules rules = claims.rules();
        StoredTable partners = fields.table("partners");
        int token = rules.token()
                .map(cell -> cell.row() * claims.cols() + cell.col())
                .orElse(-1);
        Board board = Board.of(partners.toRows(cell -> partners.at(cell) == '#' && cell != token ? '#' : '.'))
                .withSteps(rules.steps());
        if (rules.hasWalls()) {
            StoredTable walls = fields.table("walls");
            board = board.withWalls(Walls.of(walls.toRows(walls::at)));
        }
        return rules.token().map(board::withToken).orElse(board);
    }
}
