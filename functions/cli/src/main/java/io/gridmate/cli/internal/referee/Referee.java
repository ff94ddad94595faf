package io.gridmate.cli.internal.referee;

import io.gridmate.cli.internal.play.Match;
import io.gridmate.cli.internal.play.Move;
import io.gridmate.engine.Game;
import io.gridmate.engine.IllegalMoveException;
import io.gridmate.engine.Player;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;

/** Judges one game. A wrong side or a mistake does not end it, so that the whole game can be reviewed. */
final class Referee {
    private final Match match;
    private final Game<?> game;
    private final Program program;
    private final Supplier<Move> rival;

    private Optional<Player> side = Optional.empty();
    private Optional<Fault> firstFault = Optional.empty();
    private int movesMade;

    Referee(Match match, Program program, Supplier<Move> rival) {
        this.match = match;
        this.game = match.game();
        this.program = program;
        this.rival = rival;
    }

    Verdict judge() throws IOException, InterruptedException {
        try {
            hearOpening();
            playOut();
        } catch (Forfeit forfeit) {
            note(forfeit.faultAt(movesMade));
        }
        return new Verdict(side, firstFault);
    }

    private void hearOpening() throws Forfeit, IOException, InterruptedException {
        Move opening = program.nextMove();
        Player chosen = opening.isNone() ? Player.SECOND : Player.FIRST;
        Player winner = game.winner();
        Move right = match.winningMove().orElse(Move.NONE);
        side = Optional.of(chosen);
        if (chosen == Player.FIRST) {
            accept(opening);
        }
        if (chosen != winner) {
            String message = "the program took the losing side; it should have said " + right;
            note(Fault.avoidable(Fault.Kind.WRONG_SIDE, 0, message, right));
        }
    }

    /** Starts on the rival's turn. */
    private void playOut() throws Forfeit, IOException, InterruptedException {
        while (!game.isOver()) {
            Move reply = rival.get();
            match.play(reply);
            movesMade++;
            program.send(reply);
            if (match.hasEndedItself()) {
                break;
            } else if (game.isOver()) {
                return; // The program is trapped, and the dialogue has no word for that.
            }
            accept(program.nextMove());
        }
        if (!match.hasEndedItself()) {
            program.send(Move.NONE);
        }
        program.expectQuietExit();
    }

    private void accept(Move move) throws Forfeit {
        if (move.isNone()) {
            throw new Forfeit(Fault.Kind.ILLEGAL_MOVE, "the program said -1 -1 when it had a move to make");
        }
        Player mover = game.toMove();
        Optional<Move> winning = match.winningMove();
        try {
            match.play(move);
        } catch (IllegalMoveException illegal) {
            throw new Forfeit(Fault.Kind.ILLEGAL_MOVE, String.valueOf(illegal.getMessage()));
        }
        if (winning.isPresent() && game.winner() != mover) {
            String message = move + " threw the win away; " + winning.get() + " would have kept it";
            note(Fault.avoidable(Fault.Kind.MISTAKE, movesMade, message, winning.get()));
        }
        movesMade++;
    }

    private void note(Fault fault) {
        firstFault = firstFault.or(() -> Optional.of(fault));
    }
}
