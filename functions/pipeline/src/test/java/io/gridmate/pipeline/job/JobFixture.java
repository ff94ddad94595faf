package io.gridmate.pipeline.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.JsonOptions;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.fake.FakeAws;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.run.InputNames;
import io.gridmate.pipeline.run.StoreRun;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.S3Store;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** Eight boards in a bucket, and a state machine to run jobs on them. */
@Timeout(60)
abstract class JobFixture {
    static final Json REQUEST = Json.object().with("input", "s3://boards/in/").with("output", "s3://out");
    static final List<String> KEYS = List.of("a b+c", "bad", "d/1", "d/2", "d/3", "e", "é", "盤");

    @AutoClose
    final FakeAws aws = new FakeAws();

    final JobDriver machine = new JobDriver(aws, new Job.ShardSize(3, 100));

    @BeforeEach
    void uploadBoards() {
        aws.s3().listInPagesOf(4);
        aws.s3().listWithEmptyPages();
        for (String key : KEYS) {
            aws.s3().put("boards", "in/" + key, key.equals("bad") ? "..\n...\n" : ".".repeat(key.length()) + "\n");
        }
        List.of("in/d/", "in/.DS_Store", "in/old.strategy.jsonl", "elsewhere")
                .forEach(key -> aws.s3().put("boards", key, ""));
    }

    long count(String name, Json request) throws IOException {
        Json end = machine.run(request);
        assertThat(end.get("step").text()).as(end.toString()).isEqualTo("done");
        return end.get("totals").get(name).number();
    }

    void assertSameAsAnalyze(Json request) throws IOException {
        Options options = JsonOptions.read(request);
        InputNames names = new InputNames(options);
        S3Store input = new S3Store(aws.objects(), S3Address.parse("s3://boards/in/"));
        new StoreRun(
                        new FileAnalyzer(options, 1),
                        new S3Store(aws.objects(), S3Address.parse("s3://local")),
                        Redo.ALL,
                        address -> input)
                .run(
                        List.of(new Input(Optional.empty(), () -> input.list().filter(file -> names.test(file.key())))),
                        0,
                        (file, fault) -> {});
        assertThat(digests("out")).isEqualTo(digests("local"));
    }

    List<String> visibleKeys(String bucket) {
        return aws.s3().keys(bucket).stream()
                .filter(key -> !key.startsWith(".gridmate/"))
                .toList();
    }

    Map<String, String> digests(String bucket) {
        return visibleKeys(bucket).stream()
                .collect(Collectors.toMap(Function.identity(), key -> aws.s3().etag(bucket, key)));
    }
}
