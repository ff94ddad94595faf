package io.gridmate.pipeline.store;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What one look at a path tells, following links.
 *
 * @param changed when the file last changed in any way. Unlike {@code modified}, no program can set it back
 * @param inode which file of its disk this is. Unlike the identity, it outlasts mounting the disk again
 * @param identity equal for all paths to one file
 */
record FileFacts(Kind kind, long size, FileTime modified, FileTime changed, String inode, Object identity) {
    private static final boolean UNIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix");

    enum Kind {
        FILE,
        FOLDER,
        OTHER
    }

    static FileFacts of(Path path) throws IOException {
        if (!UNIX) {
            BasicFileAttributes basic = Files.readAttributes(path, BasicFileAttributes.class);
            Kind kind = basic.isRegularFile() ? Kind.FILE : basic.isDirectory() ? Kind.FOLDER : Kind.OTHER;
            Path real = path.toRealPath();
            FileTime modified = basic.lastModifiedTime();
            return new FileFacts(kind, basic.size(), modified, modified, real.toString(), real);
        }
        Map<String, Object> unix = Files.readAttributes(path, "unix:mode,size,lastModifiedTime,ctime,ino,fileKey");
        return new FileFacts(
                kindOf((Integer) get(unix, "mode")),
                (Long) get(unix, "size"),
                (FileTime) get(unix, "lastModifiedTime"),
                (FileTime) get(unix, "ctime"),
                get(unix, "ino").toString(),
                get(unix, "fileKey"));
    }

    /** Empty if nothing can be seen at the path. */
    static Optional<Object> identityOf(Path path) {
        try {
            return Optional.of(of(path).identity());
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    private static Kind kindOf(int mode) {
        return switch (mode & 0xF000) {
            case 0x8000 -> Kind.FILE;
            case 0x4000 -> Kind.FOLDER;
            default -> Kind.OTHER;
        };
    }

    private static Object get(Map<String, Object> attributes, String name) {
        return Objects.requireNonNull(attributes.get(name));
    }
}
