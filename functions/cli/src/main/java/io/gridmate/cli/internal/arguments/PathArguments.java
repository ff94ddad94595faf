package io.gridmate.cli.internal.arguments;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.run.BoardOutput;
import io.gridmate.pipeline.run.InputNames;
import io.gridmate.pipeline.s3.AwsAccess;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.S3Store;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import io.gridmate.pipeline.store.UnversionedFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** Turns a command's arguments into its inputs and its output. A malformed one gives {@link UsageException}. */
public final class PathArguments {
    public static final String STANDARD_INPUT = "-";

    private static final int TRANSFERS = 16;

    /** Where the shell may have sent standard output: {@code analyze . > all.jsonl} must not read that file. */
    private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");

    /** Chooses the inputs among the files below a folder or prefix. */
    public interface Choice {
        boolean admits(SourceFile file, InputNames.Listener listener) throws IOException;
    }

    private final Choice choice;
    private final InputStream standardInput;
    private final Map<String, String> passedOver = new ConcurrentSkipListMap<>();
    private @Nullable S3Objects s3;

    public PathArguments(Options options, InputStream standardInput) {
        this(new InputNames(options)::admits, standardInput);
    }

    public PathArguments(Choice choice, InputStream standardInput) {
        this.choice = choice;
        this.standardInput = standardInput;
    }

    /** The folder or prefix that an argument names. It need not exist, and nothing is written. */
    public Store folder(String argument) throws IOException {
        return S3Address.isAddress(argument) ? prefix(address(argument)) : Store.inFolder(pathOf(argument));
    }

    /** Checks that every input exists, so that a slip of the keyboard stops the command before it writes anything. */
    public List<Input> inputs(List<String> arguments) throws IOException {
        require(
                arguments.indexOf(STANDARD_INPUT) == arguments.lastIndexOf(STANDARD_INPUT),
                "standard input ('-') can be read only once");
        List<Input> inputs = new ArrayList<>();
        for (String argument : arguments) {
            if (argument.equals(STANDARD_INPUT)) {
                inputs.add(Input.only(Optional.empty(), UnversionedFile.pipe(STANDARD_INPUT, standardInput)));
            } else {
                inputs.add(S3Address.isAddress(argument) ? remote(address(argument)) : local(pathOf(argument)));
            }
        }
        return inputs;
    }

    /** The one file that an argument names. */
    public static SourceFile oneFile(String argument, InputStream standardInput) throws IOException {
        boolean folder = !S3Address.isAddress(argument) && Files.isDirectory(Path.of(argument));
        Optional<SourceFile> file = folder
                ? Optional.empty()
                : new PathArguments((listed, listener) -> false, standardInput)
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

    /** One new board file. */
    public BoardOutput file(String argument, Draft.IfPresent ifPresent) throws IOException {
        int nameAt = Math.max(argument.lastIndexOf('/'), argument.lastIndexOf(File.separatorChar)) + 1;
        boolean folder =
                S3Address.isAddress(argument) ? address(argument).key().isEmpty() : Files.isDirectory(pathOf(argument));
        if (folder || nameAt == argument.length()) {
            throw new UsageException(argument + " is a folder, where a file's name is needed");
        }
        return BoardOutput.single(
                folder(nameAt == 0 ? "." : argument.substring(0, nameAt)), argument.substring(nameAt), ifPresent);
    }

    /** How many workers should wait for the network: none unless an input or the output is in S3. */
    public synchronized int transfers() {
        return s3 == null ? 0 : TRANSFERS;
    }

    /** Names the files that could hold a board and were not read. Call it once the inputs have been listed. */
    public void reportPassedOver(Terminal terminal) {
        for (Map.Entry<String, String> file : passedOver.entrySet()) {
            terminal.complain(file.getKey() + ": passed over, since " + file.getValue() + "; name it to have it read");
        }
    }

    private Input local(Path path) throws IOException {
        if (Files.isRegularFile(path) && Files.exists(STANDARD_OUTPUT) && Files.isSameFile(path, STANDARD_OUTPUT)) {
            throw new UsageException(path + " is both an input and standard output");
        }
        return Input.local(path, STANDARD_OUTPUT, this::admits);
    }

    /** The object with exactly this key if there is one, and otherwise all that lie under it as a folder. */
    private Input remote(S3Address address) throws IOException {
        Store folder = prefix(address);
        if (!address.equals(address.asFolder())) {
            int nameAt = address.key().lastIndexOf('/') + 1;
            Store above = prefix(new S3Address(address.bucket(), address.key().substring(0, nameAt)));
            Optional<SourceFile> object = above.find(address.key().substring(nameAt));
            if (object.isPresent()) {
                return Input.only(Optional.of(above), object.get());
            } else if (!folder.hasFolder("")) {
                throw new NoSuchFileException(address.toString());
            }
        }
        return Input.in(folder, () -> folder.list().filter(this::admits));
    }

    private boolean admits(SourceFile file) throws IOException {
        boolean chosen = choice.admits(file, passedOver::put);
        if (chosen && file.size() == SourceFile.UNKNOWN_SIZE) { // Reading it might never end.
            passedOver.put(file.location(), "it is a pipe, socket or device");
            return false;
        }
        return chosen;
    }

    private synchronized Store prefix(S3Address address) throws IOException {
        if (s3 == null) {
            s3 = AwsAccess.STANDARD.s3();
        }
        return new S3Store(s3, address);
    }

    private static S3Address address(String argument) {
        return UsageException.ifWrong(() -> S3Address.parse(argument));
    }

    private static Path pathOf(String argument) {
        require(!argument.isEmpty(), "an empty argument names no file or folder");
        require(!argument.equals(STANDARD_INPUT), "'-' is no file or folder: leave -o out to write to standard output");
        if (argument.contains("://") && !Files.exists(Path.of(argument))) {
            throw new UsageException("'" + argument + "' is neither a path nor an s3:// address");
        }
        return Path.of(argument);
    }
}
