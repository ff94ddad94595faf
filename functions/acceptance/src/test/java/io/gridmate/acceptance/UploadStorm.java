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
 * Uploads that overwrite each other, with notifications repeated late and out of order. Each key has only four
 * versions, two contents under two sets of options, so that it often goes from A to B and back to A, and often keeps
 * its ETag while its result must change.
 */
final class UploadStorm implements FaultyNetwork.Writes {
    static final String PREFIX = "storm/";
    private static final int CONTENTS = 2;
    private static final List<Map<String, String>> OPTIONS = List.of(Map.of(), Map.of("trap", "."));
    private static final int OVERTAKING_MILLIS = 400;

    /** One content for each key, and the options that they are uploaded with. */
    record Version(Map<String, String> files, Map<String, String> options) {
        /** As a result's metadata and its event give them. */
        String statedOptions() {
            return options.isEmpty() ? "none" : "trap=" + options.get("trap");
        }
    }

    /** Which of the versions an upload was. One in eight is archived, which is a lasting fault. */
    record Upload(int version, String etag, boolean archived) {}

    /** A result as a reader could have seen it at some moment. */
    record Sighting(String key, String result) {}

    private final Stack stack;
    private final Random random;
    private final List<String> keys;
    private final List<Version> versions = new ArrayList<>();
    private final Map<String, Upload> newest = new HashMap<>();
    private final Set<Sighting> sightings = ConcurrentHashMap.newKeySet();
    private int uploads;
    private int optionChanges;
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
            OPTIONS.forEach(options -> versions.add(new Version(files, options)));
        }
    }

    /** Half of all uploads hit one of the last few keys, whose workers are probably still busy. */
    void blow(int count) throws InterruptedException {
        for (int sent = 0; sent < count; sent++) {
            int fresh = sent * keys.size() / count;
            String key = keys.get(sent % 2 == 0 ? fresh : Math.max(0, fresh - random.nextInt(8)));
            upload(key, random.nextInt(versions.size()));
            while (stack.uploads().size() > 40) {
                Thread.sleep(200);
            }
        }
    }

    /** Takes the key to another version, and half the time on to any, with pauses for other workers to act. */
    @Override
    public void overtake(String resultKey) throws InterruptedException {
        String key = sourceOf(resultKey);
        if (!newest().containsKey(key)) {
            return; // The write is of a failure's note.
        }
        int before = newest().get(key).version();
        upload(key, (before + 1) % versions.size());
        Thread.sleep(OVERTAKING_MILLIS);
        if (random.nextBoolean()) {
            upload(key, random.nextInt(versions.size()));
            Thread.sleep(OVERTAKING_MILLIS);
        }
    }

    @Override
    public void inspect(String resultKey) {
        if (resultKey.endsWith(SUFFIX)) {
            stack.results()
                    .get(resultKey)
                    .ifPresent(result -> sightings.add(new Sighting(sourceOf(resultKey), result)));
        }
    }

    List<Version> versions() {
        return versions;
    }

    synchronized Map<String, Upload> newest() {
        return Map.copyOf(newest);
    }

    Set<Sighting> sightings() {
        return sightings;
    }

    @Override
    public synchronized String toString() {
        return uploads + " uploads to " + newest.size() + " keys, " + optionChanges + " that changed only the options, "
                + repeats + " late repeats of a notification";
    }

    private synchronized void upload(String key, int version) {
        Version chosen = versions.get(version);
        boolean archived = random.nextInt(8) == 0;
        String etag = archived
                ? stack.boards().putArchived(key, chosen.files().get(key), chosen.options())
                : stack.boards().put(key, chosen.files().get(key), chosen.options());
        Upload earlier = newest.put(key, new Upload(version, etag, archived));
        if (earlier != null && earlier.etag().equals(etag) && earlier.version() != version) {
            optionChanges++;
        }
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
