package io.gridmate.cli.internal.files;

import io.gridmate.pipeline.internal.input.Input;
import io.gridmate.pipeline.internal.output.OutputLayout;
import io.gridmate.pipeline.internal.s3.ObjectInfo;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.s3.S3Clients;
import io.gridmate.pipeline.internal.s3.S3Objects;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.S3File;
import io.gridmate.pipeline.internal.store.S3Store;
import io.gridmate.pipeline.internal.store.SourceFile;
import io.gridmate.pipeline.internal.store.Store;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Arguments that start with {@code s3://}. A run without any never loads this class, nor any of AWS's. */
final class S3Arguments {
    private final S3Objects s3;

    S3Arguments() throws IOException {
        try {
            this.s3 = new S3Objects(S3Clients.create());
        } catch (RuntimeException fault) {
            throw new IOException("cannot set up the S3 client: " + fault.getMessage(), fault);
        }
    }

    Store store(S3Address folder) {
        return new S3Store(s3, folder);
    }

    BoardFolder shelf(S3Address folder) {
        return new BoardFolder.Prefix(s3, folder.asFolder());
    }

    /** The prefix that an address names, or the one that holds the object that it names. */
    S3Store folderOf(S3Address address) throws IOException {
        boolean object = !address.equals(address.asFolder()) && s3.head(address).isPresent();
        String parent = address.key().substring(0, address.key().lastIndexOf('/') + 1);
        return new S3Store(s3, object ? new S3Address(address.bucket(), parent) : address);
    }

    /** The object with exactly this key if there is one, and otherwise all that lie under it as a folder. */
    Input input(S3Address address, Predicate<String> names, Optional<S3Address> output) throws IOException {
        Predicate<S3Address> foreign = object -> output.isEmpty() || !OutputLayout.isOutput(object, output.get());
        S3Address folder = address.asFolder();
        Optional<ObjectInfo> object = folder.equals(address) ? Optional.empty() : s3.head(address);
        if (object.isPresent()) {
            String name = address.key().substring(address.key().lastIndexOf('/') + 1);
            SourceFile file = new S3File(s3, address, name, object.get().size());
            return () -> Listing.of(foreign.test(address) ? List.of(file) : List.of());
        }
        Store store = store(folder);
        if (!folder.equals(address) && !store.hasFolder("")) {
            throw new NoSuchFileException(address.toString());
        }
        return () -> store.list().filter(file -> names.test(file.key()) && foreign.test(folder.plus(file.key())));
    }
}
