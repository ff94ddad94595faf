package io.gridmate.pipeline.internal.results;

import io.gridmate.pipeline.store.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.FutureTask;

/** Consecutive files that one worker takes in one go, since handing over a small file costs as much as doing it. */
final class FileGroup {
    private static final long FULL_BYTES = 1 << 17;

    /** A file's buffers and unsolved board seldom outgrow this, and only the room for other files depends on it. */
    private static final long MOST_HEAP = 64 << 20;

    private static final int HEAP_PER_BYTE = 4;
    private static final int MOST_INFLATION = 1000;
    /**
     * The reader goes by content, but a file must be planned for before it is opened, which in S3 costs a request. A file
     * whose ending misleads is still read rightly, only beside more others than is wise.
     */
    private static final Set<String> COMPRESSED =
            Set.of("gz", "tgz", "zip", "xz", "txz", "bz2", "tbz2", "zst", "tzst", "npz", "png", "xlsx");

    /** A file, the number of the input that listed it, and the work on it. */
    record Member(int input, SourceFile file, FutureTask<FileSummary> work) {}

    private final List<Member> members = new ArrayList<>();
    private long bytes;
    private long heap;

    void add(Member member, Optional<SummaryCache.Hit> cached) {
        long size = likelyText(member.file());
        members.add(member);
        heap = Math.max(heap, Math.min(MOST_HEAP, size * HEAP_PER_BYTE));
        if (cached.isEmpty() || size >= FULL_BYTES) { // A small, known file will most likely be skipped.
            bytes += size;
        }
    }

    private static long likelyText(SourceFile file) {
        long size = file.size() == SourceFile.UNKNOWN_SIZE ? MOST_HEAP : Math.min(MOST_HEAP, file.size());
        String ending = file.key().substring(file.key().lastIndexOf('.') + 1);
        return COMPRESSED.contains(ending.toLowerCase(Locale.ROOT)) ? size * MOST_INFLATION : size;
    }

    /** Each member keeps its own outcome, so that one that fails does not stop the others. */
    FileGroup run() {
        members.forEach(member -> member.work().run());
        return this;
    }

    List<Member> members() {
        return members;
    }

    boolean isFull(int mostFiles) {
        return members.size() >= mostFiles || bytes >= FULL_BYTES;
    }

    /** What reading the largest of the files may take. */
    long heap() {
        return heap;
    }
}
