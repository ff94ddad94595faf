package io.gridmate.pipeline.s3;

import java.nio.charset.StandardCharsets;

/** An object or a prefix in S3. The key is plain text: nothing in it is escaped. */
public record S3Address(String bucket, String key) {
    /** The most UTF-8 bytes that S3 allows in a key. */
    public static final int MAX_KEY_BYTES = 1024;

    public static final String NO_DIRECTORY_BUCKETS =
            "a directory bucket (S3 Express One Zone) lists its keys in no order; use a general purpose bucket";

    private static final String SCHEME = "s3://";

    public static boolean isAddress(String text) {
        return text.startsWith(SCHEME);
    }

    /** Reads {@code s3://bucket/key}, and throws IllegalArgumentException for anything else. */
    public static S3Address parse(String text) {
        String[] parts = isAddress(text) ? text.substring(SCHEME.length()).split("/", 2) : new String[] {""};
        if (!parts[0].matches("[\\w.-]+")) {
            throw new IllegalArgumentException("'" + text + "' is not of the form s3://bucket/prefix/");
        }
        S3Address address = new S3Address(parts[0], parts.length == 2 ? parts[1] : "");
        if (address.isInDirectoryBucket()) {
            throw new IllegalArgumentException(text + ": " + NO_DIRECTORY_BUCKETS);
        }
        return address;
    }

    /** AWS reserves these endings for directory buckets and their access points. */
    public boolean isInDirectoryBucket() {
        return bucket.endsWith("--x-s3") || bucket.endsWith("--xa-s3");
    }

    /** This address with more added to its key. */
    public S3Address plus(String more) {
        return new S3Address(bucket, key + more);
    }

    /** This address as a folder: the whole bucket, or a key that ends in a slash. */
    public S3Address asFolder() {
        return key.isEmpty() || key.endsWith("/") ? this : plus("/");
    }

    public int keyBytes() {
        return key.getBytes(StandardCharsets.UTF_8).length;
    }

    @Override
    public String toString() {
        return SCHEME + bucket + "/" + key;
    }
}
