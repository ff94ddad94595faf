package io.gridmate.pipeline.store;

import io.gridmate.pipeline.s3.ObjectBody;
import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;

/** An object in S3. */
record S3File(S3Objects s3, S3Address address, String key, long size) implements SourceFile {
    @Override
    public String location() {
        return address.toString();
    }

    /** Asks S3, because a listing shows no metadata, and new options there leave the ETag as it was. */
    @Override
    public Optional<Version> version() throws IOException {
        return s3.head(address).map(S3File::versionOf);
    }

    @Override
    public Content open() throws IOException {
        ObjectBody body = s3.open(address).orElseThrow(() -> new NoSuchFileException(location()));
        return new Content(body, Optional.of(versionOf(body.info())));
    }

    private static Version versionOf(ObjectInfo info) {
        return new Version(info.etag() + " " + info.size(), info.metadata());
    }
}
