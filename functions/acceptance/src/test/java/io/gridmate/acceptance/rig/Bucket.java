package io.gridmate.acceptance.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Object;
import software.amazon.awssdk.services.s3.model.StorageClass;

/** An S3 bucket of text files. Reading refuses bad UTF-8, so equal text means equal bytes. */
public record Bucket(S3Client s3, String name) {
    /** Returns the ETag, without its quotes. */
    public String put(String key, String content) {
        return put(key, content, Map.of());
    }

    public String put(String key, String content, Map<String, String> metadata) {
        return put(key, content, metadata, StorageClass.STANDARD);
    }

    /** An object that can be looked at, but not read. */
    public String putArchived(String key, String content, Map<String, String> metadata) {
        return put(key, content, metadata, StorageClass.GLACIER);
    }

    private String put(String key, String content, Map<String, String> metadata, StorageClass storage) {
        return s3.putObject(
                        put -> put.bucket(name).key(key).metadata(metadata).storageClass(storage),
                        RequestBody.fromString(content, UTF_8))
                .eTag()
                .replace("\"", "");
    }

    public void putAll(String prefix, Map<String, String> files) {
        files.entrySet().parallelStream().forEach(file -> put(prefix + file.getKey(), file.getValue()));
    }

    public Optional<String> get(String key) {
        try {
            return Optional.of(
                    s3.getObjectAsBytes(get -> get.bucket(name).key(key)).asUtf8String());
        } catch (NoSuchKeyException absent) {
            return Optional.empty();
        }
    }

    public List<String> keys(String prefix) {
        return s3.listObjectsV2Paginator(list -> list.bucket(name).prefix(prefix)).contents().stream()
                .map(S3Object::key)
                .toList();
    }

    public void delete(String key) {
        s3.deleteObject(delete -> delete.bucket(name).key(key));
    }

    /** Every object under the prefix, by the rest of its key. */
    public Map<String, String> getAll(String prefix) {
        return keys(prefix).parallelStream()
                .collect(toMap(key -> key.substring(prefix.length()), key -> get(key).orElseThrow()));
    }

    public Map<String, String> metadata(String key) {
        return s3.headObject(head -> head.bucket(name).key(key)).metadata();
    }

    public String uri(String prefix) {
        return "s3://" + name + "/" + prefix;
    }
}
