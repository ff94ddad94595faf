package io.gridmate.pipeline.s3;

import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.json.Json;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.EncodingType;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.MultipartUpload;

/** The few things that Gridmate asks of S3, with absence as a value and every fault a {@link WorkFault}. */
public final class S3Objects {
    /** One line of a listing. */
    public record Listed(String key, long size) {}

    /** A small object that holds JSON. */
    public record Document(Json json, ObjectInfo info) {}

    /** Objects in the order of their keys' UTF-8 bytes, fetched a page at a time. */
    public interface Cursor {
        Optional<Listed> next() throws WorkFault;
    }

    private final S3Client s3;

    public S3Objects(S3Client s3) {
        this.s3 = s3;
    }

    /** With the standard AWS configuration. A run that never calls this loads none of AWS's classes. */
    public static S3Objects connect() throws IOException {
        try {
            return new S3Objects(AwsAccess.STANDARD.s3());
        } catch (RuntimeException fault) {
            throw new IOException("cannot set up the S3 client: " + fault.getMessage(), fault);
        }
    }

    /** Empty also for a key that no object can have. */
    public Optional<ObjectInfo> head(S3Address address) throws WorkFault {
        if (address.key().isEmpty() || address.keyBytes() > S3Address.MAX_KEY_BYTES) {
            return Optional.empty();
        }
        return S3Calls.unless(
                        WorkFault.Kind.MISSING,
                        "look at",
                        address,
                        () -> s3.headObject(
                                head -> head.bucket(address.bucket()).key(address.key())))
                .map(reply -> ObjectInfo.of(
                        reply.eTag(),
                        reply.versionId(),
                        reply.contentLength(),
                        reply.lastModified(),
                        reply.metadata()));
    }

    public Optional<ObjectBody> open(S3Address address) throws WorkFault {
        return S3Calls.unless(
                        WorkFault.Kind.MISSING,
                        "read",
                        address,
                        () -> s3.getObject(get -> get.bucket(address.bucket()).key(address.key())))
                .map(transfer -> new ObjectBody(s3, address, transfer));
    }

    /** Empty if there is no such object. Throws IllegalArgumentException if it is not JSON. */
    public Optional<Document> readJson(S3Address address) throws IOException {
        Optional<ObjectBody> opened = open(address);
        if (opened.isEmpty()) {
            return Optional.empty();
        }
        try (ObjectBody body = opened.get()) {
            return Optional.of(new Document(Json.parse(body.readAllBytes()), body.info()));
        }
    }

    public void writeJson(S3Address address, Json json, WriteCondition condition) throws IOException {
        try (UploadStream out = create(address, "application/json", Map.of(), condition)) {
            out.write(json.line());
            out.commit();
        }
    }

    /** Starts an object. Metadata must be ASCII, or the request's signature breaks. */
    public UploadStream create(
            S3Address address, String contentType, Map<String, String> metadata, WriteCondition condition) {
        return new UploadStream(s3, address, contentType, metadata, condition);
    }

    /** The objects under a prefix whose keys come after the one given; all of them for an empty one. */
    public Cursor list(S3Address prefix, String startAfter) {
        // The paginator follows the continuation token, also past a page that is empty.
        Iterable<ListObjectsV2Response> pages = s3.listObjectsV2Paginator(list -> list.bucket(prefix.bucket())
                .prefix(prefix.key())
                .startAfter(startAfter.isEmpty() ? null : startAfter)
                .encodingType(EncodingType.URL)); // XML cannot carry every key. The SDK decodes them.
        Iterator<ListObjectsV2Response> rest = pages.iterator();
        Queue<Listed> page = new ArrayDeque<>();
        return () -> {
            while (page.isEmpty() && rest.hasNext()) {
                S3Calls.call("list", prefix, rest::next)
                        .contents()
                        .forEach(object -> page.add(new Listed(object.key(), object.size())));
            }
            return Optional.ofNullable(page.poll());
        };
    }

    public void delete(S3Address address) throws WorkFault {
        S3Calls.call(
                "delete",
                address,
                () -> s3.deleteObject(delete -> delete.bucket(address.bucket()).key(address.key())));
    }

    /** The ids of the multipart uploads to exactly this key that have begun and not ended. */
    public List<String> uploadsTo(S3Address address) throws WorkFault {
        Stream<MultipartUpload> uploads = s3
                .listMultipartUploadsPaginator(list ->
                        list.bucket(address.bucket()).prefix(address.key()).encodingType(EncodingType.URL))
                .stream()
                .flatMap(page -> page.uploads().stream());
        Stream<String> ids =
                uploads.filter(upload -> upload.key().equals(address.key())).map(MultipartUpload::uploadId);
        return S3Calls.call("list the uploads to", address, ids::toList);
    }

    /** Ends a multipart upload, so that it can never be completed. One that has ended already is no fault. */
    public void abort(S3Address address, String uploadId) throws WorkFault {
        S3Calls.unless(
                WorkFault.Kind.CONFLICT,
                "abort an upload to",
                address,
                () -> s3.abortMultipartUpload(abort ->
                        abort.bucket(address.bucket()).key(address.key()).uploadId(uploadId)));
    }
}
