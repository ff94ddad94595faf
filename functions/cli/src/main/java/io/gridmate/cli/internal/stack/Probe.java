package io.gridmate.cli.internal.stack;

import static io.gridmate.cli.internal.stack.Finding.Grade.BROKEN;
import static io.gridmate.cli.internal.stack.Finding.Grade.OK;
import static io.gridmate.cli.internal.stack.Finding.Grade.WARNING;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.gridmate.cli.internal.terminal.Failures;
import io.gridmate.formats.Counts;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.AwsAccess;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.s3.WriteCondition;
import io.gridmate.pipeline.store.S3Store;
import io.gridmate.pipeline.upload.KeyOutcome;
import io.gridmate.pipeline.upload.ResultMetadata;
import io.gridmate.pipeline.upload.UploadPipeline;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import software.amazon.awssdk.services.sfn.SfnClient;
import software.amazon.awssdk.services.sfn.model.DescribeExecutionResponse;
import software.amazon.awssdk.services.sfn.model.ExecutionStatus;

/** The checks of {@code doctor} that send one small board through the stack, as an upload and as a job. */
final class Probe {
    private static final byte[] BOARD = "...\n...\n...\n".getBytes(US_ASCII);
    private static final Counts FIRST_PLAYER_WINS = new Counts(1, 0, 0);

    private final String name = UploadPipeline.PROBE + UUID.randomUUID();

    private final Uploads uploads;
    private final S3Objects s3;
    private final Polling polling;
    private final List<S3Address> ownObjects = new CopyOnWriteArrayList<>();
    private final List<S3Address> ownFolders = new CopyOnWriteArrayList<>();

    Probe(Uploads uploads, Polling polling) {
        this.uploads = uploads;
        this.s3 = uploads.s3();
        this.polling = polling;
    }

    Finding upload(Optional<String> chosenKey, LiveFunction function) throws IOException {
        String key = chosenKey.orElse(name + ".txt");
        S3Address source = uploads.layout().upload(key);
        S3Address result = uploads.layout().resultOf(source);
        Optional<String> objection = uploads.objectionTo(key);
        if (objection.isEmpty()
                && (s3.head(source).isPresent() || s3.head(result).isPresent())) {
            objection = Optional.of("it is in use");
        }
        if (objection.isPresent()) {
            return BROKEN.because("cannot try " + key + ": " + objection.get() + "; give another with --key");
        }
        // It states its symbols, so that the stack's defaults cannot change the verdict.
        Options symbols = Options.defaults().with(Option.FREE, ".").with(Option.TRAP, "#");
        Map<String, String> metadata = new TreeMap<>(uploads.layout().metadata().write(symbols));
        metadata.put(ResultMetadata.CORRELATION_ID, name);
        Uploads.Sent sent = uploads.send(key, new ByteArrayInputStream(BOARD), metadata, WriteCondition.ABSENT);
        ownObjects.addAll(List.of(source, result));
        Optional<Counts> counts = uploads.copyResult(sent, polling, OutputStream.nullOutputStream())
                .flatMap(KeyOutcome::counts);

        // A direct call repeats the worker's steps, the event included, and unlike the queue it returns their error.
        function.invoke(Json.object("bucket", source.bucket()).with("key", key), polling);
        if (counts.isEmpty()) {
            return BROKEN.because(
                    "no result after " + polling + ", though the function works when called directly. The queue may be"
                            + " long or not polled, the bucket's notification gone, or a KMS key closed to"
                            + " s3.amazonaws.com");
        }
        return counts.get().equals(FIRST_PLAYER_WINS)
                ? OK.because("the probe board got its result, and EventBridge accepted its event")
                : BROKEN.because("the probe board got a wrong result: " + counts.get());
    }

    /** The job's files are all in the Results bucket, where they set off nothing else. */
    Finding job(AwsAccess aws, String stateMachine) throws IOException {
        S3Address folder = new S3Address(uploads.layout().resultsBucket(), name + "/");
        ownFolders.addAll(List.of(folder, uploads.layout().jobs().plus(name + "/")));
        s3.create(folder.plus("in/probe.txt"), "text/plain", Map.of(), WriteCondition.ALWAYS)
                .commit(new ByteArrayInputStream(BOARD));
        Json request = Json.object("input", folder + "in/").with("output", folder + "out/");
        try (SfnClient machines = aws.client(SfnClient.builder())) {
            JobExecution job = JobExecution.start(machines, stateMachine, name, request);
            Optional<DescribeExecutionResponse> ended = polling.await(job::ending);
            if (ended.isEmpty()) {
                machines.stopExecution(call -> call.executionArn(job.arn()));
                return BROKEN.because("no end after " + polling + "; see the history of " + job.arn());
            }
            DescribeExecutionResponse end = ended.get();
            if (end.status() != ExecutionStatus.SUCCEEDED) {
                throw new IOException(end.status() + " " + end.error() + ": " + end.cause());
            }
            return Json.parse(end.output()).get("first").numberOr(0) == 1
                    ? OK.because("the probe board went through the state machine")
                    : BROKEN.because("the probe board got wrong totals: " + end.output());
        }
    }

    /** Deletes the source before its result, so that a late message finds nothing to analyze. */
    Finding cleanUp() {
        try {
            List<S3Address> all = new ArrayList<>(ownObjects);
            for (S3Address folder : ownFolders) {
                new S3Store(s3, folder).list().forEach(file -> all.add(folder.plus(file.key())));
            }
            for (S3Address object : all) {
                s3.delete(object);
            }
            return OK.because("the probe's files are deleted");
        } catch (IOException | UncheckedIOException fault) {
            return WARNING.because(
                    Failures.describe(fault) + "; delete " + ownObjects + " and " + ownFolders + " yourself");
        }
    }
}
