package io.gridmate.formats.internal.record;

import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Strategy;

/** A well-formed line of a result file, whose claims are not yet confirmed. */
public final class StoredRecord {
    private final String place;
    private final Fields fields;
    private final Outline outline;

    StoredRecord(String place, Fields fields) throws BrokenRule {
        this.place = place;
        this.fields = fields;
        this.outline = Outlines.from(fields);
    }

    public Outline outline() {
        return outline;
    }

    /** Confirms every claim without the solver, or throws the first broken rule. A rejection claims nothing. */
    public void verify() throws BrokenRecord {
        try {
            if (outline instanceof Outline.Hunt hunt) {
                HuntChecker.check(hunt, fields);
            } else if (outline instanceof Outline.Coins coins) {
                CoinsChecker.check(coins);
            }
        } catch (BrokenRule rule) {
            throw rule.at(place);
        }
    }

    /** The verified result, with the very table and start that were stored. */
    public Result toResult() throws BrokenRecord {
        verify();
        if (outline instanceof Outline.Hunt hunt) {
            Strategy stored = storedStrategy();
            return new Result.Hunt(
                    hunt.origin(),
                    hunt.warnings(),
                    hunt.start().flatMap(stored::startingAt).orElse(stored));
        }
        if (outline instanceof Outline.Coins coins) {
            return new Result.Coins(coins.origin(), coins.warnings(), new RowAndCoins(coins.cells()));
        }
        return new Result.Rejected(outline.origin(), ((Outline.Rejected) outline).problem());
    }

    private Strategy storedStrategy() throws BrokenRecord {
        try {
            return Strategy.fromPartners(fields.table("partners").toRows());
        } catch (BrokenRule rule) {
            throw rule.at(place);
        }
    }
}
