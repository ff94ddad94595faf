package io.gridmate.cli.internal;

import io.gridmate.formats.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Expands the {@code RESULT...} arguments of a command. */
public final class ResultFiles {
    private ResultFiles() {}

    /** Each named file whatever it is called, and each named folder's result files in order of path. */
    public static List<Path> find(List<Path> arguments) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path argument : arguments) {
            if (Files.isDirectory(argument)) {
                found.addAll(below(argument));
            } else if (Files.exists(argument)) {
                found.add(argument);
            } else {
                throw new NoSuchFileException(argument.toString());
            }
        }
        return found;
    }

    private static List<Path> below(Path folder) throws IOException {
        // The final "." makes the walk enter a folder that is named through a link.
        try (Stream<Path> paths = Files.walk(Files.isSymbolicLink(folder) ? folder.resolve(".") : folder)) {
            List<Path> results = paths.filter(path -> path.toString().endsWith(Result.FILE_SUFFIX))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
            if (results.isEmpty()) {
                throw new Refusal(folder + ": the folder holds no *" + Result.FILE_SUFFIX + " file");
            }
            return results;
        }
    }
}
