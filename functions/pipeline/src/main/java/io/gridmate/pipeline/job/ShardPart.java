package io.gridmate.pipeline.job;

import io.gridmate.pipeline.analysis.Totals;
import java.util.List;

/**
 * The report on the files of a shard that one invocation got through, which is usually all of them. A part is stored
 * under the position of its first file and says where the next starts, so a retry that gets further counts nothing twice.
 *
 * @param rows the name of the working file with its summary rows
 */
record ShardPart(JobPosition next, String rows, Totals totals, List<Failure> failures) {
    record Failure(String file, String reason) {}
}
