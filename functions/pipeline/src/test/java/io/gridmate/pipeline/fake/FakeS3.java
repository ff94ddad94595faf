package io.gridmate.pipeline.fake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.URLEncoder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** Buckets in memory, with S3's rules for conditional writes, listings and multipart uploads. Every bucket exists. */
public final class FakeS3 {
    private static final String META = "x-amz-meta-";

    private record Stored(byte[] content, String etag, Map<String, String> headers, Instant written) {}

    private record Upload(String bucket, String key, Map<String, String> headers, Map<Integer, byte[]> parts) {}

    private final Map<String, NavigableMap<String, Stored>> buckets = new HashMap<>();
    private final Map<String, Upload> uploads = new TreeMap<>();
    private int uploadsBegun;
    private int pageSize = 1000;
    private boolean emptyPages;
    private Instant clock = Instant.parse("2026-01-01T00:00:00Z");

    public void put(String bucket, String key, String content) {
        put(bucket, key, content.getBytes(UTF_8), Map.of());
    }

    /** The headers come back with the object: {@code x-amz-meta-free}, {@code Content-Encoding} and the like. */
    public synchronized void put(String bucket, String key, byte[] content, Map<String, String> headers) {
        bucket(bucket).put(key, new Stored(content, md5(content), headers, tick()));
    }

    public synchronized void delete(String bucket, String key) {
        bucket(bucket).remove(key);
    }

    public synchronized List<String> keys(String bucket) {
        return List.copyOf(bucket(bucket).keySet());
    }

    public byte[] bytes(String bucket, String key) {
        return stored(bucket, key).content();
    }

    public String text(String bucket, String key) {
        return new String(bytes(bucket, key), UTF_8);
    }

    public String etag(String bucket, String key) {
        return stored(bucket, key).etag();
    }

    public Map<String, String> metadata(String bucket, String key) {
        Map<String, String> metadata = new TreeMap<>();
        stored(bucket, key).headers().forEach((name, value) -> metadata.put(name.replace(META, ""), value));
        return metadata;
    }

    public synchronized int openUploads() {
        return uploads.size();
    }

    public synchronized void expireUploads() {
        uploads.clear();
    }

    public synchronized void listInPagesOf(int size) {
        pageSize = size;
    }

    /** Puts an empty, truncated page before each page of a listing, as S3 may. */
    public synchronized void listWithEmptyPages() {
        emptyPages = true;
    }

    /** Each write is a second later than the last. */
    private Instant tick() {
        clock = clock.plusSeconds(1);
        return clock;
    }

    private synchronized Stored stored(String bucket, String key) {
        return Objects.requireNonNull(bucket(bucket).get(key), () -> key + " is not among " + keys(bucket));
    }

    private NavigableMap<String, Stored> bucket(String name) {
        return buckets.computeIfAbsent(
                name, absent -> new TreeMap<>((a, b) -> Arrays.compareUnsigned(a.getBytes(UTF_8), b.getBytes(UTF_8))));
    }

    public synchronized Reply answer(Call call) {
        Upload upload = uploads.get(call.query().getOrDefault("uploadId", ""));
        if (call.query().containsKey("uploadId") && upload == null) {
            return Reply.error(404, "NoSuchUpload");
        } else if (call.key().getBytes(UTF_8).length > 1024) {
            return Reply.error(400, "KeyTooLongError");
        }
        return switch (call.operation()) {
            case "GetObject", "HeadObject" -> read(call);
            case "PutObject" -> write(call, new Stored(call.body(), md5(call.body()), metadataOf(call), tick()));
            case "ListObjectsV2" -> list(call);
            case "ListMultipartUploads" -> listUploads(call);
            case "CreateMultipartUpload" -> begin(call);
            case "UploadPart" -> addPart(call, upload);
            case "CompleteMultipartUpload" -> complete(call, upload);
            case "AbortMultipartUpload" -> remove(uploads, call.query().get("uploadId"));
            case "DeleteObject" -> remove(bucket(call.bucket()), call.key());
            default -> Reply.error(501, "NotImplemented");
        };
    }

    private Reply read(Call call) {
        Stored object = bucket(call.bucket()).get(call.key());
        if (object == null) {
            return Reply.error(404, "NoSuchKey");
        }
        if (call.operation().equals("GetObject")
                && "GLACIER".equals(object.headers().get("x-amz-storage-class"))) {
            return Reply.error(403, "InvalidObjectState");
        }
        Map<String, String> headers = new HashMap<>(object.headers());
        headers.put("ETag", '"' + object.etag() + '"');
        headers.put(
                "Last-Modified",
                DateTimeFormatter.RFC_1123_DATE_TIME
                        .format(object.written().atOffset(ZoneOffset.UTC))
                        .replaceFirst(", (\\d) ", ", 0$1 "));
        String expected = call.headers().getFirst("If-Match");
        String range = call.headers().getFirst("Range");
        if (expected != null && !expected.equals(headers.get("ETag"))) {
            return Reply.error(412, "PreconditionFailed");
        } else if (range == null) {
            return new Reply(200, headers, object.content());
        }
        int from = Integer.parseInt(range.replaceAll("\\D", ""));
        int size = object.content().length;
        headers.put("Content-Range", "bytes " + from + "-" + (size - 1) + "/" + size);
        return new Reply(206, headers, Arrays.copyOfRange(object.content(), from, size));
    }

    private Reply write(Call call, Stored object) {
        Optional<String> old =
                Optional.ofNullable(bucket(call.bucket()).get(call.key())).map(found -> '"' + found.etag() + '"');
        String expected = call.headers().getFirst("If-Match");
        if (expected != null && old.isEmpty()) {
            return Reply.error(404, "NoSuchKey");
        } else if (expected != null ? !old.get().equals(expected) : old.isPresent() && isCreation(call)) {
            return Reply.error(412, "PreconditionFailed");
        }
        bucket(call.bucket()).put(call.key(), object);
        return new Reply(200, Map.of("ETag", '"' + object.etag() + '"'), new byte[0]);
    }

    private static boolean isCreation(Call call) {
        return call.headers().containsKey("If-None-Match");
    }

    /** A token is a letter that says whether the page before it was empty, and then the last key in hex. */
    private Reply list(Call call) {
        String token = call.query().getOrDefault("continuation-token", "");
        String after = token.isEmpty()
                ? call.query().getOrDefault("start-after", "")
                : new String(HexFormat.of().parseHex(token.substring(1)), UTF_8);
        if (emptyPages && !token.startsWith("e")) {
            return Reply.ok("<ListBucketResult>" + truncatedAt("e", after) + "</ListBucketResult>");
        }
        List<String> keys = bucket(call.bucket()).tailMap(after, false).keySet().stream()
                .filter(key -> key.startsWith(call.query().getOrDefault("prefix", "")))
                .limit(pageSize + 1L)
                .toList();
        StringBuilder xml = new StringBuilder("<ListBucketResult><EncodingType>url</EncodingType>");
        for (String key : keys.subList(0, Math.min(pageSize, keys.size()))) {
            Stored object = stored(call.bucket(), key);
            xml.append("<Contents><Key>%s</Key><ETag>\"%s\"</ETag><Size>%s</Size></Contents>"
                    .formatted(URLEncoder.encode(key, UTF_8), object.etag(), object.content().length));
        }
        String end =
                keys.size() > pageSize ? truncatedAt("f", keys.get(pageSize - 1)) : "<IsTruncated>false</IsTruncated>";
        return Reply.ok(xml + end + "</ListBucketResult>");
    }

    private static String truncatedAt(String kind, String key) {
        return "<IsTruncated>true</IsTruncated><NextContinuationToken>" + kind
                + HexFormat.of().formatHex(key.getBytes(UTF_8)) + "</NextContinuationToken>";
    }

    private Reply listUploads(Call call) {
        if (emptyPages && !call.query().containsKey("key-marker")) {
            return Reply.ok(
                    "<ListMultipartUploadsResult><IsTruncated>true</IsTruncated><NextKeyMarker>!</NextKeyMarker></ListMultipartUploadsResult>");
        }
        StringBuilder xml = new StringBuilder("<ListMultipartUploadsResult><EncodingType>url</EncodingType>");
        String prefix = call.query().getOrDefault("prefix", "");
        uploads.forEach((id, upload) -> {
            if (upload.key().startsWith(prefix) && upload.bucket().equals(call.bucket())) {
                xml.append("<Upload><Key>%s</Key><UploadId>%s</UploadId></Upload>"
                        .formatted(URLEncoder.encode(upload.key(), UTF_8), id));
            }
        });
        return Reply.ok(xml + "<IsTruncated>false</IsTruncated></ListMultipartUploadsResult>");
    }

    private Reply begin(Call call) {
        String id = "upload-" + ++uploadsBegun;
        uploads.put(id, new Upload(call.bucket(), call.key(), metadataOf(call), new TreeMap<>()));
        return Reply.ok(
                "<InitiateMultipartUploadResult><UploadId>" + id + "</UploadId></InitiateMultipartUploadResult>");
    }

    private Reply addPart(Call call, Upload upload) {
        upload.parts().put(Integer.valueOf(call.query().get("partNumber")), call.body());
        return new Reply(200, Map.of("ETag", '"' + md5(call.body()) + '"'), new byte[0]);
    }

    private Reply complete(Call call, Upload upload) {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        int last = 5 << 20;
        for (byte[] part : upload.parts().values()) {
            if (last < 5 << 20) {
                return Reply.error(400, "EntityTooSmall");
            }
            whole.writeBytes(part);
            last = part.length;
        }
        byte[] content = whole.toByteArray();
        Reply reply = write(
                call, new Stored(content, md5(content) + "-" + upload.parts().size(), upload.headers(), tick()));
        if (reply.status() != 200) {
            return reply;
        }
        uploads.remove(call.query().get("uploadId"));
        return Reply.ok("<CompleteMultipartUploadResult></CompleteMultipartUploadResult>");
    }

    private static Reply remove(Map<String, ?> from, String name) {
        from.remove(name);
        return new Reply(204, Map.of(), new byte[0]);
    }

    private static Map<String, String> metadataOf(Call call) {
        Map<String, String> headers = new TreeMap<>();
        call.headers().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values.get(0)));
        headers.keySet().removeIf(name -> !name.startsWith(META));
        return headers;
    }

    private static String md5(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(content));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
