package io.gridmate.acceptance;

import static io.gridmate.acceptance.Boards.SUFFIX;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.gridmate.acceptance.rig.Announcements;
import io.gridmate.acceptance.rig.Deployed;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.lambda.model.FunctionResponseType;

/** The promise: once the queue is quiet, every key has a whole result for its newest content and options, or has failed. */
@Order(3)
@ExtendWith(Deployed.class)
class FaultRunIT {
    private static final int UPLOADS = Integer.getInteger("uploads", 100);
    private static final long SEED = Long.getLong("seed", 1);
    /** Longer than a message stays hidden, so other workers overtake. Past 30, the stalled worker gives up first. */
    private static final Duration STALL = Duration.ofSeconds(Integer.getInteger("stall", 6));

    private final Stack stack;
    private final LambdaClient lambda;
    private List<String> extraPollers = List.of();

    FaultRunIT(Stack stack) {
        this.stack = stack;
        lambda = stack.client(LambdaClient.builder());
    }

    /** LocalStack polls with one worker for each mapping, and a race needs several. */
    @BeforeEach
    void pollWithThreeWorkers() {
        String function = stack.variable("ANALYZE_FUNCTION");
        extraPollers = Stream.of(function, function + ":1")
                .map(version -> lambda.createEventSourceMapping(create -> create.functionName(version)
                                .eventSourceArn(stack.uploads().arn())
                                .batchSize(3)
                                .functionResponseTypes(FunctionResponseType.REPORT_BATCH_ITEM_FAILURES))
                        .uuid())
                .toList();
    }

    @AfterEach
    void pollAsDeployed() {
        extraPollers.forEach(uuid -> lambda.deleteEventSourceMapping(delete -> delete.uuid(uuid)));
    }

    @Test
    void noResultIsMissingStaleOrPartial(@TempDir Path scratch) throws IOException, InterruptedException {
        UploadStorm storm = new UploadStorm(stack, SEED, UPLOADS / 2);
        FaultyNetwork network = new FaultyNetwork(stack, SEED, storm, STALL);
        List<Map<String, String>> wholeResults = new ArrayList<>();
        for (UploadStorm.Version version : storm.versions()) {
            wholeResults.add(Boards.localResults(stack, version.files(), scratch, Boards.flags(version.options())));
        }

        try (Announcements events = Announcements.forKeysUnder(stack, UploadStorm.PREFIX);
                Announcements failures = Announcements.forKeysUnder(stack, "File Failed", UploadStorm.PREFIX)) {
            stack.retryAfter(5);
            stack.proxy().use(network);
            storm.blow(UPLOADS);
            stack.awaitQuiet();
            stack.proxy().heal();
            Map<String, String> statuses = statusesOf(storm.newest().keySet());
            Damage damage = assess(storm, wholeResults, statuses, identities(events), identities(failures));
            System.out.printf(
                    "Seed %d: %s%n%s%n%s%n%s%n",
                    SEED,
                    storm,
                    network.struck(),
                    statuses.values().stream().collect(groupingBy(status -> status, counting())),
                    damage);
            assertThat(failures.details()).isNotEmpty();
            assertThat(damage).isEqualTo(new Damage());
            assertThat(network.struck()).containsOnlyKeys(FaultyNetwork.Fault.values());
        }
    }

    /** The race that a conditional write cannot win, staged because chance seldom leaves it unmended by a later message. */
    @Test
    void aWriteThatOutlivesEveryMessageCannotLandAfterTheKeyGoesFromAToBAndBack() {
        String key = "there and back.txt";
        stack.boards().put(key, "...\n");
        stack.awaitQuiet();
        String resultOfA = stack.results().get(key + SUFFIX).orElseThrow();
        AtomicBoolean held = new AtomicBoolean();
        stack.retryAfter(2);
        stack.proxy().use(exchange -> {
            if (exchange.call().writesObject() && held.compareAndSet(false, true)) {
                stack.boards().put(key, "...\n");
                await().atMost(Duration.ofMinutes(1))
                        .until(() -> stack.uploads().size() == 0);
                exchange.forward();
                stack.kill(exchange.call().worker());
            } else {
                exchange.pass();
            }
        });

        stack.boards().put(key, "..\n");
        stack.awaitQuiet();

        assertThat(held).isTrue();
        assertThat(stack.results().get(key + SUFFIX)).contains(resultOfA);
    }

    private record Damage(Set<String> missing, Set<String> stale, Set<String> partial, Set<String> unannounced) {
        Damage() {
            this(new TreeSet<>(), new TreeSet<>(), new TreeSet<>(), new TreeSet<>());
        }
    }

    private Map<String, String> statusesOf(Set<String> keys) {
        return stack.gridmate(Stream.concat(Stream.of("status"), keys.stream()).toArray())
                .out()
                .lines()
                .map(Json::parse)
                .collect(toMap(
                        line -> line.get("key").asText(),
                        line -> line.get("status").asText()));
    }

    private static Set<String> identities(Announcements events) {
        return events.details().stream()
                .map(detail -> detail.at("/source/key").asText()
                        + detail.at("/source/etag").asText()
                        + detail.at("/source/options").asText())
                .collect(toSet());
    }

    /** Only an archived upload may fail. It need not, if an earlier upload of the same bytes left its result. */
    private Damage assess(
            UploadStorm storm,
            List<Map<String, String>> wholeResults,
            Map<String, String> statuses,
            Set<String> analyzed,
            Set<String> failed) {
        Damage damage = new Damage();
        storm.newest().forEach((key, upload) -> {
            String expected = wholeResults.get(upload.version()).get(key);
            String identity =
                    upload.etag() + storm.versions().get(upload.version()).statedOptions();
            boolean rightlyFailed = upload.archived() && "failed".equals(statuses.get(key));
            if (!(rightlyFailed ? failed : analyzed).contains(key + identity)) {
                damage.unannounced.add(key);
            }
            if (rightlyFailed) {
                return;
            }
            String result = stack.results().get(key + SUFFIX).orElse("");
            if (result.isEmpty()) {
                damage.missing.add(key);
            } else if (!result.equals(expected)
                    || !identity.equals(statedSource(key))
                    || !"current".equals(statuses.get(key))) {
                damage.stale.add(key);
            }
        });
        for (UploadStorm.Sighting seen : storm.sightings()) {
            if (wholeResults.stream().noneMatch(whole -> seen.result().equals(whole.get(seen.key())))) {
                damage.partial.add(seen.key());
            }
        }
        return damage;
    }

    private String statedSource(String key) {
        Map<String, String> metadata = stack.results().metadata(key + SUFFIX);
        return metadata.get("source-etag") + metadata.get("source-options");
    }
}
