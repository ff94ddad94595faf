package io.gridmate.cli.internal.referee;

import io.gridmate.cli.internal.play.LiveGame;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A game as the two files that {@code review} takes. They are named by number, never after the user's text. */
record SavedGame(Path board, Path moves) {
    static SavedGame write(Result solved, LiveGame live, Path folder, long number) throws IOException {
        // Plain rows cannot hold other rules, so such a board is saved as its record.
        boolean plain = solved.match(hunter -> hunter.strategy().board().isClassic(), coins -> true, rejected -> true);
        SavedGame saved = new SavedGame(
                folder.resolve(number + (plain ? ".board.txt" : ".board.jsonl")),
                folder.resolve(number + ".moves.txt"));
        Files.createDirectories(folder);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(saved.board))) {
            if (plain) {
                live.writeBoard(out);
            } else {
                RecordWriter.write(solved, out);
            }
        }
        Files.write(saved.moves, live.moves().stream().map(String::valueOf).toList());
        return saved;
    }
}
