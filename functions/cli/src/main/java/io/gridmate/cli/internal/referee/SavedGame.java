package io.gridmate.cli.internal.referee;

import io.gridmate.cli.internal.play.LiveGame;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A game as the two files that {@code review} takes. They are named by number, never after the user's text. */
record SavedGame(Path board, Path moves) {
    static SavedGame write(LiveGame live, Path folder, long number) throws IOException {
        SavedGame saved = new SavedGame(folder.resolve(number + ".board.txt"), folder.resolve(number + ".moves.txt"));
        Files.createDirectories(folder);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(saved.board))) {
            live.writeBoard(out);
        }
        Files.write(saved.moves, live.moves().stream().map(String::valueOf).toList());
        return saved;
    }
}
