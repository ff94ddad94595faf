package io.gridmate.formats;

import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Strategy;
import io.gridmate.formats.internal.record.BrokenRule;
import io.gridmate.formats.internal.record.CoinsChecker;
import io.gridmate.formats.internal.record.HunterChecker;
import io.gridmate.formats.internal.record.RecordFields;
import io.gridmate.formats.internal.record.SummaryParser;

/** A well-formed line of a result file, whose claims are not yet confirmed. */
public final class StoredRecord {
    private final String place;
    private final RecordFields fields;
    private final Summary summary;

    StoredRecord(String place, RecordFields fields) throws BrokenRule {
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
                    hunter -> HunterChecker.confirm(hunter, fields), CoinsChecker::confirm, rejected -> rejected);
        } catch (BrokenRule rule) {
            throw rule.at(place);
        }
    }

    /** Verifies the record and returns its result, with the very table and start that were stored. */
    public Result toResult() throws BrokenRecordException {
        try {
            return verify().match(
                            hunter -> new Result.Hunter(hunter.origin(), hunter.warnings(), storedStrategy(hunter)),
                            coins -> new Result.Coins(coins.origin(), coins.warnings(), new RowAndCoins(coins.cells())),
                            rejected -> new Result.Rejected(rejected.origin(), rejected.problem()));
        } catch (BrokenRule rule) {
            throw rule.at(place);
        }
    }

    private Strategy storedStrategy(Summary.Hunter claims) throws BrokenRule {
        Strategy stored = Strategy.fromPartners(fields.table("partners").toRows());
        return claims.start().flatMap(stored::startingAt).orElse(stored);
    }
}
