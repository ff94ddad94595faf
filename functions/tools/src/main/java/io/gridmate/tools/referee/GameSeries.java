package io.gridmate.tools.referee;

import io.gridmate.formats.Result;
import io.gridmate.tools.dialogue.DialogueException;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LiveGame;
import java.io.IOException;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The games on one board, played until the program makes a fault or has been tested enough. */
final class GameSeries {
    /** Without {@code --games}, no game starts once any of these three is reached. */
    private static final int MAX_GAMES = 50;

    private static final int MAX_MOVES = 50_000;
    private static final int MAX_PREDICTED_GAMES_IN_A_ROW = 10;

    /**
     * How a series went. Only its last game can have a fault.
     *
     * @param exhaustive whether every game that an opponent can play against the replies seen was played
     */
    record Totals(GameOutcome lastGame, int games, int decisions, boolean exhaustive) {}

    private final BoardJudge settings;
    private final RandomGenerator random;
    private final Prober prober;
    private final Optional<DialogueMove> start;
    private final PlayedLines lines = new PlayedLines();

    private int games;
    private long moves;
    private int lastSurprisingGame;
    private boolean exhaustive;

    GameSeries(Result solved, BoardJudge settings) {
        this.settings = settings;
        // Seeded afresh, so that the games come out the same when their board is judged alone.
        RandomGenerator seeded = new SplittableRandom(settings.seed());
        this.random = seeded;
        this.prober = solved.match(
                hunter -> new HunterProber(hunter.strategy(), seeded),
                coins -> new CoinsProber(coins.row(), seeded),
                rejected -> {
                    throw new DialogueException(rejected.problem().message());
                });
        this.start = settings.fixedStart() && solved instanceof Result.Hunter hunter
                ? hunter.strategy().start().map(DialogueMove::of)
                : Optional.empty();
    }

    Totals play() throws IOException, InterruptedException {
        GameOutcome outcome;
        do {
            games++;
            LiveGame live = prober.newGame();
            try (JudgedProgram program = new JudgedProgram(settings.program(), live)) {
                outcome = new Referee(live, program, this, start).judge();
            }
            moves += live.moves().size();
            exhaustive |= lines.endGame();
        } while (outcome.fault().isEmpty() && wantsAnotherGame());
        return new Totals(
                outcome,
                games,
                lines.decisionCount(),
                exhaustive && outcome.fault().isEmpty());
    }

    private boolean wantsAnotherGame() {
        if (settings.games().isPresent()) {
            return games < settings.games().getAsInt();
        }
        return settings.opponent() == OpponentKind.PERFECT
                && !exhaustive
                && games < MAX_GAMES
                && moves < MAX_MOVES
                && games - lastSurprisingGame < MAX_PREDICTED_GAMES_IN_A_ROW;
    }

    DialogueMove chooseMove(LiveGame live) {
        DialogueMove move = switch (settings.opponent()) {
            case RANDOM -> live.randomMove(random);
            case PERFECT -> live.winningMove().orElseGet(() -> prober.choose(lines.finishedMoves()));
        };
        lines.addRefereeMove(move, live.legalMoveCount());
        return move;
    }

    /** Hears of each legal move of the program's, and whether it had both a winning and a losing move. */
    void noteProgramMove(DialogueMove move, boolean wasDecision) {
        lines.addProgramMove(move, wasDecision);
        if (prober.learn(move)) {
            lastSurprisingGame = games;
        }
    }
}
