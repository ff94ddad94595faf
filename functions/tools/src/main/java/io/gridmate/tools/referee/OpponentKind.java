package io.gridmate.tools.referee;

/** How the referee plays against the program. */
public enum OpponentKind {
    /** Any legal move. */
    RANDOM,
    /** A winning move whenever there is one, and otherwise one that gives the program a chance to go wrong. */
    PERFECT
}
