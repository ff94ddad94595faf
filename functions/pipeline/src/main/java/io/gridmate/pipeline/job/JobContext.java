package io.gridmate.pipeline.job;

import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.internal.results.Provenance;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.s3.UploadStream;
import io.gridmate.pipeline.s3.WriteCondition;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.S3Lease;
import io.gridmate.pipeline.store.S3Store;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.upload.UploadPipeline;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What every step of a job works with. Whatever grows with the job is kept in working files, and payloads carry only
 * numbers that point in.
 *
 * @param folder holds the working files
 */
record JobContext(JobRequest request, UploadPipeline uploads, S3Store input, S3Address folder, Deadline deadline) {
    /** The three folders that a job's output may point to. Each holds lists in JSON Lines. */
    static final String FAILURES = "failures/";

    static final String PASSED_OVER = "passed-over/";
    static final String PRUNED = "pruned/";

    /** Four fifths of it outlast an invocation, so a step that has renewed the lease holds it to its end. */
    private static final Duration LEASE = Duration.ofMinutes(20);

    record Shard(List<Entry> files) {}

    record Entry(String key, long size) {}

    S3Objects s3() {
        return uploads.s3();
    }

    Optional<S3Store> output() {
        return request.output().map(prefix -> new S3Store(s3(), prefix));
    }

    /** The job's claim on its output, if it writes to one. */
    Optional<S3Lease> lease() {
        String holder = "the job with its files in " + folder;
        return request.output()
                .filter(output -> !request.dryRun())
                .map(output -> new S3Lease(s3(), output, holder, LEASE));
    }

    Provenance provenance() throws IOException {
        return new Provenance(output().orElseThrow(), List.of(Input.in(input, input::list)), address -> {
            if (!S3Address.isAddress(address)) {
                throw new IOException(address + " is on another machine");
            }
            return new S3Store(s3(), S3Address.parse(address));
        });
    }

    String locate(String name) {
        return folder.plus(name).toString();
    }

    List<SourceFile> shard(int number) throws IOException {
        try (InputStream in = open("shards/" + number + ".json")) {
            List<Entry> entries = Json.parse(in.readAllBytes()).as(Shard.class).files();
            return entries.stream()
                    .map(entry -> input.file(entry.key(), entry.size()))
                    .toList();
        }
    }

    /** Writes a record or a list as JSON, and returns the file's key. */
    String save(String name, Object value) throws IOException {
        S3Address address = folder.plus(name + ".json");
        s3().writeJson(address, Json.of(value), WriteCondition.ALWAYS);
        return address.key();
    }

    Optional<Json> load(String name) throws IOException {
        return s3().readJson(folder.plus(name + ".json")).map(S3Objects.Document::json);
    }

    UploadStream create(String name) {
        return s3().create(folder.plus(name), "application/octet-stream", Map.of(), WriteCondition.ALWAYS);
    }

    InputStream open(String name) throws IOException {
        return new S3Store(s3(), folder).read(name);
    }
}
