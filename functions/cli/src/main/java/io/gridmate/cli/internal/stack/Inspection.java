package io.gridmate.cli.internal.stack;

import static io.gridmate.cli.internal.stack.Finding.Grade.BROKEN;
import static io.gridmate.cli.internal.stack.Finding.Grade.OK;
import static io.gridmate.cli.internal.stack.Finding.Grade.WARNING;
import static io.gridmate.cli.internal.terminal.Figures.count;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.KMS_MASTER_KEY_ID;

import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.AwsAccess;
import io.gridmate.pipeline.upload.StackSettings;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.services.cloudwatchlogs.CloudWatchLogsClient;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.eventbridge.model.ResourceNotFoundException;
import software.amazon.awssdk.services.kms.KmsClient;
import software.amazon.awssdk.services.kms.model.KeyState;
import software.amazon.awssdk.services.kms.model.NotFoundException;
import software.amazon.awssdk.services.lambda.model.EventSourceMappingConfiguration;
import software.amazon.awssdk.services.lambda.model.ScalingConfig;
import software.amazon.awssdk.services.sfn.SfnClient;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** The checks of {@code doctor} that only look. They read the resources, which may differ from the parameters. */
record Inspection(AwsAccess aws, StackSettings stack, LiveFunction function) {
    private static final int OPTIMIZING_JIT = 4;

    /** From the function's own account of itself, as is the next. */
    static Finding function(Json about) {
        String heap = count(about.get("boardHeapBytes").number() >> 20) + " MiB of heap for a board";
        return OK.because("release " + about.get("release").text() + " on Java "
                + about.get("java").text() + ", with " + heap);
    }

    static Finding jitLevel(Json about) {
        long level = about.get("jitLevel").number();
        return level == OPTIMIZING_JIT
                ? OK.because(level + ", with the optimizing compiler")
                : WARNING.because(level + ", so large boards are slower; on AWS, SnapStart=true gives level 4");
    }

    /** EventBridge accepts events for a bus that does not exist, so only asking for the bus can tell. */
    Finding bus() throws IOException {
        String bus = function.settings().eventBus();
        try (EventBridgeClient events = aws.client(EventBridgeClient.builder())) {
            events.describeEventBus(call -> call.name(bus));
            return OK.because("'" + bus + "' exists");
        } catch (ResourceNotFoundException missing) {
            return BROKEN.because(
                    "'" + bus + "' does not exist, so every event is dropped; create it or set EventBusName");
        }
    }

    /** The buckets, queues and logs share one key, so a queue can name it. */
    Finding key() {
        Optional<String> key = deadLetterAttribute(KMS_MASTER_KEY_ID);
        if (key.isEmpty()) {
            return OK.because("AWS's own keys");
        }
        try (KmsClient kms = aws.client(KmsClient.builder())) {
            KeyState state =
                    kms.describeKey(call -> call.keyId(key.get())).keyMetadata().keyState();
            return state == KeyState.ENABLED
                    ? OK.because(key.get() + " is enabled")
                    : BROKEN.because(key.get() + " is in the state " + state + "; enable it");
        } catch (NotFoundException missing) {
            return BROKEN.because(key.get() + " does not exist; set KmsKeyArn");
        }
    }

    Finding quota() {
        int quota = function.lambda().getAccountSettings().accountLimit().unreservedConcurrentExecutions();
        int uploads = pollers().stream()
                .flatMap(poller ->
                        Optional.ofNullable(poller.scalingConfig()).map(ScalingConfig::maximumConcurrency).stream())
                .reduce(0, Integer::sum);
        int job = bulkConcurrency();
        String facts = "Lambda allows " + count(quota, "worker") + "; uploads may use " + uploads + " and a job " + job;
        String advice = "; raise the quota 'Concurrent executions', or lower UploadConcurrency and BulkConcurrency";
        return uploads + job <= quota ? OK.because(facts) : WARNING.because(facts + advice);
    }

    Finding queue() {
        return pollers().stream().anyMatch(poller -> poller.state().equals("Enabled"))
                ? OK.because("Lambda polls it")
                : BROKEN.because("no enabled event source mapping feeds " + function.aliasName());
    }

    /** The function logs every invocation. Lambda drops in silence what the role or the key does not let it write. */
    Finding log(Instant since, Polling polling) throws IOException {
        String group = function.configuration().loggingConfig().logGroup();
        try (CloudWatchLogsClient logs = aws.client(CloudWatchLogsClient.builder())) {
            var pages = logs.filterLogEventsPaginator(
                    call -> call.logGroupName(group).startTime(since.toEpochMilli()));
            return polling.await(() -> pages.events().stream().findAny()).isPresent()
                    ? OK.because("the function's lines reach " + group)
                    : WARNING.because("no new line in " + group + " after " + polling
                            + ", so metrics are lost too; see the KMS key's policy");
        }
    }

    Finding deadLetters() {
        long letters = Long.parseLong(
                deadLetterAttribute(APPROXIMATE_NUMBER_OF_MESSAGES).orElse("0"));
        return letters == 0
                ? OK.because("none")
                : WARNING.because(count(letters) + "; 'gridmate status --failed' says why");
    }

    private List<EventSourceMappingConfiguration> pollers() {
        return function.lambda()
                .listEventSourceMappings(call -> call.functionName(function.aliasName()))
                .eventSourceMappings();
    }

    private int bulkConcurrency() {
        try (SfnClient machines = aws.client(SfnClient.builder())) {
            var machine = machines.describeStateMachine(call -> call.stateMachineArn(stack.get("BulkStateMachineArn")));
            Json input = Json.parse(machine.definition()).get("States", "Begin", "Parameters");
            return Integer.parseInt(input.get("concurrency").text());
        }
    }

    private Optional<String> deadLetterAttribute(QueueAttributeName name) {
        try (SqsClient sqs = aws.client(SqsClient.builder())) {
            String queue = stack.get("DeadLetterQueueUrl");
            var reply = sqs.getQueueAttributes(call -> call.queueUrl(queue).attributeNames(name));
            return Optional.ofNullable(reply.attributes().get(name));
        }
    }
}
