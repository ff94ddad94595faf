package io.gridmate.formats.internal.record;

import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Strategy;
import java.util.List;

/** What became of one board: one line of a result file. */
public sealed interface Result {
    /** The value of every record's {@code format} field. */
    String FORMAT = "gridmate/1";

    /** What a result file's name adds to its input's. */
    String FILE_SUFFIX = ".strategy.jsonl";

    Origin origin();

    record Hunt(Origin origin, List<Warning> warnings, Strategy strategy) implements Result {}

    record Coins(Origin origin, List<Warning> warnings, RowAndCoins row) implements Result {}

    record Rejected(Origin origin, Problem problem) implements Result {}
}
