package io.gridmate.cli.internal.files;

import io.gridmate.pipeline.internal.input.Input;
import io.gridmate.pipeline.internal.output.Pruner;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Parameters;

/** The arguments of the commands that read whole folders and prefixes. */
public final class InputsMixin {
    @Parameters(
            arity = "1..*",
            paramLabel = "INPUT",
            description = "A file, a folder, an s3:// object or prefix, or - for standard input.")
    private List<String> arguments;

    public Pruner.Sources sourcesIn(PathArguments places) throws IOException {
        return places.sources(arguments);
    }

    public List<Input> findIn(PathArguments places) throws IOException {
        return places.inputs(arguments);
    }
}
