package io.gridmate.tools.referee;

import io.gridmate.engine.Game;
import io.gridmate.engine.IllegalMoveException;
import io.gridmate.engine.Player;
import io.gridmate.formats.EnumWords;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LiveGame;
import io.gridmate.tools.referee.ProgramFault.Kind;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Judges one game. A wrong side or a mistake does not end it, so that the whole game can be reviewed. */
final class Referee {

    final LiveGame live;
    private final Game<?> game;
    private final JudgedProgram program;
    private final GameSeries opponent;

    private Optional<Player> side = Optional.empty();
    private Optional<ProgramFault> firstFault = Optional.empty();
    private int faultIndex;
    private int movesMade;

    Referee(LiveGame live, JudgedProgram program, GameSeries opponent) {
        this.live = live;
        this.game = live.game();
        this.program = program;
        this.opponent = opponent;
    }

    void judge(boolean fixedStart) throws IOException, InterruptedException {
        try {
            readOpening(fixedStart);
            playOut();
        } catch (ProgramFault fault) {
            note(fault, movesMade);
        }
    }

    boolean passed() {
        return firstFault.isEmpty();
    }

    void describe(Map<String, Object> verdict) {
        verdict.put(
                "verdict", firstFault.map(fault -> EnumWords.word(fault.kind)).orElse("pass"));
        verdict.put("game", live.names().game());
        side.ifPresent(chosen -> verdict.put("play", EnumWords.word(chosen)));
        verdict.put("moveCount", movesMade);
        if (game.isOver()) {
            verdict.put("winner", EnumWords.word(game.winner()));
        }
        firstFault.ifPresent(fault -> {
            verdict.put("moveIndex", faultIndex);
            verdict.put("message", String.valueOf(fault.getMessage()));
            fault.better.ifPresent(move -> verdict.put("better", named(move)));
        });
    }

    private Map<String, Integer> named(DialogueMove move) {
        Map<String, Integer> numbers = new LinkedHashMap<>(Map.of(live.names().x(), move.x()));
        numbers.put(live.names().y(), move.y());
        return numbers;
    }

    private void readOpening(boolean fixedStart) throws ProgramFault, IOException, InterruptedException {
        DialogueMove opening = program.nextMove();
        Player chosen = opening.isNone() ? Player.SECOND : Player.FIRST;
        Player winner = game.winner();
        DialogueMove right = live.winningMove().orElse(DialogueMove.NONE);
        side = Optional.of(chosen);
        if (chosen == Player.FIRST) {
            accept(opening);
        }
        if (chosen != winner) {
            String message = "the program took the losing side; it should have said " + right;
            note(new ProgramFault(Kind.WRONG_SIDE, message, Optional.of(right)), 0);
        } else if (fixedStart && live instanceof LiveGame.Hunter && !opening.equals(right)) {
            String message = "the program opened on " + opening + ", but --start asks for " + right;
            note(new ProgramFault(Kind.WRONG_START, message, Optional.of(right)), 0);
        }
    }

    /** Starts on the opponent's turn. */
    private void playOut() throws ProgramFault, IOException, InterruptedException {
        while (!game.isOver()) {
            DialogueMove reply = opponent.chooseMove(live);
            live.play(reply);
            movesMade++;
            program.send(reply);
            if (live.endsWithoutSurrender()) {
                break;
            } else if (game.isOver()) {
                return; // The program is trapped, which the dialogue has no message for.
            }
            accept(program.nextMove());
        }
        if (!live.endsWithoutSurrender()) {
            program.send(DialogueMove.NONE);
        }
        program.expectQuietExit();
    }

    private void accept(DialogueMove move) throws ProgramFault {
        if (move.isNone()) {
            throw new ProgramFault(Kind.ILLEGAL_MOVE, "the program said -1 -1 when it had a move to make");
        }
        Player mover = game.toMove();
        Optional<DialogueMove> winning = live.winningMove();
        boolean isDecision = live.isDecision();
        try {
            live.play(move);
        } catch (IllegalMoveException illegal) {
            throw new ProgramFault(Kind.ILLEGAL_MOVE, String.valueOf(illegal.getMessage()));
        }
        opponent.noteProgramMove(move, isDecision);
        if (winning.isPresent() && game.winner() != mover) {
            String message = move + " threw the win away; " + winning.get() + " would have kept it";
            note(new ProgramFault(Kind.MISTAKE, message, winning), movesMade);
        }
        movesMade++;
    }

    private void note(ProgramFault fault, int moveIndex) {
        if (firstFault.isEmpty()) {
            firstFault = Optional.of(fault);
            faultIndex = moveIndex;
        }
    }
}
