package io.gridmate.pipeline.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Lists a tree in key order. It follows links, but never round a loop. */
final class FolderWalk implements Listing {
    private static final int HEAP_PER_NAME = 1024;

    /** Tells the walk what to leave out: a file, or a folder with everything in it. */
    interface Exclusion {
        boolean excludes(Path path, FileFacts facts);
    }

    /** A folder's keys start with its name and a slash, so it waits until names such as {@code name.txt} are out. */
    private record Waiting(String nameAndSlash, Path path, Object identity) {}

    private record Level(String prefix, Path path, Object identity, SortedNames names, Deque<Waiting> waiting) {}

    private final Exclusion exclusion;
    private final int pageSize;
    private final Deque<Level> levels = new ArrayDeque<>();

    FolderWalk(Path root, Exclusion exclusion) throws IOException {
        this(root, exclusion, (int) Math.min(1 << 20, Runtime.getRuntime().maxMemory() / HEAP_PER_NAME));
    }

    FolderWalk(Path root, Exclusion exclusion, int pageSize) throws IOException {
        this.exclusion = exclusion;
        this.pageSize = pageSize;
        enter("", root, FileFacts.of(root).identity());
    }

    @Override
    public Optional<SourceFile> next() throws IOException {
        Optional<SourceFile> found = Optional.empty();
        while (found.isEmpty() && !levels.isEmpty()) {
            Level level = levels.element();
            Optional<String> name = level.names().peek();
            Waiting folder = level.waiting().peek();
            if (folder != null && (name.isEmpty() || KeyOrder.compare(folder.nameAndSlash(), name.get()) < 0)) {
                found = descend(level, level.waiting().pop());
            } else if (name.isPresent()) {
                level.names().advance();
                found = lookAt(level, name.get());
            } else {
                levels.pop();
            }
        }
        return found;
    }

    private Optional<SourceFile> lookAt(Level level, String name) {
        String key = level.prefix().concat(name);
        try {
            Path path = level.path().resolve(name);
            FileFacts facts = FileFacts.of(path);
            if (exclusion.excludes(path, facts)) {
                return Optional.empty();
            }
            if (facts.kind() != FileFacts.Kind.FOLDER) {
                return Optional.of(new LocalFile(key, path, facts));
            }
            level.waiting().push(new Waiting(name + "/", path, facts.identity()));
            return Optional.empty();
        } catch (IOException | InvalidPathException fault) {
            String location = level.path() + File.separator + name;
            IOException cause = fault instanceof IOException seen && name.indexOf('\uFFFD') < 0
                    ? seen
                    : new IOException(location + ": the name is not text in this locale's encoding", fault);
            return Optional.of(UnversionedFile.unreachable(key, location, cause));
        }
    }

    private Optional<SourceFile> descend(Level parent, Waiting folder) {
        for (Level above : levels) {
            if (above.identity().equals(folder.identity())) {
                return Optional.empty();
            }
        }
        String prefix = parent.prefix() + folder.nameAndSlash();
        try {
            enter(prefix, folder.path(), folder.identity());
            return Optional.empty();
        } catch (IOException fault) {
            return Optional.of(UnversionedFile.unreachable(prefix, folder.path().toString(), fault));
        }
    }

    private void enter(String prefix, Path path, Object identity) throws IOException {
        levels.push(new Level(prefix, path, identity, new SortedNames(path, pageSize), new ArrayDeque<>()));
    }
}
