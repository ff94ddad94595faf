package io.gridmate.cli.internal.play;

import io.gridmate.cli.internal.generate.BoardWriter;
import io.gridmate.engine.Cell;
import io.gridmate.engine.HunterGame;
import io.gridmate.render.internal.picture.GameText;
import io.gridmate.render.internal.picture.Ink;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

record LiveHunterGame(HunterGame game) implements LiveGame {
    @Override
    public Names names() {
        return new Names("hunter", "row", "col");
    }

    @Override
    public void play(DialogueMove move) {
        game.play(new Cell(move.x(), move.y()));
    }

    @Override
    public List<DialogueMove> moves() {
        return game.moves().stream().map(LiveHunterGame::toMove).toList();
    }

    @Override
    public Optional<DialogueMove> winningMove() {
        return game.winningMove().map(LiveHunterGame::toMove);
    }

    @Override
    public DialogueMove randomMove(RandomGenerator random) {
        long choice = random.nextLong(game.legalMoves().count());
        return toMove(game.legalMoves().skip(choice).findFirst().orElseThrow());
    }

    @Override
    public boolean endsWithoutSurrender() {
        return false;
    }

    @Override
    public void writeBoard(OutputStream out) throws IOException {
        BoardWriter.text(game.board(), out);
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
    public Optional<DialogueMove> moveNamed(String word) {
        List<Cell> moves = game.moves();
        if (moves.isEmpty()) {
            return Optional.empty();
        }
        Cell token = moves.get(moves.size() - 1);
        return switch (word) {
            case "up", "w" -> Optional.of(new DialogueMove(token.row() - 1, token.col()));
            case "down", "s" -> Optional.of(new DialogueMove(token.row() + 1, token.col()));
            case "left", "a" -> Optional.of(new DialogueMove(token.row(), token.col() - 1));
            case "right", "d" -> Optional.of(new DialogueMove(token.row(), token.col() + 1));
            default -> Optional.empty();
        };
    }

    private static DialogueMove toMove(Cell cell) {
        return new DialogueMove(cell.row(), cell.col());
    }
}
