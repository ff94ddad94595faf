package io.gridmate.pipeline.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.gridmate.pipeline.analysis.Fingerprint;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserDefinedFileAttributeView;
import java.util.Optional;

/** Where a folder keeps each file's label: a short text that says how the file was made. */
interface FileLabels {
    /** Labels a draft that is about to become the file with this key. */
    void write(Path draft, String key, String label) throws IOException;

    Optional<String> read(Path file, String key);

    /** In an extended attribute, which is renamed along with the draft, or else wherever the fallback keeps them. */
    record InAttributes(FileLabels fallback) implements FileLabels {
        private static final String NAME = "gridmate";
        private static final int LONGEST = 96;

        @Override
        public void write(Path draft, String key, String label) throws IOException {
            try {
                attributes(draft).write(NAME, ByteBuffer.wrap(label.getBytes(US_ASCII)));
            } catch (IOException unsupported) {
                fallback.write(draft, key, label);
            }
        }

        @Override
        public Optional<String> read(Path file, String key) {
            try {
                ByteBuffer label = ByteBuffer.allocate(LONGEST);
                int length = attributes(file).read(NAME, label);
                return Optional.of(new String(label.array(), 0, length, US_ASCII));
            } catch (IOException absent) {
                return fallback.read(file, key);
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

    /** In one small file each. A label holds its file's checksum, so one whose draft never landed matches nothing. */
    record InFolder(Path folder) implements FileLabels {
        @Override
        public void write(Path draft, String key, String label) throws IOException {
            Files.createDirectories(folder);
            Files.writeString(place(key), label);
        }

        @Override
        public Optional<String> read(Path file, String key) {
            try {
                return Optional.of(Files.readString(place(key)));
            } catch (IOException absent) {
                return Optional.empty();
            }
        }

        private Path place(String key) {
            return folder.resolve(Fingerprint.of(key).hex());
        }
    }
}
