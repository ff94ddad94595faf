package io.gridmate.formats.internal.read;

import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.internal.record.Problem;
import io.gridmate.formats.internal.record.Warning;
import java.util.List;
import java.util.Optional;

/** One board's worth of a file: a game to solve, or the reason why there is none. */
public sealed interface Reading {
    /** The board's own name: a JSON name, a title or an archive entry. */
    Optional<String> name();

    record Grid(Optional<String> name, List<Warning> warnings, Board board) implements Reading {}

    record Coins(Optional<String> name, List<Warning> warnings, RowAndCoins row) implements Reading {}

    record Unreadable(Optional<String> name, Problem problem) implements Reading {}
}
