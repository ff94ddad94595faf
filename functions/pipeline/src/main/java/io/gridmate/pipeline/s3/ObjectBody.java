package io.gridmate.pipeline.s3;

import io.gridmate.pipeline.analysis.WorkFault;
import java.io.IOException;
import java.io.InputStream;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.GetObjectRequest;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;

/**
 * An object's content. A transfer that breaks off is resumed where it stopped, since S3 may drop a connection that is
 * left idle while a large board is solved. If that fails too, it throws {@link WorkFault} and never looks like the end of
 * the file: a board cut between two rows would be a different, valid board.
 */
public final class ObjectBody extends InputStream {
    private static final int TRIES_WITHOUT_PROGRESS = 3;

    private final S3Client s3;
    private final S3Address address;
    private final ObjectInfo info;
    private ResponseInputStream<GetObjectResponse> transfer;
    private long received;

    ObjectBody(S3Client s3, S3Address address, ResponseInputStream<GetObjectResponse> transfer) {
        this.s3 = s3;
        this.address = address;
        this.transfer = transfer;
        this.info = ObjectInfo.of(transfer.response());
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
        for (int tries = 1; ; tries++) {
            String reason = "the connection closed";
            try {
                int count = transfer.read(into, offset, length);
                if (count >= 0 || received >= info.size()) {
                    received += Math.max(count, 0);
                    return count;
                }
            } catch (IOException | SdkException broken) {
                reason = broken.toString();
            }
            if (tries == TRIES_WITHOUT_PROGRESS || received >= info.size() || !resume()) {
                throw WorkFault.Kind.SERVICE.because("cannot read " + address + ": cut after " + received + " of "
                        + info.size() + " bytes: " + reason);
            }
        }
    }

    /** Returns whether S3 sent just the rest. If the object has changed meanwhile, it throws a CONFLICT. */
    private boolean resume() throws WorkFault {
        transfer.abort();
        GetObjectRequest.Builder rest = S3Objects.get(address).range("bytes=" + received + "-");
        rest.ifMatch('"' + info.etag() + '"');
        transfer = S3Calls.onExisting("read", address, () -> s3.getObject(rest.build()));
        return String.valueOf(transfer.response().contentRange()).startsWith("bytes " + received + "-");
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
