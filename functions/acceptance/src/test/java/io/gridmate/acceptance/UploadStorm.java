package io.gridmate.acceptance;

import static io.gridmate.acceptance.Boards.SUFFIX;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Stack;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Uploads that overwrite each other, with notifications repeated late and out of order. Each key has only three
 * contents, so that it often goes from A to B and back to A.
 */
final class UploadStorm implements FaultyNetwork.Writes {
    static final String PREFIX = "storm/";
    private static final int CONTENTS = 3;
    private static final int OVERTAKING_MILLIS = 400;

    /** Which of its key's contents an upload held. */
    record Upload(int content, String etag) {}

    /** A result as a reader could have seen it at some moment. */
    record Sighting(String key, String result) {}

    private final Stack stack;
    private final Random random;
    private final List<String> keys;
    private final List<Map<String, String>> contents = new ArrayList<>();
    private final Map<String, Upload> newest = new HashMap<>();
    private final Set<Sighting> sightings = ConcurrentHashMap.newKeySet();
    private int uploads;
    private int repeats;

    UploadStorm(Stack stack, long seed, int keyCount) {
        this.stack = stack;
        random = new Random(seed);
        keys = IntStream.range(0, keyCount)
                .mapToObj(number -> PREFIX + "доска +" + number + "%.txt")
                .toList();
        for (int content = 0; content < CONTENTS; content++) {
            Map<String, String> files = new HashMap<>();
            keys.forEach(key -> files.put(key, random.nextInt(20) == 0 ? Boards.RAGGED : Boards.random(random)));
            contents.add(files);
        }
    }

    /** Half of all uploads hit one of the last few keys, whose workers are probably still busy. */
    void blow(int count) throws InterruptedException {
        for (int sent = 0; sent < count; sent++) {
            int fresh = sent * keys.size() / count;
            String key = keys.get(sent % 2 == 0 ? fresh : Math.max(0, fresh - random.nextInt(8)));
            upload(key, random.nextInt(CONTENTS));
            while (stack.uploads().size() > 40) {
                Thread.sleep(200);
            }
        }
    }

    /** Takes the key to another content, and half the time on to any, with pauses for other workers to act. */
    @Override
    public void overtake(String resultKey) throws InterruptedException {
        String key = sourceOf(resultKey);
        int before = newest().get(key).content();
        upload(key, (before + 1) % CONTENTS);
        Thread.sleep(OVERTAKING_MILLIS);
        if (random.nextBoolean()) {
            upload(key, random.nextInt(CONTENTS));
            Thread.sleep(OVERTAKING_MILLIS);
        }
    }

    @Override
    public void inspect(String resultKey) {
        stack.results().get(resultKey).ifPresent(result -> sightings.add(new Sighting(sourceOf(resultKey), result)));
    }

    /** For each of the contents, the files that hold it. */
    List<Map<String, String>> contents() {
        return contents;
    }

    synchronized Map<String, Upload> newest() {
        return Map.copyOf(newest);
    }

    Set<Sighting> sightings() {
        return sightings;
    }

    @Override
    public synchronized String toString() {
        return uploads + " uploads to " + newest.size() + " keys, " + repeats + " late repeats of a notification";
    }

    private synchronized void upload(String key, int content) {
        String etag = stack.boards().put(key, contents.get(content).get(key));
        newest.put(key, new Upload(content, etag));
        uploads++;
        if (random.nextInt(4) == 0) {
            stack.uploads().send(notification(key, etag), random.nextInt(4));
            repeats++;
        }
    }

    private String notification(String key, String etag) {
        Map<String, Object> s3 = Map.of(
                "bucket", Map.of("name", stack.boards().name()),
                "object", Map.of("key", URLEncoder.encode(key, UTF_8), "eTag", etag));
        return Json.of(Map.of(
                "Records",
                List.of(Map.of(
                        "eventVersion", "2.1", "eventSource", "aws:s3", "eventName", "ObjectCreated:Put", "s3", s3))));
    }

    private static String sourceOf(String resultKey) {
        return resultKey.substring(0, resultKey.length() - SUFFIX.length());
    }
}
