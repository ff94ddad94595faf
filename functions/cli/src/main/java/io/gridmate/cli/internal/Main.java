package io.gridmate.cli.internal;

import io.gridmate.cli.internal.analyze.AnalyzeCommand;
import io.gridmate.cli.internal.generate.GenerateCommand;
import io.gridmate.cli.internal.job.JobCommand;
import io.gridmate.cli.internal.pack.PackCommand;
import io.gridmate.cli.internal.play.PlayCommand;
import io.gridmate.cli.internal.referee.RefereeCommand;
import io.gridmate.cli.internal.report.ReportCommand;
import io.gridmate.cli.internal.review.ReviewCommand;
import io.gridmate.cli.internal.serve.ServeCommand;
import io.gridmate.cli.internal.show.ExplainCommand;
import io.gridmate.cli.internal.show.ShowCommand;
import io.gridmate.cli.internal.stack.DoctorCommand;
import io.gridmate.cli.internal.stack.KeyStatusCommand;
import io.gridmate.cli.internal.stack.UploadCommand;
import io.gridmate.cli.internal.verify.VerifyCommand;
import io.gridmate.pipeline.internal.analysis.Release;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The {@code gridmate} command. */
@Command(
        name = "gridmate",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        description = "Finds winning strategies for the hunter game and for row and coins.")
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
            return Failures.report(fault, line, terminal);
        }
    }

    /** The command with all its subcommands. */
    public static CommandLine commandLine(Terminal terminal) {
        return commandLine(terminal, COMMANDS);
    }

    private static CommandLine commandLine(Terminal terminal, List<String> names) {
        CommandLine line = new CommandLine(new Main());
        for (String name : names) {
            line.addSubcommand(name, command(name, terminal));
        }
        return line.setExpandAtFiles(false) // "@" is a trap symbol, and may start a file's name.
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
                .setParameterExceptionHandler((fault, given) -> Failures.reportUsage(fault, terminal))
                .setExecutionExceptionHandler((fault, command, parsed) -> Failures.report(fault, command, terminal));
    }

    private static Object command(String name, Terminal terminal) {
        return switch (name) {
            case "analyze" -> new AnalyzeCommand(terminal);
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

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"gridmate " + Release.VERSION};
        }
    }
}
