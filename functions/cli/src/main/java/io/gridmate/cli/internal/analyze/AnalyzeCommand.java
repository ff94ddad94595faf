package io.gridmate.cli.internal.analyze;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.ReadOptionsMixin;
import io.gridmate.cli.internal.Terminal;
import io.gridmate.engine.Cell;
import io.gridmate.pipeline.internal.analysis.AnalysisOptions;
import io.gridmate.pipeline.internal.analysis.Analyzer;
import io.gridmate.pipeline.internal.analysis.Tally;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code analyze} command. */
@Command(name = "analyze", description = "Solves every board of the inputs.")
public final class AnalyzeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "INPUT")
    private List<String> inputs;

    @Option(names = "--start", paramLabel = "ROW,COL", converter = CellConverter.class)
    private @Nullable Cell start;

    @Mixin
    private ReadOptionsMixin reading;

    public AnalyzeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Analyzer analyzer = new Analyzer(new AnalysisOptions(reading.toOptions(), Optional.ofNullable(start)));
        OutputStream out = new BufferedOutputStream(terminal.out(), 1 << 16);
        Tally tally = Tally.NONE;
        for (String input : inputs) {
            if (input.equals("-")) {
                tally = tally.plus(analyzer.analyze("-", terminal.in(), out));
                continue;
            }
            Path root = Path.of(input);
            try (Stream<Path> tree = Files.walk(root)) {
                for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
                    Path source = file.equals(root) ? file.getFileName() : root.relativize(file);
                    try (InputStream in = Files.newInputStream(file)) {
                        tally = tally.plus(analyzer.analyze(source.toString(), in, out));
                    }
                }
            }
        }
        out.flush();
        return tally.rejected() > 0 ? ExitStatus.REFUSED : ExitStatus.OK;
    }
}
