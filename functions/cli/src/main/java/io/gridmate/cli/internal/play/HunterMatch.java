package io.gridmate.cli.internal.play;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.HunterGame;
import io.gridmate.engine.Strategy;
import io.gridmate.render.internal.picture.GameText;
import io.gridmate.render.internal.picture.Ink;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

record HunterMatch(HunterGame game) implements Match {
    HunterMatch(Strategy strategy) {
        this(new HunterGame(strategy));
    }

    @Override
    public Names names() {
        return new Names("hunter", "row", "col");
    }

    @Override
    public void play(Move move) {
        game.play(new Cell(move.x(), move.y()));
    }

    @Override
    public List<Move> moves() {
        return game.moves().stream().map(HunterMatch::toMove).toList();
    }

    @Override
    public Optional<Move> winningMove() {
        return game.winningMove().map(HunterMatch::toMove);
    }

    @Override
    public Move randomMove(RandomGenerator random) {
        long choice = random.nextLong(game.legalMoves().count());
        return toMove(game.legalMoves().skip(choice).findFirst().orElseThrow());
    }

    @Override
    public boolean hasEndedItself() {
        return false;
    }

    @Override
    public void writeBoard(OutputStream out) throws IOException {
        Board board = game.board();
        out.write((board.rows() + " " + board.cols() + "\n").getBytes(StandardCharsets.US_ASCII));
        for (int row = 0; row < board.rows(); row++) {
            out.write(board.row(row).getBytes(StandardCharsets.US_ASCII));
            out.write('\n');
        }
    }

    @Override
    public String draw(Ink ink) {
        return GameText.draw(game.board(), game.moves(), ink);
    }

    @Override
    public String instructions() {
        return """
                The first move puts the token on any free cell, and each later one steps to an
                unvisited neighbour. Whoever cannot move loses.
                Type ROW COL, or a step: up, down, left, right (w, s, a, d). Type quit to give up.""";
    }

    @Override
    public Optional<Move> moveNamed(String word) {
        List<Cell> moves = game.moves();
        if (moves.isEmpty()) {
            return Optional.empty();
        }
        Cell token = moves.get(moves.size() - 1);
        return switch (word) {
            case "up", "w" -> Optional.of(new Move(token.row() - 1, token.col()));
            case "down", "s" -> Optional.of(new Move(token.row() + 1, token.col()));
            case "left", "a" -> Optional.of(new Move(token.row(), token.col() - 1));
            case "right", "d" -> Optional.of(new Move(token.row(), token.col() + 1));
            default -> Optional.empty();
        };
    }

    private static Move toMove(Cell cell) {
        return new Move(cell.row(), cell.col());
    }
}
