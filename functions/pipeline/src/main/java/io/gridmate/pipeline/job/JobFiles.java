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

    /** The three folders that a job's output may point to. Each holds lists in JSON Lines. */
    static final String FAILURES = "failures/";

    static final String PASSED_OVER = "passed-over/";
    static final String PRUNED = "pruned/";

    record Shard(List<Entry> files) {}

    record Entry(String key, long size) {}

    static JobFiles of(S3Objects s3, String resultsBucket, String job) {
        return new JobFiles(s3, new S3Address(resultsBucket, ALL_JOBS + job + "/"));
    }

    /** Whether an object is a working file of this job or another. */
    boolean isWorkingFile(S3Address object) {
        return object.bucket().equals(folder.bucket()) && object.key().startsWith(ALL_JOBS);
    }

    String locate(String name) {
        return folder.plus(name).toString();
    }

    void saveShard(int shard, List<SourceFile> files) throws IOException {
        List<Entry> entries =
                files.stream().map(file -> new Entry(file.key(), file.size())).toList();
        save("shards/" + shard, new Shard(entries));
    }

    List<SourceFile> shard(int shard, S3Store input) throws IOException {
        String name = "shards/" + shard;
        return load(name).orElseThrow(() -> new NoSuchFileException(locate(name))).as(Shard.class).files().stream()
                .map(entry -> input.file(entry.key(), entry.size()))
                .toList();
    }

    void savePart(JobPosition from, ShardPart part) throws IOException {
        save("reports/" + from, part);
    }

    /** Empty if no worker finished a part from there. */
    Optional<ShardPart> part(JobPosition from) throws IOException {
        return load("reports/" + from).map(report -> report.as(ShardPart.class));
    }

    /** Writes a record or a list as JSON, and returns the file's key. */
    String save(String name, Object value) throws IOException {
        S3Address address = folder.plus(name + ".json");
        s3.writeJson(address, Json.of(value), WriteCondition.ALWAYS);
        return address.key();
    }

    Optional<Json> load(String name) throws IOException {
        return s3.readJson(folder.plus(name + ".json")).map(S3Objects.Document::json);
    }

    UploadStream create(String name) {
        return s3.create(folder.plus(name), "application/octet-stream", Map.of(), WriteCondition.ALWAYS);
    }

    InputStream open(String name) throws IOException {
        return s3.open(folder.plus(name)).orElseThrow(() -> new NoSuchFileException(locate(name)));
    }
}
