package io.gridmate.cli.internal.terminal;

import io.gridmate.formats.BrokenRecordException;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.tools.Refusal;
import io.gridmate.tools.generate.RecipeException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import software.amazon.awssdk.core.exception.SdkException;

/**
 * Turns whatever ends a command into a message and an exit status, in one place. The handlers are not lambdas: a lambda
 * of one of picocli's interfaces crashes Java 17 when the launcher archives the classes.
 */
public record Failures(Terminal terminal) implements IParameterExceptionHandler, IExecutionExceptionHandler {
    @Override
    public int handleExecutionException(Exception fault, CommandLine command, ParseResult parsed) {
        return report(fault, command);
    }

    @Override
    public int handleParseException(ParameterException fault, String[] args) {
        terminal.complain(describe(fault));
        if (fault instanceof UnmatchedArgumentException unknown
                && fault.getCommandLine().getParent() == null
                && unknown.getUnmatched().indexOf("solve") == 0) {
            terminal.err().println("Did you mean: gridmate analyze?");
        } else {
            UnmatchedArgumentException.printSuggestions(fault, terminal.err());
        }
        terminal.err().println("Try '" + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.USAGE;
    }

    public int report(Throwable fault, CommandLine command) {
        if (fault instanceof UsageException
                || fault instanceof RecipeException
                || WorkFault.Kind.BAD_REQUEST.describes(fault)) {
            return handleParseException(new ParameterException(command, fault.getMessage()), new String[0]);
        }
        if (!describe(fault).endsWith("cannot write: Broken pipe")) { // Its reader has had enough, as head does.
            terminal.complain(describe(fault));
        }
        if (fault instanceof Refusal || fault instanceof BrokenRecordException) {
            return ExitStatus.REFUSED;
        }
        boolean expected = fault instanceof IOException
                || fault instanceof UncheckedIOException
                || fault instanceof OutOfMemoryError
                || fault instanceof SdkException;
        if (!expected) {
            fault.printStackTrace(terminal.err());
        }
        return ExitStatus.FAULT;
    }

    /** A fault in words. The JDK's file exceptions give only the path, so this adds the cause. */
    public static String describe(Throwable fault) {
        String message = Objects.requireNonNullElse(fault.getMessage(), fault.toString());
        if (fault instanceof UncheckedIOException && fault.getCause() != null) {
            return describe(fault.getCause());
        } else if (fault instanceof NoSuchFileException) {
            return message + ": no such file or folder";
        } else if (fault instanceof AccessDeniedException) {
            return message + ": permission denied";
        } else if (fault instanceof NotDirectoryException || fault instanceof FileAlreadyExistsException) {
            return message + ": a file is in the way";
        } else if (fault instanceof OutOfMemoryError) {
            return "out of memory (" + message + "): raise the heap, as in JAVA_OPTS=-Xmx4g";
        }
        return message;
    }
}
