package io.gridmate.pipeline.internal.store;

import io.gridmate.pipeline.internal.analysis.Fingerprint;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.s3.S3Objects;
import io.gridmate.pipeline.internal.s3.UploadStream;
import io.gridmate.pipeline.internal.s3.WriteCondition;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;

/** A prefix in S3. A file's fingerprint travels in its metadata. */
public final class S3Store implements Store {
    private static final String FINGERPRINT = "gridmate-stamp";

    private final S3Objects s3;
    private final S3Address prefix;

    public S3Store(S3Objects s3, S3Address folder) {
        this.s3 = s3;
        this.prefix = folder.asFolder();
    }

    public S3Address prefix() {
        return prefix;
    }

    @Override
    public Listing list() {
        return listAfter("");
    }

    /** The files whose keys, below the prefix, come after this one; all of them for an empty one. */
    public Listing listAfter(String key) {
        S3Objects.Cursor objects = s3.list(prefix, key.isEmpty() ? "" : prefix.key() + key);
        Listing all = () -> objects.next()
                .map(object -> file(object.key().substring(prefix.key().length()), object.size()));
        return all.filter(file -> file.size() > 0 || !file.location().endsWith("/")); // Not the folder markers.
    }

    /** A file known from an earlier listing. */
    public SourceFile file(String key, long size) {
        return new S3File(s3, prefix.plus(key), key, size);
    }

    @Override
    public boolean hasFolder(String key) throws IOException {
        return s3.list(prefix.plus(key), "").next().isPresent();
    }

    @Override
    public S3Store folder(String key) {
        return new S3Store(s3, prefix.plus(key));
    }

    @Override
    public void delete(String key) throws IOException {
        s3.delete(prefix.plus(key));
    }

    /** Whether there is an object with this key. */
    public boolean holds(String key) throws IOException {
        S3Address address = prefix.plus(key);
        return address.keyBytes() <= S3Address.MAX_KEY_BYTES && s3.head(address).isPresent();
    }

    @Override
    public InputStream read(String key) throws IOException {
        return file(key, 0).open().bytes();
    }

    @Override
    public Draft create(String key, Fingerprint fingerprint) throws IOException {
        String type = key.endsWith(".csv") ? "text/csv; charset=utf-8" : "application/x-ndjson";
        UploadStream upload =
                s3.create(checked(key), type, Map.of(FINGERPRINT, fingerprint.hex()), WriteCondition.ALWAYS);
        return new Draft() {
            @Override
            public OutputStream out() {
                return upload;
            }

            @Override
            public void commit() throws IOException {
                upload.commit();
            }

            @Override
            public void close() throws IOException {
                upload.close();
            }
        };
    }

    @Override
    public Optional<Fingerprint> fingerprintOf(String key) throws IOException {
        return s3.head(checked(key))
                .map(info -> info.metadata().get(FINGERPRINT))
                .map(Fingerprint::new);
    }

    @Override
    public String locate(String key) {
        return prefix.plus(key).toString();
    }

    private S3Address checked(String key) throws IOException {
        S3Address address = prefix.plus(key);
        if (address.keyBytes() > S3Address.MAX_KEY_BYTES) {
            throw new IOException(address + ": S3 allows a key at most " + S3Address.MAX_KEY_BYTES + " bytes");
        }
        return address;
    }
}
