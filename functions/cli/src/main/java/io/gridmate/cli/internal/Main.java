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
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Failures;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.pipeline.analysis.Release;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The {@code gridmate} command. */
public final class Main {
    private record Group(String heading, List<String> commands) {}

    private static final List<Group> GROUPS = List.of(
            new Group("Solve boards", List.of("analyze", "verify")),
            new Group("See results", List.of("show", "explain", "report", "serve")),
            new Group("Play", List.of("play", "review", "referee")),
            new Group("Make boards", List.of("generate", "pack")),
            new Group("Use a stack on AWS", List.of("upload", "status", "job", "doctor")),
            new Group("Get help", List.of("help", "completion")));
    private static final List<String> COMMANDS =
            GROUPS.stream().flatMap(group -> group.commands().stream()).toList();

    @Command(
            name = "completion",
            description = {
                "Prints a script that completes commands and flags in Bash and Zsh.",
                "Use it as: source <(gridmate completion)"
            })
    private record CompletionCommand(Terminal terminal) implements Callable<Integer> {
        @Override
        public Integer call() throws IOException {
            terminal.println(AutoComplete.bash("gridmate", commandLine(terminal)));
            return ExitStatus.OK;
        }
    }

    private Main() {}

    public static void main(String[] args) {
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
        CommandLine line = new CommandLine(CommandSpec.create().name("gridmate"));
        for (String name : names) {
            line.addSubcommand(name, command(name, terminal));
        }
        addHelpFlags(line);
        UsageMessageSpec usage = line.getCommandSpec().usageMessage();
        usage.description("Finds winning strategies for the hunter game and for row and coins.")
                .commandListHeading("")
                .footer(
                        "%nExample: solve every board in a folder, and keep the results.",
                        "  gridmate analyze boards/ -o out/")
                .sectionMap()
                .put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, new GroupedList());
        Failures failures = new Failures(terminal);
        return line.setExpandAtFiles(false) // "@" is a trap symbol, and may start a file's name.
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
                .setParameterExceptionHandler(failures)
                .setExecutionExceptionHandler(failures);
    }

    /** Picocli's own mixin for these has annotations, which {@code analyze} does without. */
    private static void addHelpFlags(CommandLine line) {
        CommandSpec spec = line.getCommandSpec().version("gridmate " + Release.VERSION);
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

    /** Not a lambda: the class archive would leave out picocli's help classes, which every run loads. */
    private static final class GroupedList implements CommandLine.IHelpSectionRenderer {
        @Override
        public String render(Help help) {
            StringBuilder list = new StringBuilder();
            for (Group group : GROUPS) {
                Map<String, Help> commands = new LinkedHashMap<>();
                for (String name : group.commands()) {
                    commands.compute(name, (key, none) -> help.subcommands().get(key));
                }
                list.append(help.createHeading("%n%s:%n", group.heading())).append(help.commandList(commands));
            }
            return list.toString();
        }
    }

    private static Object command(String name, Terminal terminal) {
        return switch (name) {
            case "analyze" -> new AnalyzeCommand(terminal).spec();
            case "verify" -> new VerifyCommand().on(terminal);
            case "show" -> new ShowCommand().on(terminal);
            case "explain" -> new ExplainCommand().on(terminal);
            case "play" -> new PlayCommand().on(terminal);
            case "referee" -> new RefereeCommand().on(terminal);
            case "review" -> new ReviewCommand().on(terminal);
            case "report" -> new ReportCommand().on(terminal);
            case "generate" -> new GenerateCommand().on(terminal);
            case "pack" -> new PackCommand().on(terminal);
            case "job" -> new JobCommand().on(terminal);
            case "serve" -> new ServeCommand().on(terminal);
            case "upload" -> new UploadCommand().on(terminal);
            case "status" -> new KeyStatusCommand().on(terminal);
            case "doctor" -> new DoctorCommand().on(terminal);
            case "completion" -> new CompletionCommand(terminal);
            case "help" -> new CommandLine.HelpCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }
}
