package io.gridmate.tools.referee;

import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import io.gridmate.tools.dialogue.LiveGame;
import io.gridmate.tools.dialogue.SentBoard;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A folder of games, each as the two files that {@code review} takes. They are named by number, never after the user's text. */
public final class SavedGames {
    /** Says that the numbered files are the referee's own, which a later run may replace. */
    private static final String MARK = ".gridmate-games";

    private static final String NAMES = "[0-9]*.{board.txt,board.jsonl,moves.txt}";

    private final Path folder;

    private SavedGames(Path folder) {
        this.folder = folder;
    }

    /** Makes the folder if need be. Empty if it holds files of these names that the referee did not put there. */
    public static Optional<SavedGames> in(Path folder) throws IOException {
        Path mark = Files.createDirectories(folder).resolve(MARK);
        if (!Files.exists(mark)) {
            try (DirectoryStream<Path> taken = Files.newDirectoryStream(folder, NAMES)) {
                if (taken.iterator().hasNext()) {
                    return Optional.empty();
                }
            }
            Files.writeString(mark, "gridmate referee --save replaces the numbered games in this folder.\n");
        }
        return Optional.of(new SavedGames(folder));
    }

    Path saveBoard(Result solved, LiveGame live, long number) throws IOException {
        // Plain rows cannot hold other rules, so such a board is saved as its record.
        boolean plain = solved.match(hunter -> hunter.strategy().board().isClassic(), coins -> true, rejected -> true);
        Path file = folder.resolve(number + (plain ? ".board.txt" : ".board.jsonl"));
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            if (plain) {
                SentBoard.write(live, out);
            } else {
                RecordWriter.write(solved, out);
            }
        }
        return file;
    }

    Path saveMoves(LiveGame live, long number) throws IOException {
        List<String> moves = live.moves().stream().map(String::valueOf).toList();
        return Files.write(folder.resolve(number + ".moves.txt"), moves);
    }
}
