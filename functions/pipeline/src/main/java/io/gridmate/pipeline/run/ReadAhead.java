package io.gridmate.pipeline.run;

import io.gridmate.pipeline.analysis.OrderedPool;
import io.gridmate.pipeline.store.Listing;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.UnversionedFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.apache.commons.io.function.IOConsumer;

/** Goes through a listing, and fetches its small files, several at a time, while earlier ones are being read. */
public final class ReadAhead {
    private static final int SMALL = 1 << 18;

    private ReadAhead() {}

    /** With no transfers, it hands over the files as they are. */
    public static void forEach(Listing files, int transfers, IOConsumer<SourceFile> reader) throws IOException {
        try (OrderedPool<SourceFile> pool = new OrderedPool<>("transfer", Math.max(1, transfers), reader)) {
            for (SourceFile file : files) {
                if (transfers == 0) {
                    reader.accept(file);
                } else {
                    pool.add(
                            0,
                            () -> file.size() == SourceFile.UNKNOWN_SIZE || file.size() > SMALL ? file : fetch(file));
                }
            }
            pool.finish();
        }
    }

    /** A file that has grown since it was listed is left to be opened in its turn. */
    private static SourceFile fetch(SourceFile file) {
        try (SourceFile.Content content = file.open()) {
            byte[] bytes = content.bytes().readNBytes(SMALL + 1);
            SourceFile.Content fetched = new SourceFile.Content(new ByteArrayInputStream(bytes), content.version());
            return bytes.length > SMALL
                    ? file
                    : new UnversionedFile(file.key(), file.location(), file.size(), () -> fetched);
        } catch (IOException fault) {
            return UnversionedFile.unreachable(file.key(), file.location(), fault);
        }
    }
}
