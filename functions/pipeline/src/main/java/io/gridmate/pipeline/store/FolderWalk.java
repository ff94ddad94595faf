package io.gridmate.pipeline.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;

/**
 * Lists a tree in key order. It follows links, but never round a loop. A folder with more names than fit in one page is
 * read once for each page.
 */
final class FolderWalk implements Listing {
    private static final int HEAP_PER_NAME = 1024;

    /** No name has this character. Added to the last name of a page, it sorts just where the next page is due. */
    private static final String PAGE_END = "\0";

    /** A folder that is being listed, whose key ends in a slash, and the names that are still to come in it. */
    private record Level(LocalFile folder, Queue<String> names) {}

    private final Predicate<LocalFile> leftOut;
    private final int pageSize;
    private final Deque<Level> levels = new ArrayDeque<>();

    /** A folder that is left out takes everything in it along. */
    FolderWalk(Path root, Predicate<LocalFile> leftOut) throws IOException {
        this(root, leftOut, (int) Math.min(1 << 20, Runtime.getRuntime().maxMemory() / HEAP_PER_NAME));
    }

    FolderWalk(Path root, Predicate<LocalFile> leftOut, int pageSize) throws IOException {
        this.leftOut = leftOut;
        this.pageSize = pageSize;
        enter(LocalFile.at("", root));
    }

    @Override
    public Optional<SourceFile> next() throws IOException {
        Optional<SourceFile> found = Optional.empty();
        while (found.isEmpty() && !levels.isEmpty()) {
            Level level = levels.element();
            String name = level.names().poll();
            if (name == null) {
                levels.pop();
            } else if (name.endsWith(PAGE_END)) {
                level.names().addAll(pageAfter(name, level.folder()));
            } else {
                found = lookAt(level, name);
            }
        }
        return found;
    }

    private Optional<SourceFile> lookAt(Level level, String name) {
        String key = level.folder().key().concat(name);
        try {
            LocalFile file = LocalFile.at(key, level.folder().path().resolve(name));
            if (leftOut.test(file)) {
                return Optional.empty();
            } else if (!file.isFolder()) {
                return Optional.of(file);
            } else if (!name.endsWith("/")) {
                level.names().add(name + "/"); // Its keys start so, and come after names such as name.txt.
            } else if (levels.stream().map(Level::folder).noneMatch(file::isSameFile)) {
                enter(file);
            }
            return Optional.empty();
        } catch (IOException | InvalidPathException fault) {
            String location = new File(level.folder().location(), name).getPath();
            IOException cause = fault instanceof IOException seen && name.indexOf('\uFFFD') < 0
                    ? seen
                    : new IOException(location + ": the name is not text in this locale's encoding", fault);
            return Optional.of(UnversionedFile.unreachable(key, location, cause));
        }
    }

    private void enter(LocalFile folder) throws IOException {
        Queue<String> names = new PriorityQueue<>(KeyOrder::compare);
        names.addAll(pageAfter("", folder));
        levels.push(new Level(folder, names));
    }

    /** The next names in any order, and a mark at their end if there are more. */
    private List<String> pageAfter(String last, LocalFile folder) throws IOException {
        List<String> page = new ArrayList<>();
        String end = null;
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder.path())) {
            for (Path entry : entries) {
                String name = entry.getFileName().toString();
                if (KeyOrder.compare(name, last) > 0 && (end == null || KeyOrder.compare(name, end) < 0)) {
                    page.add(name);
                }
                if (page.size() > 2 * pageSize) {
                    page.sort(KeyOrder::compare);
                    page.subList(pageSize, page.size()).clear();
                    end = page.get(pageSize - 1) + PAGE_END;
                    page.add(end);
                }
            }
        } catch (DirectoryIteratorException fault) {
            throw new IOException(folder.location() + ": " + fault.getMessage(), fault);
        }
        return page;
    }
}
