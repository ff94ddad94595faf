package io.gridmate.pipeline.s3;

import io.gridmate.pipeline.analysis.WorkFault;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkResponse;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.services.s3.model.PutObjectRequest;
import software.amazon.awssdk.services.s3.model.UploadPartRequest;
import software.amazon.awssdk.utils.Md5Utils;

/**
 * Writes an object of any size, whole or not at all: nothing is visible before {@link #commit}, and closing without it
 * leaves nothing. A small object takes one PUT. A large one goes in parts, one of which is in memory at a time.
 */
public final class UploadStream extends OutputStream {
    /** The smallest part that S3 allows. */
    public static final int FIRST_PART_BYTES = 5 << 20;

    /** An upload has at most 10,000 parts, so they grow: the last are 1.25 GiB and the whole is over 2 TiB. */
    private static final int PARTS_PER_DOUBLING = 1112;

    private final S3Client s3;
    private final S3Address address;
    private final PutObjectRequest target;
    private final Map<String, String> metadata;
    private final List<CompletedPart> parts = new ArrayList<>();
    private byte[] buffer = new byte[8192];
    private int used;
    private @Nullable String openUpload;
    private @Nullable String checkpointed;

    UploadStream(S3Client s3, S3Address address, PutObjectRequest target) {
        this.s3 = s3;
        this.address = address;
        this.target = target;
        this.metadata = new TreeMap<>(target.metadata());
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            if (used == partBytes()) {
                sendPart();
            } else if (used == buffer.length) {
                buffer = Arrays.copyOf(buffer, (int) Math.min(partBytes(), 4L * used));
            }
            int count = Math.min(length - done, buffer.length - used);
            System.arraycopy(bytes, offset + done, buffer, used, count);
            used += count;
            done += count;
        }
    }

    private int partBytes() {
        return FIRST_PART_BYTES << (parts.size() / PARTS_PER_DOUBLING);
    }

    /** Adds metadata that is known only at the end. S3 fixes it with the first part, so a large object goes without. */
    public void addLateMetadata(Map<String, String> late) {
        metadata.putAll(late);
    }

    /**
     * Sends all that was written as a multipart upload, however little it is. Until the commit, anyone can call the
     * write off with {@link S3Objects#abortUploadsTo}. Nothing may be written after this.
     */
    public void stage() throws WorkFault {
        if (used > 0 || parts.isEmpty()) {
            sendPart();
        }
    }

    /** Makes the object visible. A condition that does not hold, or an aborted upload, gives a CONFLICT. */
    public void commit() throws WorkFault {
        if (openUpload == null) {
            S3Calls.onExisting("write", address, this::putWhole);
        } else {
            stage();
            S3Calls.onExisting("write", address, this::completeParts);
            openUpload = null;
        }
    }

    public void commitUnlessEmpty() throws WorkFault {
        if (used > 0 || !parts.isEmpty()) {
            commit();
        }
    }

    /** Writes the whole content, commits it and closes. */
    public void commit(InputStream content) throws IOException {
        try (this) {
            content.transferTo(this);
            commit();
        }
    }

    /** Saves the upload as it stands, for another process to {@link #resume}. Closing no longer discards it. */
    public void suspend(OutputStream checkpoint) throws IOException {
        DataOutputStream out = new DataOutputStream(checkpoint);
        out.writeUTF(openUpload == null ? "" : openUpload);
        out.writeInt(parts.size());
        for (CompletedPart part : parts) {
            out.writeUTF(part.eTag());
        }
        out.write(buffer, 0, used);
        checkpointed = openUpload;
    }

    /** Carries on from a checkpoint, before anything else is written. After a fault, the checkpoint is still good. */
    public void resume(InputStream checkpoint) throws IOException {
        DataInputStream in = new DataInputStream(checkpoint);
        String id = in.readUTF();
        openUpload = id.isEmpty() ? null : id;
        checkpointed = openUpload;
        for (int left = in.readInt(); left > 0; left--) {
            addPart(in.readUTF());
        }
        in.transferTo(this);
    }

    private void addPart(String etag) {
        parts.add(
                CompletedPart.builder().partNumber(parts.size() + 1).eTag(etag).build());
    }

    private SdkResponse putWhole() {
        return s3.putObject(target.copy(put -> put.metadata(metadata).contentMD5(bufferMd5())), bufferBody());
    }

    private void sendPart() throws WorkFault {
        addPart(S3Calls.call("write", address, this::uploadPart));
        used = 0;
    }

    private String uploadPart() {
        if (openUpload == null) {
            openUpload = s3.createMultipartUpload(create -> create.bucket(address.bucket())
                            .key(address.key())
                            .contentType(target.contentType())
                            .metadata(metadata))
                    .uploadId();
        }
        UploadPartRequest part = UploadPartRequest.builder()
                .bucket(address.bucket())
                .key(address.key())
                .uploadId(openUpload)
                .partNumber(parts.size() + 1)
                .contentMD5(bufferMd5())
                .build();
        return s3.uploadPart(part, bufferBody()).eTag();
    }

    private SdkResponse completeParts() {
        return s3.completeMultipartUpload(complete -> complete.bucket(address.bucket())
                .key(address.key())
                .uploadId(openUpload)
                .multipartUpload(upload -> upload.parts(parts))
                .ifMatch(target.ifMatch())
                .ifNoneMatch(target.ifNoneMatch()));
    }

    private RequestBody bufferBody() {
        return RequestBody.fromContentProvider(
                () -> new ByteArrayInputStream(buffer, 0, used), used, target.contentType());
    }

    private String bufferMd5() {
        return Uncheck.get(() -> Md5Utils.md5AsBase64(new ByteArrayInputStream(buffer, 0, used)));
    }

    /** Discards whatever was not committed. */
    @Override
    public void close() throws WorkFault {
        String abandoned = openUpload;
        openUpload = null;
        if (abandoned != null && !abandoned.equals(checkpointed)) {
            new S3Objects(s3).abort(address, abandoned);
        }
    }
}
