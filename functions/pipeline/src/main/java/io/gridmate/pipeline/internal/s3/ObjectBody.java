package io.gridmate.pipeline.internal.s3;

import java.io.IOException;
import java.io.InputStream;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;

/**
 * An object's content. A transfer that stops short throws {@link S3Fault} and never looks like the end of the file:
 * a board cut between two rows would be a different, valid board.
 */
public final class ObjectBody extends InputStream {
    private final S3Address address;
    private final ResponseInputStream<GetObjectResponse> transfer;
    private final ObjectInfo info;
    private long received;

    ObjectBody(S3Address address, ResponseInputStream<GetObjectResponse> transfer) {
        GetObjectResponse reply = transfer.response();
        this.address = address;
        this.transfer = transfer;
        this.info = ObjectInfo.of(reply.eTag(), reply.versionId(), reply.contentLength(), reply.metadata());
    }

    public ObjectInfo info() {
        return info;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {

        int count;
        try {
            count = transfer.read(into, offset, length);
        } catch (IOException | SdkException broken) {
            throw cut(broken.toString());
        }
        if (count < 0 && received < info.size()) {
            throw cut("the connection closed");
        }
        received += Math.max(count, 0);
        return count;
    }

    private S3Fault cut(String reason) {
        return new S3Fault(
                S3Fault.Kind.PASSING,
                "cannot read " + address + ": cut after " + received + " of " + info.size() + " bytes: " + reason);
    }

    /** Drops what is unread, where a plain close might download it. */
    @Override
    public void close() throws IOException {
        if (received < info.size()) {
            transfer.abort();
        } else {
            transfer.close();
        }
    }
}
