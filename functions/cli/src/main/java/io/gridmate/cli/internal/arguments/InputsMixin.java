package io.gridmate.cli.internal.arguments;

import io.gridmate.pipeline.store.Input;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Spec;

/** The arguments of the commands that read whole folders and prefixes. */
public final class InputsMixin {
    private final PositionalParamSpec arguments = PositionalParamSpec.builder()
            .arity("1..*")
            .required(true)
            .paramLabel("INPUT")
            .description("A file, a folder, an s3:// object or prefix, or - for standard input.")
            .type(List.class)
            .auxiliaryTypes(String.class)
            .build();

    /** Picocli calls this for a mixin. */
    @Spec
    public void addTo(CommandSpec command) {
        command.addPositional(arguments);
    }

    public List<Input> findIn(PathArguments places) throws IOException {
        return places.inputs(arguments.getValue());
    }
}
