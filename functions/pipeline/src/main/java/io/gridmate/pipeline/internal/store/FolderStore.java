package io.gridmate.pipeline.internal.store;

import io.gridmate.pipeline.internal.analysis.Fingerprint;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** A local folder. Its drafts and its lock lie in a hidden folder of its own. */
public final class FolderStore implements Store {
    public static final String OWN_FOLDER = ".gridmate";

    private final Path root;
    private final Path scratch;
    private final FileLabels labels;
    private final AtomicLong drafts = new AtomicLong();
    private volatile Path lastFolderMade;

    public FolderStore(Path root) {
        this(
                root,
                new FileLabels.InAttributes(
                        new FileLabels.InFolder(root.resolve(OWN_FOLDER).resolve("seals"))));
    }

    FolderStore(Path root, FileLabels labels) {
        this.root = root.toString().isEmpty() ? Path.of(".") : root;
        this.scratch = this.root.resolve(OWN_FOLDER).resolve("drafts");
        this.labels = labels;
        this.lastFolderMade = this.root;
    }

    public Path root() {
        return root;
    }

    /** The next {@link #claim()} empties it, so a kill leaves nothing for long. */
    @Override
    public Path scratch() {
        return scratch;
    }

    /** Makes the folder too. The claim also ends with this process. */
    @Override
    public Closeable claim() throws IOException {
        if (!Files.isDirectory(root)) {
            Files.createDirectories(root);
        }
        makeFolder(scratch);
        FileChannel lock = FileChannel.open(
                scratch.resolveSibling("lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE,
                LinkOption.NOFOLLOW_LINKS);
        if (isHeldByAnother(lock)) {
            lock.close();
            throw new IOException(root + ": another run is writing there");
        }
        try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(scratch)) {
            for (Path leftover : leftovers) {
                Files.delete(leftover);
            }
        } catch (IOException fault) {
            lock.close();
            throw fault;
        }
        return lock;
    }

    private static boolean isHeldByAnother(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() == null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return true;
        }
    }

    /** Leaves out links, which the store never makes and which could lead out of it. */
    @Override
    public Listing list() throws IOException {
        Listing files = new FolderWalk(root, (path, facts) -> path.endsWith(OWN_FOLDER) || Files.isSymbolicLink(path));
        return () -> files.next()
                .map(file -> file.key().contains("%")
                        ? new UnversionedFile(keyOf(file.key()), file.location(), file.size(), file::open)
                        : file);
    }

    @Override
    public Store folder(String key) throws IOException {
        Path folder = root.resolve(key);
        if (Files.isSymbolicLink(folder)) {
            throw new IOException(folder + ": a link is in the way, and results are never deleted through one");
        }
        return new FolderStore(folder);
    }

    /** Deletes the folders that this leaves empty too. */
    @Override
    public synchronized void delete(String key) throws IOException {
        Path path = pathOf(key);
        Files.deleteIfExists(path);
        do {
            path = Objects.requireNonNull(path.getParent());
        } while (!path.equals(root) && path.toFile().delete());
        lastFolderMade = root;
    }

    @Override
    public boolean hasFolder(String key) {
        return Files.isDirectory(root.resolve(key));
    }

    @Override
    public InputStream read(String key) throws IOException {
        return new FileInputStream(pathOf(key).toFile());
    }

    @Override
    public Draft create(String key, Fingerprint fingerprint) throws IOException {
        Path target = pathOf(key);
        return new FileDraft(scratch.resolve(Long.toString(drafts.incrementAndGet())), target, written -> {
            makeFolder(Objects.requireNonNull(target.getParent()));
            labels.write(written, key, fingerprint.hex() + state(written));
        });
    }

    @Override
    public Optional<Fingerprint> fingerprintOf(String key) throws IOException {
        Path file = pathOf(key);
        String state;
        try {
            state = state(file);
        } catch (FileSystemException missing) {
            return Optional.empty();
        }
        return labels.read(file, key)
                .filter(label -> label.endsWith(state))
                .map(label -> new Fingerprint(label.substring(0, label.length() - state.length())));
    }

    /** What an edit or a truncation changes, and a rename does not. Short, so that a label fits in the inode. */
    private static String state(Path file) throws IOException {
        BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        long modified = now.lastModifiedTime().to(TimeUnit.NANOSECONDS);
        return " " + Long.toString(now.size(), Character.MAX_RADIX) + " "
                + Long.toString(modified, Character.MAX_RADIX);
    }

    @Override
    public String locate(String key) {
        return root + File.separator + key;
    }

    /**
     * S3 allows the parts "", "." and ".." in a key. Such a part gains a leading {@code %}, and so does one that already
     * looks like the outcome, so that different keys keep different paths.
     */
    private Path pathOf(String key) throws IOException {
        StringJoiner safe = new StringJoiner("/");
        for (String part : key.split("/", -1)) {
            int marks = 0;
            while (part.startsWith("%", marks)) {
                marks++;
            }
            safe.add("..".startsWith(part.substring(marks)) ? "%" + part : part);
        }
        if (File.separatorChar == '\\' && (key.contains("\\") || key.contains(":"))) {
            throw new IOException(locate(key) + ": not a name that this system allows");
        }
        try {
            return root.resolve(safe.toString());
        } catch (InvalidPathException fault) {
            throw new IOException(locate(key) + ": not a name that this system allows", fault);
        }
    }

    /** Undoes {@link #pathOf}. */
    private static String keyOf(String path) {
        return path.replaceAll("(?<=^|/)%(%*\\.{0,2})(?=/|$)", "$1");
    }

    /** Refuses to pass through a link, which could lead out of the store. */
    private void makeFolder(Path folder) throws IOException {
        if (folder.equals(lastFolderMade) || folder.equals(root)) {
            return;
        }
        makeFolder(Objects.requireNonNull(folder.getParent()));
        if (!folder.toFile().mkdir() && !Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            if (Files.isSymbolicLink(folder)) {
                throw new IOException(folder + ": a link is in the way, and results are never written through one");
            }
            Files.createDirectory(folder); // Fails as mkdir did, but says why.
        }
        lastFolderMade = folder;
    }
}
