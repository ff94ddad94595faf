package io.gridmate.cli.internal.referee;

/** How the referee plays against the program. */
enum OpponentKind {
    /** Any legal move. */
    RANDOM,
    /** A winning move whenever there is one, and otherwise the {@link Prober}'s choice. */
    PERFECT
}
