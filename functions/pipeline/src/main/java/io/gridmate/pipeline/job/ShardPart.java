package io.gridmate.pipeline.job;

import io.gridmate.pipeline.analysis.Totals;
import java.util.List;
import java.util.stream.Stream;

/**
 * The report on the files of a shard that one invocation got through, which is usually all of them. A part is stored
 * under the position of its first file and says where the next starts, so a retry that gets further counts nothing twice.
 *
 * @param rows the name of the working file with its summary rows
 */
record ShardPart(Position next, String rows, Totals totals, List<Failure> failures) {
    static final ShardPart NONE = new ShardPart(new Position(0, 0), "", Totals.NONE, List.of());

    /** With these two, the text fits the 32,768 characters of an execution's cause. */
    private static final int NAMED_FAILURES = 10;

    private static final int FAILURE_CHARACTERS = 2500;

    /** A file's place in a job: its shard, and its number there. Both count from 0. */
    record Position(int shard, int file) {
        @Override
        public String toString() {
            return shard + "-" + file;
        }
    }

    record Failure(String file, String reason) {
        /** With a reason that names the file, and is short enough to be quoted. */
        Failure quotable() {
            String words = reason.contains(file + ":") ? reason : file + ": " + reason;
            return new Failure(file, words.substring(0, Math.min(words.length(), FAILURE_CHARACTERS)));
        }
    }

    /** This part and the next as one. It has no rows and only the first few failures, so it always fits in a payload. */
    ShardPart plus(ShardPart later) {
        Stream<Failure> all =
                Stream.concat(failures.stream(), later.failures.stream().map(Failure::quotable));
        List<Failure> first = all.limit(NAMED_FAILURES).toList();
        return new ShardPart(later.next, "", totals.plus(later.totals), first);
    }
}
