package io.gridmate.formats.internal.read.cells;

import io.gridmate.engine.Steps;
import io.gridmate.engine.Walls;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.formats.internal.options.StatedValues;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import java.util.Optional;

/** The {@link Options} that concern the readers, parsed once. A format or a board may have changed some since. */
public record ReadOptions(Options stated, Alphabet alphabet, Rules rules, SizeLimits limits, boolean readsPlainRows) {
    public static ReadOptions of(Options options) {
        String free = options.value(Option.FREE).orElse("");
        String trap = options.value(Option.TRAP).orElse("");
        Steps steps = options.value(Option.STEPS).map(Steps::parse).orElse(Steps.SIDE);
        Rules rules = new Rules(steps, options.value(Option.TOKEN), Optional.empty());
        Alphabet alphabet = new Alphabet(
                StatedValues.of(free, trap), StatedValues.of(trap, free), rules.tokenSymbol(), Alphabet.Usual.TEXT);
        return new ReadOptions(
                options, alphabet, rules, new SizeLimits(options.limits(), steps), alphabet.readsPlainRows());
    }

    public ReadOptions with(Alphabet.Usual usual) {
        return new ReadOptions(stated, alphabet.with(usual), rules, limits, false);
    }

    public ReadOptions with(Walls walls) {
        return new ReadOptions(stated, alphabet, rules.withWalls(walls), limits, readsPlainRows);
    }

    /** Whether an option that takes one of a few words has this one. */
    public boolean says(Option option, String word) {
        return stated.values(option).contains(word);
    }

    public boolean wantsWallArt() {
        return stated.isOn(Option.WALLS) && rules.walls().isEmpty();
    }

    /** Refuses a grid where the options ask for the other game, or for walls that it does not have. */
    public void admitGrid(boolean isWallArt, long line) {
        if (says(Option.GAME, "row-and-coins")) {
            throw new BadBoard(ErrorCode.WRONG_GAME, line, "the board is not of the game that --game names");
        } else if (wantsWallArt() && !isWallArt) {
            throw new BadBoard(ErrorCode.BAD_WALLS, line, "--walls reads maze art, whose top line is like +--+--+");
        }
    }
}
