package io.gridmate.cli.internal;

import io.gridmate.cli.internal.analyze.AnalyzeCommand;
import io.gridmate.cli.internal.boards.GenerateCommand;
import io.gridmate.cli.internal.boards.PackCommand;
import io.gridmate.cli.internal.play.PlayCommand;
import io.gridmate.cli.internal.play.RefereeCommand;
import io.gridmate.cli.internal.play.ReviewCommand;
import io.gridmate.cli.internal.results.ExplainCommand;
import io.gridmate.cli.internal.results.ReportCommand;
import io.gridmate.cli.internal.results.ShowCommand;
import io.gridmate.cli.internal.results.VerifyCommand;
import io.gridmate.cli.internal.serve.ServeCommand;
import io.gridmate.cli.internal.stack.DoctorCommand;
import io.gridmate.cli.internal.stack.JobCommand;
import io.gridmate.cli.internal.stack.KeyStatusCommand;
import io.gridmate.cli.internal.stack.UploadCommand;
import io.gridmate.cli.internal.terminal.Failures;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.pipeline.analysis.Release;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The {@code gridmate} command. */
public final class Main {
    private static final List<String> COMMANDS = List.of(
            "analyze",
            "verify",
            "show",
            "explain",
            "play",
            "referee",
            "review",
            "report",
            "generate",
            "pack",
            "job",
            "serve",
            "upload",
            "status",
            "doctor",
            "completion",
            "help");

    private Main() {}

    public static void main(String[] args) {
        // No option has such a type, and picocli would load all their classes just in case.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        System.exit(run(Terminal.ofThisProcess(), args));
    }

    /** Runs one command line and returns its exit status. */
    public static int run(Terminal terminal, String... args) {
        // Picocli reflects over every command that it is given, which is most of a small run's time.
        boolean oneCommand = args.length > 0 && COMMANDS.contains(args[0]) && !args[0].equals("help");
        CommandLine line = commandLine(terminal, oneCommand ? List.of(args[0]) : COMMANDS);
        try {
            return line.execute(args);
        } catch (OutOfMemoryError fault) {
            return new Failures(terminal).report(fault, line);
        }
    }

    /** The command with all its subcommands. */
    public static CommandLine commandLine(Terminal terminal) {
        return commandLine(terminal, COMMANDS);
    }

    private static CommandLine commandLine(Terminal terminal, List<String> names) {
        CommandSpec root = CommandSpec.create().name("gridmate");
        root.usageMessage().description("Finds winning strategies for the hunter game and for row and coins.");
        CommandLine line = new CommandLine(root);
        for (String name : names) {
            line.addSubcommand(name, command(name, terminal));
        }
        addHelpFlags(line);
        Failures failures = new Failures(terminal);
        return line.setExpandAtFiles(false) // "@" is a trap symbol, and may start a file's name.
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
                .setParameterExceptionHandler(failures)
                .setExecutionExceptionHandler(failures);
    }

    /** Picocli's own mixin for these has annotations, which are slow to read. */
    private static void addHelpFlags(CommandLine line) {
        CommandSpec spec = line.getCommandSpec().versionProvider(new Version());
        if (!spec.helpCommand()) {
            spec.addOption(OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .description("Show this help message and exit.")
                    .build());
            spec.addOption(OptionSpec.builder("-V", "--version")
                    .versionHelp(true)
                    .description("Print version information and exit.")
                    .build());
        }
        for (CommandLine subcommand : line.getSubcommands().values()) {
            addHelpFlags(subcommand);
        }
    }

    private static Object command(String name, Terminal terminal) {
        return switch (name) {
            case "analyze" -> new AnalyzeCommand(terminal).spec();
            case "verify" -> new VerifyCommand(terminal);
            case "show" -> new ShowCommand(terminal);
            case "explain" -> new ExplainCommand(terminal);
            case "play" -> new PlayCommand(terminal);
            case "referee" -> new RefereeCommand(terminal);
            case "review" -> new ReviewCommand(terminal);
            case "report" -> new ReportCommand(terminal);
            case "generate" -> new GenerateCommand(terminal);
            case "pack" -> new PackCommand(terminal);
            case "job" -> new JobCommand(terminal);
            case "serve" -> new ServeCommand(terminal);
            case "upload" -> new UploadCommand(terminal);
            case "status" -> new KeyStatusCommand(terminal);
            case "doctor" -> new DoctorCommand(terminal);
            case "completion" -> new CompletionCommand(terminal);
            case "help" -> new CommandLine.HelpCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** Not a lambda: the JVM's class archive cannot hold one that names a picocli type. */
    private static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"gridmate " + Release.VERSION};
        }
    }
}
