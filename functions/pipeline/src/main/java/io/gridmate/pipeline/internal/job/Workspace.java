package io.gridmate.pipeline.internal.job;

import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.s3.ObjectBody;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.s3.S3Objects;
import io.gridmate.pipeline.internal.s3.UploadStream;
import io.gridmate.pipeline.internal.s3.WriteCondition;
import io.gridmate.pipeline.internal.store.S3Store;
import io.gridmate.pipeline.internal.store.SourceFile;
import io.gridmate.pipeline.internal.upload.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One job's working files. Whatever grows with the job is kept here, and payloads carry only numbers that point in.
 *
 * <p>A shard is worked off in pieces, one for each invocation and usually just one. A piece is named by the first file
 * that it covers and its report says where the next starts, so a retry that gets further leaves nothing to count twice.
 */
record Workspace(S3Objects s3, S3Address folder) {
    /** No bucket can be called {@code _jobs}, so no result can land here. */
    private static final String ALL_JOBS = Layout.OTHER_BUCKETS + "_jobs/";

    static Workspace of(S3Objects s3, String resultsBucket, String job) {
        return new Workspace(s3, new S3Address(resultsBucket, ALL_JOBS + job + "/"));
    }

    /** Whether an object is a working file of this job or another. */
    boolean isAnyJobs(S3Address object) {
        return object.bucket().equals(folder.bucket()) && object.key().startsWith(ALL_JOBS);
    }

    /** The list of shard numbers that the Distributed Map reads. */
    S3Address shardIndex() {
        return folder.plus("shards.json");
    }

    S3Address rows(Position from, String name) {
        return folder.plus("rows/" + from + "-" + name + ".csv");
    }

    S3Address summaryCheckpoint(Position next) {
        return folder.plus("summary/" + next);
    }

    S3Address failuresFolder() {
        return folder.plus("failures/");
    }

    void saveShard(int shard, List<SourceFile> files) throws IOException {
        List<?> entries =
                files.stream().map(file -> List.of(file.key(), file.size())).toList();
        save(shardAddress(shard), Json.object().with("files", entries));
    }

    List<SourceFile> shard(int shard, S3Store input) throws IOException {
        try (InputStream in = open(shardAddress(shard))) {
            return Json.parse(in.readAllBytes()).get("files").items().stream()
                    .map(Json::items)
                    .map(entry -> input.file(entry.get(0).text(), entry.get(1).number()))
                    .toList();
        }
    }

    void saveReport(Position from, Json report) throws IOException {
        save(reportAddress(from), report);
    }

    /** Empty if no worker finished a piece from there. */
    Optional<Json> report(Position from) throws IOException {
        Optional<ObjectBody> body = s3.open(reportAddress(from));
        if (body.isEmpty()) {
            return Optional.empty();
        }
        try (InputStream in = body.get()) {
            return Optional.of(Json.parse(in.readAllBytes()));
        }
    }

    void saveFailures(Position from, List<Json> failures) throws IOException {
        try (UploadStream out = create(failuresFolder().plus(from + ".jsonl"))) {
            for (Json failure : failures) {
                out.write(failure.bytes());
                out.write('\n');
            }
            out.commit();
        }
    }

    UploadStream create(S3Address address) {
        return s3.create(address, "application/octet-stream", Map.of(), WriteCondition.ALWAYS);
    }

    InputStream open(S3Address address) throws IOException {
        return s3.open(address).orElseThrow(() -> new NoSuchFileException(address.toString()));
    }

    private void save(S3Address address, Json json) throws IOException {
        try (UploadStream out = create(address)) {
            out.write(json.bytes());
            out.commit();
        }
    }

    private S3Address shardAddress(int shard) {
        return folder.plus("shards/" + shard + ".json");
    }

    private S3Address reportAddress(Position from) {
        return folder.plus("reports/" + from + ".json");
    }
}
