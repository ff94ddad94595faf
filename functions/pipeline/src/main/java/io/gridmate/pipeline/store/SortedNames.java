package io.gridmate.pipeline.store;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A folder's names in key order. A folder with more than fit in one page is read once for each page. */
final class SortedNames {
    private final Path folder;
    private final int pageSize;
    private List<String> page = List.of();
    private int position;
    private boolean more;

    SortedNames(Path folder, int pageSize) throws IOException {
        this.folder = folder;
        this.pageSize = pageSize;
        readPageAfter("");
    }

    /** The next name, which stays next until {@link #advance()}. */
    Optional<String> peek() throws IOException {
        if (position == page.size() && more) {
            readPageAfter(page.get(position - 1));
        }
        return position < page.size() ? Optional.of(page.get(position)) : Optional.empty();
    }

    void advance() {
        position++;
    }

    private void readPageAfter(String last) throws IOException {
        List<String> names = new ArrayList<>();
        page = names;
        position = 0;
        more = false;
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String name = entry.getFileName().toString();
                boolean beyondPage = more && KeyOrder.compare(name, names.get(pageSize - 1)) > 0;
                if (!beyondPage && KeyOrder.compare(name, last) > 0) {
                    names.add(name);
                }
                if (names.size() == 2 * pageSize) {
                    names.sort(KeyOrder::compare);
                    names.subList(pageSize, names.size()).clear();
                    more = true;
                }
            }
        } catch (DirectoryIteratorException fault) {
            throw new IOException(folder + ": " + fault.getMessage(), fault);
        }
        names.sort(KeyOrder::compare);
    }
}
