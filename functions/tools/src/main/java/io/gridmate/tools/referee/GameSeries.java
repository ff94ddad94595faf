package io.gridmate.tools.referee;

import io.gridmate.formats.Result;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LiveGame;
import java.io.IOException;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The games on one board, played until the program makes a fault or has been tested enough. */
final class GameSeries {
    /** Without {@code --games}, no game starts once any of these three is reached. */
    private static final int MAX_GAMES = 50;

    private static final int MAX_MOVES = 50_000;
    private static final int MAX_PREDICTED_GAMES_IN_A_ROW = 10;

    private final Result solved;
    private final BoardJudge settings;
    private final RandomGenerator random;
    private final Prober prober;

    private final PlayedLines lines = new PlayedLines();

    private int games;
    private long moves;
    private int lastSurprisingGame;

    /** Whether every game that an opponent can play against the replies seen was played, with no fault. */
    private boolean exhaustive;

    GameSeries(Result solved, BoardJudge settings) {
        this.solved = solved;
        this.settings = settings;
        // Seeded afresh, so that the games come out the same when their board is judged alone.
        this.random = new SplittableRandom(settings.seed());
        this.prober = solved instanceof Result.Hunter hunter
                ? new HunterProber(hunter.strategy().board(), random)
                : Prober.forCoins(random);
    }

    /** Returns the referee of the last game, which alone can have a fault. */
    Referee play() throws IOException, InterruptedException {
        Referee referee;
        do {
            games++;
            prober.newGame();
            LiveGame live = LiveGame.of(solved);
            try (JudgedProgram program = new JudgedProgram(settings.program(), live)) {
                referee = new Referee(live, program, this);
                referee.judge(settings.fixedStart());
            }
            moves += live.moves().size();
            exhaustive = referee.passed() && (lines.endGame() || exhaustive);
        } while (referee.passed() && wantsAnotherGame());
        return referee;
    }

    void describe(Map<String, Object> verdict) {
        verdict.put("games", games);
        verdict.put("decisions", lines.decisionCount());
        verdict.put("exhaustive", exhaustive);
    }

    private boolean wantsAnotherGame() {
        if (settings.games().isPresent()) {
            return games < settings.games().getAsInt();
        }
        return settings.opponent() == BoardJudge.OpponentKind.PERFECT
                && !exhaustive
                && games < MAX_GAMES
                && moves < MAX_MOVES
                && games - lastSurprisingGame < MAX_PREDICTED_GAMES_IN_A_ROW;
    }

    DialogueMove chooseMove(LiveGame live) {
        DialogueMove move = switch (settings.opponent()) {
            case RANDOM -> live.randomMove(random);
            case PERFECT -> live.winningMove().orElseGet(() -> prober.choose(live, lines.finishedMoves()));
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
