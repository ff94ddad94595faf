package io.gridmate.pipeline.store;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Deletes, on Ctrl-C or SIGTERM, the temporary files that lie among the user's own, where no later run would look. */
final class ExitCleanup {
    private static final Set<Path> TEMPORARIES = new HashSet<>();
    private static boolean exiting;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(ExitCleanup::deleteAll));
    }

    private ExitCleanup() {}

    static synchronized Draft draft(Path temporary, Path target, Draft.IfPresent ifPresent) throws IOException {
        if (exiting) {
            throw new InterruptedIOException("stopped");
        }
        TEMPORARIES.removeIf(earlier -> !Files.exists(earlier));
        TEMPORARIES.add(temporary);
        return new FileDraft(temporary, target, ifPresent, checksum -> {});
    }

    private static synchronized void deleteAll() {
        exiting = true;
        TEMPORARIES.forEach(temporary -> temporary.toFile().delete());
    }
}
