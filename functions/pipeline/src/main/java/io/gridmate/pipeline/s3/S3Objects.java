package io.gridmate.pipeline.s3;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.EncodingType;
import software.amazon.awssdk.services.s3.model.GetObjectRequest;
import software.amazon.awssdk.services.s3.model.HeadObjectRequest;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.MultipartUpload;

/** The few things that Gridmate asks of S3, with absence as a value and every fault an {@link S3Fault}. */
public final class S3Objects {
    /** One line of a listing. */
    public record Listed(String key, long size) {}

    /** Objects in the order of their keys' UTF-8 bytes, fetched a page at a time. */
    public interface Cursor {
        Optional<Listed> next() throws S3Fault;
    }

    private final S3Client s3;

    public S3Objects(S3Client s3) {
        this.s3 = s3;
    }

    /** With the standard AWS configuration. A run that never calls this loads none of AWS's classes. */
    public static S3Objects connect() throws IOException {
        try {
            return new S3Objects(S3Clients.create());
        } catch (RuntimeException fault) {
            throw new IOException("cannot set up the S3 client: " + fault.getMessage(), fault);
        }
    }

    public Optional<ObjectInfo> head(S3Address address) throws S3Fault {
        try {
            HeadObjectResponse reply = s3.headObject(HeadObjectRequest.builder()
                    .bucket(address.bucket())
                    .key(address.key())
                    .build());
            return Optional.of(ObjectInfo.of(
                    reply.eTag(), reply.versionId(), reply.contentLength(), reply.lastModified(), reply.metadata()));
        } catch (SdkException cause) {
            throwUnless(S3Fault.Kind.MISSING, S3Fault.of("look at", address, cause));
            return Optional.empty();
        }
    }

    public Optional<ObjectBody> open(S3Address address) throws S3Fault {
        try {
            GetObjectRequest get = GetObjectRequest.builder()
                    .bucket(address.bucket())
                    .key(address.key())
                    .build();
            return Optional.of(new ObjectBody(s3, address, s3.getObject(get)));
        } catch (SdkException cause) {
            throwUnless(S3Fault.Kind.MISSING, S3Fault.of("read", address, cause));
            return Optional.empty();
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
            try {
                while (page.isEmpty() && rest.hasNext()) {
                    rest.next().contents().forEach(object -> page.add(new Listed(object.key(), object.size())));
                }
                return Optional.ofNullable(page.poll());
            } catch (SdkException cause) {
                throw S3Fault.of("list", prefix, cause);
            }
        };
    }

    public void delete(S3Address address) throws S3Fault {
        try {
            s3.deleteObject(delete -> delete.bucket(address.bucket()).key(address.key()));
        } catch (SdkException cause) {
            throw S3Fault.of("delete", address, cause);
        }
    }

    /** The ids of the multipart uploads to exactly this key that have begun and not ended. */
    public List<String> uploadsTo(S3Address address) throws S3Fault {
        try {
            return s3
                    .listMultipartUploadsPaginator(list ->
                            list.bucket(address.bucket()).prefix(address.key()).encodingType(EncodingType.URL))
                    .uploads()
                    .stream()
                    .filter(upload -> upload.key().equals(address.key()))
                    .map(MultipartUpload::uploadId)
                    .toList();
        } catch (SdkException cause) {
            throw S3Fault.of("list the uploads to", address, cause);
        }
    }

    /** Ends a multipart upload, so that it can never be completed. One that has ended already is no fault. */
    public void abort(S3Address address, String uploadId) throws S3Fault {
        try {
            s3.abortMultipartUpload(
                    abort -> abort.bucket(address.bucket()).key(address.key()).uploadId(uploadId));
        } catch (SdkException cause) {
            throwUnless(S3Fault.Kind.CONFLICT, S3Fault.of("abort an upload to", address, cause));
        }
    }

    private static void throwUnless(S3Fault.Kind expected, S3Fault fault) throws S3Fault {
        if (fault.kind() != expected) {
            throw fault;
        }
    }
}
