package io.gridmate.pipeline.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.gridmate.pipeline.analysis.Fingerprint;
import io.gridmate.pipeline.analysis.WorkFault;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** A local folder. Its drafts and its lock lie in a hidden folder of its own. */
final class FolderStore implements Store {
    private final Path root;
    private final Path scratch;
    private final FileLabels labels;
    private final AtomicLong drafts = new AtomicLong();
    private volatile Path lastFolderMade;

    FolderStore(Path root) {
        this(root, "gridmate");
    }

    FolderStore(Path root, String labelAttribute) {
        this.root = root.toString().isEmpty() ? Path.of(".") : root;
        this.scratch = this.root.resolve(OWN_FOLDER).resolve("drafts");
        this.labels = new FileLabels(labelAttribute, scratch.resolveSibling("seals"));
        this.lastFolderMade = this.root;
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
        FileChannel lock = FileChannel.open(scratch.resolveSibling("lock"), CREATE, WRITE, NOFOLLOW_LINKS);
        try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(scratch)) {
            if (isHeldByAnother(lock)) {
                throw WorkFault.Kind.IN_USE.because(root + ": another run is writing there");
            }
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
        Listing files =
                new FolderWalk(root, file -> file.path().endsWith(OWN_FOLDER) || Files.isSymbolicLink(file.path()));
        return () -> files.next()
                .map(file -> file.key().contains("%")
                        ? new UnversionedFile(keyOf(file.key()), file.location(), file.size(), file::open)
                        : file);
    }

    @Override
    public Optional<SourceFile> find(String key) throws IOException {
        Path path = below(key);
        try {
            LocalFile found = LocalFile.at(key, path);
            return found.isFolder() ? Optional.empty() : Optional.of(found);
        } catch (FileSystemException fault) {
            Path last = path.toAbsolutePath();
            while (last.getParent() != null && !Files.exists(last, NOFOLLOW_LINKS)) {
                last = last.getParent();
            }
            if (!Files.exists(last)) {
                throw new IOException(last + ": a link to something that is away", fault);
            } else if (fault instanceof NoSuchFileException || Files.isRegularFile(last)) {
                return Optional.empty();
            }
            throw fault;
        }
    }

    @Override
    public Optional<String> findName(String start, Predicate<String> test) throws IOException {
        try (Stream<Path> paths = Files.list(root)) {
            return paths.map(path -> path.getFileName().toString())
                    .filter(name -> name.startsWith(start) && test.test(name))
                    .findAny();
        } catch (NoSuchFileException none) {
            return Optional.empty();
        }
    }

    /** A missing folder was deleted or moved only if the one above it is in use: an idle mount point is empty. */
    @Override
    public boolean isInReach() {
        String[] neighbours = root.toAbsolutePath().resolveSibling("").toFile().list();
        return Files.isDirectory(root) || (neighbours != null && neighbours.length > 0);
    }

    /** The path without links, the path as it was given, and the path from the output, in case both move together. */
    @Override
    public List<String> addresses(Store output) throws IOException {
        Path real = root.toRealPath();
        Set<String> addresses = new LinkedHashSet<>(
                List.of(real.toString(), root.toAbsolutePath().toString()));
        if (output instanceof FolderStore folder && Files.exists(folder.root)) {
            Path from = folder.root.toRealPath();
            if (Objects.equals(from.getRoot(), real.getRoot())) {
                addresses.add("." + File.separator + from.relativize(real));
            }
        }
        return List.copyOf(addresses);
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

    /** The label is short enough to fit in the inode, where it takes no block of its own. */
    @Override
    public Draft create(String key, Label label) throws IOException {
        Path target = pathOf(key);
        Path temporary = scratch.resolve(Long.toString(drafts.incrementAndGet()));
        return new FileDraft(temporary, target, Draft.IfPresent.REPLACE, checksum -> {
            makeFolder(Objects.requireNonNull(target.getParent()));
            labels.write(temporary, key, label.fingerprint().hex() + ":" + label.source() + ending(checksum));
        });
    }

    @Override
    public Draft createPlain(String name, Draft.IfPresent ifPresent) throws IOException {
        return FileDraft.of(root.resolve(name), ifPresent);
    }

    @Override
    public Optional<Entry> entry(String key) throws IOException {
        Path file = pathOf(key);
        if (!file.toFile().exists()) { // Much quicker than the exception for a missing file.
            return Optional.empty();
        }
        String[] parts = labels.read(file, key).split(":", -1);
        Label label = parts.length == 3 ? new Label(new Fingerprint(parts[0]), parts[1]) : Label.NONE;
        return Optional.of(new Entry(label, LocalFile.at(key, file).changed().toInstant()));
    }

    @Override
    public boolean isIntact(String key) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(read(key), new CRC32C())) {
            in.transferTo(OutputStream.nullOutputStream());
            return labels.read(pathOf(key), key)
                    .endsWith(ending(in.getChecksum().getValue()));
        }
    }

    private static String ending(long checksum) {
        return ":" + Long.toHexString(checksum);
    }

    @Override
    public boolean isLocal() {
        return true;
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
        return below(safe.toString());
    }

    private Path below(String key) throws IOException {
        try {
            return Path.of(root.toString(), key);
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
        if (!folder.toFile().mkdir() && !Files.isDirectory(folder, NOFOLLOW_LINKS)) {
            if (Files.isSymbolicLink(folder)) {
                throw new IOException(folder + ": a link is in the way, and results are never written through one");
            }
            Files.createDirectory(folder); // Fails as mkdir did, but says why.
        }
        lastFolderMade = folder;
    }
}
