package io.gridmate.pipeline.job;

import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.s3.UploadStream;
import io.gridmate.pipeline.s3.WriteCondition;
import io.gridmate.pipeline.store.S3Store;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.upload.UploadLayout;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One job's working files. Whatever grows with the job is kept here, and payloads carry only numbers that point in. */
record JobFiles(S3Objects s3, S3Address folder) {
    /** No bucket can be called {@code _jobs}, so no result can land here. */
    private static final String ALL_JOBS = UploadLayout.OTHER_BUCKETS + "_jobs/";

    record Shard(List<Entry> files) {}

    record Entry(String key, long size) {}

    static JobFiles of(S3Objects s3, String resultsBucket, String job) {
        return new JobFiles(s3, new S3Address(resultsBucket, ALL_JOBS + job + "/"));
    }

    /** Whether an object is a working file of this job or another. */
    boolean isWorkingFile(S3Address object) {
        return object.bucket().equals(folder.bucket()) && object.key().startsWith(ALL_JOBS);
    }

    /** The list of shard numbers that the Distributed Map reads. */
    S3Address shardIndex() {
        return folder.plus("shards.json");
    }

    S3Address rows(String name) {
        return folder.plus("rows/" + name + ".csv");
    }

    S3Address summaryCheckpoint(JobPosition next) {
        return folder.plus("summary/" + next);
    }

    S3Address failuresFolder() {
        return folder.plus("failures/");
    }

    S3Address passedOverFolder() {
        return folder.plus("passed-over/");
    }

    S3Address prunedFolder() {
        return folder.plus("pruned/");
    }

    /** What the state machine saved when the shard's task had used up its retries. */
    Optional<Json> error(int shard) throws IOException {
        return loadIfThere(folder.plus("errors/" + shard + ".json"));
    }

    void saveShard(int shard, List<SourceFile> files) throws IOException {
        List<Entry> entries =
                files.stream().map(file -> new Entry(file.key(), file.size())).toList();
        save(folder.plus("shards/" + shard + ".json"), List.of(new Shard(entries)));
    }

    List<SourceFile> shard(int shard, S3Store input) throws IOException {
        return load(folder.plus("shards/" + shard + ".json")).as(Shard.class).files().stream()
                .map(entry -> input.file(entry.key(), entry.size()))
                .toList();
    }

    void savePart(JobPosition from, ShardPart part) throws IOException {
        save(folder.plus("reports/" + from + ".json"), List.of(part));
    }

    /** Empty if no worker finished a part from there. */
    Optional<ShardPart> part(JobPosition from) throws IOException {
        Optional<Json> report = loadIfThere(folder.plus("reports/" + from + ".json"));
        return report.isPresent() ? Optional.of(report.get().as(ShardPart.class)) : Optional.empty();
    }

    void saveFailures(JobPosition from, List<ShardPart.Failure> failures) throws IOException {
        save(failuresFolder().plus(from + ".jsonl"), failures);
    }

    UploadStream create(S3Address address) {
        return s3.create(address, "application/octet-stream", Map.of(), WriteCondition.ALWAYS);
    }

    InputStream open(S3Address address) throws IOException {
        return s3.open(address).orElseThrow(() -> new NoSuchFileException(address.toString()));
    }

    /** Writes a line of JSON for each value. */
    void save(S3Address address, List<?> values) throws IOException {
        try (UploadStream out = create(address)) {
            for (Object value : values) {
                out.write(Json.of(value).bytes());
                out.write('\n');
            }
            out.commit();
        }
    }

    private Optional<Json> loadIfThere(S3Address address) throws IOException {
        try {
            return Optional.of(load(address));
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        }
    }

    private Json load(S3Address address) throws IOException {
        try (InputStream in = open(address)) {
            return Json.parse(in.readAllBytes());
        }
    }
}
