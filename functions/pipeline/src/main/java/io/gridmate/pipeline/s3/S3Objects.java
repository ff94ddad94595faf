package io.gridmate.pipeline.s3;

import static io.gridmate.pipeline.analysis.WorkFault.Kind.CONFLICT;
import static io.gridmate.pipeline.analysis.WorkFault.Kind.MISSING;

import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.json.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import software.amazon.awssdk.services.s3.model.AbortMultipartUploadRequest;
import software.amazon.awssdk.services.s3.model.DeleteObjectRequest;
import software.amazon.awssdk.services.s3.model.EncodingType;
import software.amazon.awssdk.services.s3.model.GetObjectRequest;
import software.amazon.awssdk.services.s3.model.HeadObjectRequest;
import software.amazon.awssdk.services.s3.model.MultipartUpload;
import software.amazon.awssdk.services.s3.model.PutObjectRequest;
import software.amazon.awssdk.services.s3.model.S3Object;
import software.amazon.awssdk.services.s3.paginators.ListMultipartUploadsIterable;
import software.amazon.awssdk.services.s3.paginators.ListObjectsV2Iterable;

/** The few things that Gridmate asks of S3, with absence as a value and every fault a {@link WorkFault}. */
public record S3Objects(S3Client client) {
    /** A small object that holds JSON. */
    public record Document(Json json, ObjectInfo info) {}

    /** For a client that starts quickly. One with its own endpoint, not AWS's, suits a store that only resembles S3. */
    public static S3ClientBuilder clientBuilder(Map<String, String> environment, boolean ownEndpoint) {
        // The JDK keeps only five connections alive, too few for transfers.
        System.getProperties().putIfAbsent("http.maxConnections", "64");
        S3ClientBuilder builder = S3Client.builder()
                // A private endpoint seldom has a DNS name for each bucket.
                .forcePathStyle(ownEndpoint)
                .crossRegionAccessEnabled(!ownEndpoint)
                // Uploads carry Content-MD5 instead, which every store understands.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                // This HTTP client loses the error code of a PUT that is refused before its body is sent.
                .serviceConfiguration(s3 -> s3.expectContinueEnabled(false).chunkedEncodingEnabled(false));
        // Only on request, since it agrees to pay for reading other people's buckets.
        return Boolean.parseBoolean(environment.get("GRIDMATE_REQUESTER_PAYS"))
                ? builder.overrideConfiguration(calls -> calls.putHeader("x-amz-request-payer", "requester"))
                : builder;
    }

    /** Empty also for a key that no object can have. */
    public Optional<ObjectInfo> head(S3Address address) throws WorkFault {
        if (address.key().isEmpty() || address.keyBytes() > S3Address.MAX_KEY_BYTES) {
            return Optional.empty();
        }
        Consumer<HeadObjectRequest.Builder> head =
                call -> call.bucket(address.bucket()).key(address.key());
        return S3Calls.unless(MISSING, "look at", address, () -> ObjectInfo.of(client.headObject(head)));
    }

    public Optional<ObjectBody> open(S3Address address) throws WorkFault {
        GetObjectRequest whole = get(address).build();
        return S3Calls.unless(MISSING, "read", address, () -> new ObjectBody(client, address, client.getObject(whole)));
    }

    static GetObjectRequest.Builder get(S3Address address) {
        return GetObjectRequest.builder().bucket(address.bucket()).key(address.key());
    }

    /** Empty if there is no such object. Throws IllegalArgumentException if it is not JSON. */
    public Optional<Document> readJson(S3Address address) throws IOException {
        try (ObjectBody body = open(address).orElse(null)) {
            return body == null
                    ? Optional.empty()
                    : Optional.of(new Document(Json.parse(body.readAllBytes()), body.info()));
        }
    }

    public void writeJson(S3Address address, Json json, WriteCondition condition) throws IOException {
        create(address, "application/json", Map.of(), condition).commit(new ByteArrayInputStream(json.line()));
    }

    /** Starts an object. Metadata must be ASCII, or the request's signature breaks. */
    public UploadStream create(S3Address address, String type, Map<String, String> metadata, WriteCondition condition) {
        PutObjectRequest.Builder target =
                PutObjectRequest.builder().contentType(type).metadata(metadata);
        target.bucket(address.bucket()).key(address.key());
        target.ifMatch(condition.ifMatch()).ifNoneMatch(condition.ifNoneMatch());
        return new UploadStream(client, address, target.build());
    }

    /** The objects under a prefix whose keys come after the one given, in order. They are fetched a page at a time. */
    public IOSupplier<Optional<S3Object>> list(S3Address prefix, String startAfter) {
        // The paginator follows the continuation token, also past a page that is empty.
        ListObjectsV2Iterable pages = client.listObjectsV2Paginator(list -> list.bucket(prefix.bucket())
                .prefix(prefix.key())
                .startAfter(startAfter.isEmpty() ? null : startAfter)
                .encodingType(EncodingType.URL)); // XML cannot carry every key. The SDK decodes them.
        Iterator<S3Object> rest =
                pages.stream().flatMap(page -> page.contents().stream()).iterator();
        return () -> S3Calls.call("list", prefix, rest::hasNext) ? Optional.of(rest.next()) : Optional.empty();
    }

    public void delete(S3Address address) throws WorkFault {
        Consumer<DeleteObjectRequest.Builder> delete =
                call -> call.bucket(address.bucket()).key(address.key());
        S3Calls.call("delete", address, () -> client.deleteObject(delete));
    }

    /** Ends every multipart upload to exactly this key, so that none can be completed. */
    public void abortUploadsTo(S3Address address) throws WorkFault {
        ListMultipartUploadsIterable pages = client.listMultipartUploadsPaginator(
                list -> list.bucket(address.bucket()).prefix(address.key()).encodingType(EncodingType.URL));
        Stream<MultipartUpload> uploads = pages.stream().flatMap(page -> page.uploads().stream());
        for (MultipartUpload upload : S3Calls.call("list the uploads to", address, uploads::toList)) {
            if (upload.key().equals(address.key())) {
                abort(address, upload.uploadId());
            }
        }
    }

    /** An upload that has ended already is no fault. */
    void abort(S3Address address, String uploadId) throws WorkFault {
        Consumer<AbortMultipartUploadRequest.Builder> abort =
                call -> call.bucket(address.bucket()).key(address.key()).uploadId(uploadId);
        S3Calls.unless(CONFLICT, "abort an upload to", address, () -> client.abortMultipartUpload(abort));
    }
}
