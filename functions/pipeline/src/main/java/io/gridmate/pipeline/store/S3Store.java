package io.gridmate.pipeline.store;

import io.gridmate.pipeline.analysis.Fingerprint;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.s3.UploadStream;
import io.gridmate.pipeline.s3.WriteCondition;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOSupplier;
import software.amazon.awssdk.services.s3.model.S3Object;

/** A prefix in S3. A file's label travels in its metadata. */
public final class S3Store implements Store {
    private static final String FINGERPRINT = "gridmate-stamp";
    private static final String SOURCE = "gridmate-source";

    /** Marks a write that must replace nothing, and tells it from another run's when a lost reply makes it repeat. */
    private static final String WRITE = "gridmate-write";

    private final S3Objects s3;
    private final S3Address prefix;
    private volatile Optional<S3Lease> lease = Optional.empty();

    public S3Store(S3Objects s3, S3Address folder) {
        this.s3 = s3;
        this.prefix = folder.asFolder();
    }

    /** Whether the object belongs to the output of a run or a job. */
    public static boolean isLabelled(ObjectInfo object) {
        return object.metadata().containsKey(FINGERPRINT);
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
        return list("", key.isEmpty() ? "" : prefix.key() + key)
                .filter(file -> file.size() > 0 || !file.location().endsWith("/")); // Not the folder markers.
    }

    private Listing list(String start, String afterFullKey) {
        IOSupplier<Optional<S3Object>> objects = s3.list(prefix.plus(start), afterFullKey);
        int from = prefix.key().length();
        return () -> objects.get().map(object -> file(object.key().substring(from), object.size()));
    }

    /** A file known from an earlier listing. */
    public SourceFile file(String key, long size) {
        return new S3File(s3, prefix.plus(key), key, size);
    }

    @Override
    public boolean hasFolder(String key) throws IOException {
        return list(key, "").next().isPresent();
    }

    @Override
    public S3Store folder(String key) {
        return new S3Store(s3, prefix.plus(key));
    }

    @Override
    public void delete(String key) throws IOException {
        s3.delete(prefix.plus(key));
    }

    @Override
    public Optional<SourceFile> find(String key) throws IOException {
        return s3.head(prefix.plus(key)).map(info -> file(key, info.size()));
    }

    @Override
    public Optional<String> findName(String start, Predicate<String> test) throws IOException {
        return list(start, "").filter(file -> test.test(file.key())).next().map(SourceFile::key);
    }

    @Override
    public List<String> addresses(Store output) {
        return List.of(prefix.toString());
    }

    @Override
    public Closeable claim() throws IOException {
        S3Lease taken = new S3Lease(s3, prefix, "command " + UUID.randomUUID(), S3Lease.SHORT_TERM);
        taken.take();
        lease = Optional.of(taken);
        return taken.keep();
    }

    @Override
    public InputStream read(String key) throws IOException {
        return file(key, 0).open().bytes();
    }

    @Override
    public Draft create(String key, Label label) throws IOException {
        return draft(key, Map.of(FINGERPRINT, label.fingerprint().hex(), SOURCE, label.source()));
    }

    @Override
    public Draft createPlain(String name, Draft.IfPresent ifPresent) throws IOException {
        String mark = UUID.randomUUID().toString();
        return draft(name, ifPresent == Draft.IfPresent.FAIL ? Map.of(WRITE, mark) : Map.of());
    }

    private Draft draft(String key, Map<String, String> metadata) throws IOException {
        String type = key.endsWith(".csv") ? "text/csv; charset=utf-8" : "application/x-ndjson";
        WriteCondition condition = metadata.containsKey(WRITE) ? WriteCondition.ABSENT : WriteCondition.ALWAYS;
        UploadStream upload = s3.create(checked(key), type, metadata, condition);
        return new Draft() {
            @Override
            public OutputStream out() {
                return upload;
            }

            @Override
            public void commit() throws IOException {
                if (lease.isPresent()) {
                    lease.get().check();
                }
                try {
                    upload.commit();
                } catch (WorkFault fault) {
                    if (fault.kind() != WorkFault.Kind.CONFLICT || !metadata.containsKey(WRITE)) {
                        throw fault;
                    } else if (!s3.head(checked(key)).map(ObjectInfo::metadata).equals(Optional.of(metadata))) {
                        throw Draft.taken(locate(key));
                    }
                }
            }

            @Override
            public void close() throws IOException {
                upload.close();
            }
        };
    }

    @Override
    public Optional<Entry> entry(String key) throws IOException {
        return s3.head(checked(key)).map(info -> {
            String fingerprint = info.metadata().getOrDefault(FINGERPRINT, Fingerprint.NONE.hex());
            return new Entry(
                    new Label(new Fingerprint(fingerprint), info.metadata().getOrDefault(SOURCE, "")), info.modified());
        });
    }

    @Override
    public boolean isLocal() {
        return false;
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
