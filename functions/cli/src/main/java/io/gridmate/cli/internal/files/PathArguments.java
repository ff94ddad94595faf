package io.gridmate.cli.internal.files;

import io.gridmate.cli.internal.Terminal;
import io.gridmate.cli.internal.UsageException;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.internal.input.Input;
import io.gridmate.pipeline.internal.input.InputNames;
import io.gridmate.pipeline.internal.output.Pruner;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.store.FileFacts;
import io.gridmate.pipeline.internal.store.FolderStore;
import io.gridmate.pipeline.internal.store.FolderWalk;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.LocalFile;
import io.gridmate.pipeline.internal.store.S3Store;
import io.gridmate.pipeline.internal.store.SourceFile;
import io.gridmate.pipeline.internal.store.Store;
import io.gridmate.pipeline.internal.store.UnversionedFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns a command's arguments into its inputs and its output. A malformed one gives {@link UsageException}. */
public final class PathArguments {
    public static final String STANDARD_INPUT = "-";

    private static final int TRANSFERS = 16;

    private final Predicate<String> names;
    private final InputStream standardInput;
    private final Set<Path> specialFiles = new ConcurrentSkipListSet<>();
    private List<Path> localOutputs = List.of();
    private Optional<S3Address> remoteOutput = Optional.empty();
    private @Nullable S3Arguments s3;

    public PathArguments(Options options, InputStream standardInput) {
        this(new InputNames(options), standardInput);
    }

    /** Below a folder or prefix, only the files whose paths pass the test are inputs. */
    PathArguments(Predicate<String> names, InputStream standardInput) {
        this.names = names;
        this.standardInput = standardInput;
    }

    /** Opens the output, and keeps the {@code written} keys in it out of all inputs made after this. Writes nothing. */
    public Store output(String argument, List<String> written) throws IOException {
        if (S3Address.isAddress(argument)) {
            S3Address folder = address(argument);
            remoteOutput = Optional.of(folder);
            return s3().store(folder);
        }
        FolderStore folder = new FolderStore(pathOf(argument));
        localOutputs = written.stream().map(folder.root()::resolve).toList();
        return folder;
    }

    /** Checks that every input exists, so that a slip of the keyboard stops the command before it writes anything. */
    public List<Input> inputs(List<String> arguments) throws IOException {
        if (arguments.indexOf(STANDARD_INPUT) != arguments.lastIndexOf(STANDARD_INPUT)) {
            throw new UsageException("standard input ('-') can be read only once");
        }
        List<Input> inputs = new ArrayList<>();
        for (String argument : arguments) {
            if (argument.equals(STANDARD_INPUT)) {
                inputs.add(() -> Listing.of(List.of(UnversionedFile.pipe(STANDARD_INPUT, standardInput))));
            } else if (S3Address.isAddress(argument)) {
                S3Address address = address(argument);
                inputs.add(s3().input(address, names, remoteOutput));
            } else {
                inputs.add(local(pathOf(argument)));
            }
        }
        return inputs;
    }

    /**
     * Says whether a file with a given key lies in one of the arguments, whatever the globs say. A file as an argument
     * stands for its whole folder, so that naming one file does not make its neighbours count as gone.
     */
    public Pruner.Sources sources(List<String> arguments) throws IOException {
        Map<String, Pruner.Sources> folders = new LinkedHashMap<>();
        for (String argument : arguments) {
            if (argument.equals(STANDARD_INPUT)) {
                throw new UsageException("--prune cannot tell what is gone from standard input");
            } else if (S3Address.isAddress(argument)) {
                S3Store folder = s3().folderOf(address(argument));
                folders.put(folder.locate(""), folder::holds);
            } else {
                Path path = pathOf(argument).toAbsolutePath();
                Path folder = Files.isDirectory(path) ? path : Objects.requireNonNull(path.getParent());
                folders.put(folder.toString(), key -> mayHold(folder, key));
            }
        }
        return key -> {
            for (Pruner.Sources folder : folders.values()) {
                if (folder.hold(key)) {
                    return true;
                }
            }
            return false;
        };
    }

    /** A file that cannot be looked at is not known to be gone. */
    private static boolean mayHold(Path folder, String key) {
        try {
            Path file = folder.resolve(key);
            return !Files.notExists(file, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(file);
        } catch (InvalidPathException unspellable) {
            return true;
        }
    }

    /** The one file that an argument names. */
    public static SourceFile oneFile(String argument, InputStream standardInput) throws IOException {
        boolean folder = !S3Address.isAddress(argument) && Files.isDirectory(Path.of(argument));
        Optional<SourceFile> file = folder
                ? Optional.empty()
                : new PathArguments(key -> false, standardInput)
                        .inputs(List.of(argument))
                        .get(0)
                        .list()
                        .next();
        return file.orElseThrow(() ->
                new IOException(argument + ": a folder, where a file is needed; 'gridmate report' draws many results"));
    }

    /** How a message refers to the file. */
    public static String label(SourceFile file) {
        return file.location().equals(STANDARD_INPUT) ? "standard input" : file.location();
    }

    /** A folder or prefix for new board files. */
    public BoardFolder shelf(String argument) throws IOException {
        if (S3Address.isAddress(argument)) {
            S3Address folder = address(argument);
            return s3().shelf(folder);
        }
        return new BoardFolder.Folder(pathOf(argument));
    }

    /** One new board file. */
    public FileSeries file(String argument) throws IOException {
        int nameAt = Math.max(argument.lastIndexOf('/'), argument.lastIndexOf(File.separatorChar)) + 1;
        boolean folder =
                S3Address.isAddress(argument) ? address(argument).key().isEmpty() : Files.isDirectory(pathOf(argument));
        if (folder || nameAt == argument.length()) {
            throw new UsageException(argument + " is a folder, where a file's name is needed");
        }
        return FileSeries.single(shelf(nameAt == 0 ? "." : argument.substring(0, nameAt)), argument.substring(nameAt));
    }

    /** How many workers should wait for the network: none unless an input or the output is in S3. */
    public int transfers() {
        return s3 == null ? 0 : TRANSFERS;
    }

    /** Names what the folders held that might never end if it were read. Call it once the inputs have been listed. */
    public void reportSpecialFiles(Terminal terminal) {
        for (Path special : specialFiles) {
            terminal.complain(special + ": passed over, since it is a pipe, socket or device; name it to have it read");
        }
    }

    private Input local(Path path) throws IOException {
        FileFacts facts = FileFacts.of(path);
        List<Path> outputs = localOutputs;
        return () -> {
            OwnOutputFilter ownOutput = new OwnOutputFilter(outputs);
            if (ownOutput.holds(path, facts)) {
                return Listing.of(List.of());
            }
            if (facts.kind() == FileFacts.Kind.FOLDER) {
                FolderWalk.Exclusion exclusion = (entry, seen) -> {
                    boolean excluded = ownOutput.excludes(entry, seen);
                    if (!excluded
                            && seen.kind() == FileFacts.Kind.OTHER
                            && names.test(path.relativize(entry).toString())) {
                        specialFiles.add(entry);
                    }
                    return excluded;
                };
                return new FolderWalk(path, exclusion).filter(file -> names.test(file.key()));
            }
            return Listing.of(List.of(new LocalFile(String.valueOf(path.getFileName()), path, facts)));
        };
    }

    private static S3Address address(String argument) {
        try {
            return S3Address.parse(argument);
        } catch (IllegalArgumentException wrong) {
            throw new UsageException(String.valueOf(wrong.getMessage()));
        }
    }

    private static Path pathOf(String argument) {
        if (argument.isEmpty()) {
            throw new UsageException("an empty argument names no file or folder");
        }
        if (argument.equals(STANDARD_INPUT)) {
            throw new UsageException("'-' is no file or folder: leave -o out to write to standard output");
        }
        if (argument.contains("://") && !Files.exists(Path.of(argument))) {
            throw new UsageException("'" + argument + "' is neither a path nor an s3:// address");
        }
        return Path.of(argument);
    }

    private S3Arguments s3() throws IOException {
        if (s3 == null) {
            s3 = new S3Arguments();
        }
        return s3;
    }
}
