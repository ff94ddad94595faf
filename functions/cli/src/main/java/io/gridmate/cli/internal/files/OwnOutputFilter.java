package io.gridmate.cli.internal.files;

import io.gridmate.pipeline.internal.output.OutputLayout;
import io.gridmate.pipeline.internal.store.FileFacts;
import io.gridmate.pipeline.internal.store.FolderStore;
import io.gridmate.pipeline.internal.store.FolderWalk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps a command's own output out of its local inputs, by whatever path or link they come to it. */
final class OwnOutputFilter implements FolderWalk.Exclusion {
    /** Where the shell may have sent standard output: {@code analyze . > all.jsonl} must not read that file. */
    private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");

    private final List<Path> outputs;
    private final Set<Object> identities = new HashSet<>();

    /** Looks at the outputs now, so make one for each listing. */
    OwnOutputFilter(List<Path> outputs) {
        this.outputs = outputs;
        FileFacts.identityOf(STANDARD_OUTPUT).ifPresent(identities::add);
        for (Path output : outputs) {
            FileFacts.identityOf(output).ifPresent(identities::add);
        }
    }

    @Override
    public boolean excludes(Path path, FileFacts facts) {

        if (identities.contains(facts.identity())) {
            return true;
        }
        if (facts.kind() == FileFacts.Kind.FOLDER) {
            return path.endsWith(FolderStore.OWN_FOLDER) || path.endsWith(".git") || liesInOutput(path);
        }
        return path.endsWith(OutputLayout.SUMMARY) && Files.isDirectory(path.resolveSibling(FolderStore.OWN_FOLDER));
    }

    /** Whether a path that the user gave is output. A terminal is not, though it is standard output too. */
    boolean holds(Path path, FileFacts facts) {
        return facts.kind() != FileFacts.Kind.OTHER && (identities.contains(facts.identity()) || liesInOutput(path));
    }

    /** By name, which also covers a folder that the run makes while it lists. */
    private boolean liesInOutput(Path path) {
        for (Path output : outputs) {
            try {
                if (Files.exists(output) && path.toRealPath().startsWith(output.toRealPath())) {
                    return true;
                }
            } catch (IOException unreachable) {
                return false; // Whoever opens the path next reports it.
            }
        }
        return false;
    }
}
