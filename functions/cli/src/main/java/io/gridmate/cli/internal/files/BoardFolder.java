package io.gridmate.cli.internal.files;

import io.gridmate.pipeline.internal.analysis.Fingerprint;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.s3.S3Objects;
import io.gridmate.pipeline.internal.store.Draft;
import io.gridmate.pipeline.internal.store.FileDraft;
import io.gridmate.pipeline.internal.store.FileFacts;
import io.gridmate.pipeline.internal.store.LocalFile;
import io.gridmate.pipeline.internal.store.S3Store;
import io.gridmate.pipeline.internal.store.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Where {@code generate} and {@code pack} put board files. Unlike a store, it keeps nothing hidden beside them. */
public interface BoardFolder {
    Draft create(String name) throws IOException;

    boolean holds(String name) throws IOException;

    /** Whether a listed file is the one that has this name here. */
    boolean isSameFile(String name, SourceFile file);

    String locate(String name);

    /** A local folder, made when the first file is. */
    record Folder(Path path) implements BoardFolder {
        @Override
        public Draft create(String name) throws IOException {
            return FileDraft.of(path.resolve(name));
        }

        @Override
        public boolean holds(String name) {
            return Files.exists(path.resolve(name));
        }

        @Override
        public boolean isSameFile(String name, SourceFile file) {
            return file instanceof LocalFile local
                    && FileFacts.identityOf(path.resolve(name))
                            .equals(Optional.of(local.facts().identity()));
        }

        @Override
        public String locate(String name) {
            return path.resolve(name).toString();
        }
    }

    record Prefix(S3Objects s3, S3Address prefix) implements BoardFolder {
        @Override
        public Draft create(String name) throws IOException {
            return new S3Store(s3, prefix).create(name, Fingerprint.of(name));
        }

        @Override
        public boolean holds(String name) throws IOException {
            return s3.head(prefix.plus(name)).isPresent();
        }

        @Override
        public boolean isSameFile(String name, SourceFile file) {
            return file.location().equals(locate(name));
        }

        @Override
        public String locate(String name) {
            return prefix.plus(name).toString();
        }
    }
}
