package io.gridmate.pipeline.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.gridmate.pipeline.analysis.Fingerprint;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserDefinedFileAttributeView;

/**
 * Where a folder keeps each file's label, a short text that says how the file was made: in an extended attribute, which is
 * renamed along with the draft, or failing that in a small file. A label holds its file's checksum, so one whose draft never
 * landed matches nothing.
 */
record FileLabels(String attribute, Path fallback) {
    private static final int LONGEST = 96;

    /** Labels a draft that is about to become the file with this key. */
    void write(Path draft, String key, String label) throws IOException {
        try {
            attributes(draft).write(attribute, ByteBuffer.wrap(label.getBytes(US_ASCII)));
        } catch (IOException unsupported) {
            Files.createDirectories(fallback);
            Files.writeString(fallback.resolve(Fingerprint.of(key).hex()), label);
        }
    }

    /** Empty if the file has none. */
    String read(Path file, String key) {
        try {
            ByteBuffer label = ByteBuffer.allocate(LONGEST);
            return new String(label.array(), 0, attributes(file).read(attribute, label), US_ASCII);
        } catch (IOException absent) {
            return readFallback(key);
        }
    }

    private String readFallback(String key) {
        try {
            return Files.readString(fallback.resolve(Fingerprint.of(key).hex()));
        } catch (IOException absent) {
            return "";
        }
    }

    private static UserDefinedFileAttributeView attributes(Path file) throws IOException {
        UserDefinedFileAttributeView view = Files.getFileAttributeView(file, UserDefinedFileAttributeView.class);
        if (view == null) {
            throw new IOException("this system has no extended attributes");
        }
        return view;
    }
}
