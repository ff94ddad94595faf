package io.gridmate.cli.internal.stack;

import static io.gridmate.cli.internal.terminal.UsageException.require;
import static io.gridmate.pipeline.upload.StackSettings.variableFor;

import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.pipeline.s3.AwsAccess;
import io.gridmate.pipeline.upload.StackSettings;
import io.gridmate.pipeline.upload.UploadLayout;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.Stack;

/** How every command finds the deployed stack: by {@code --stack}, else by the environment, else by its usual name. */
public final class StackMixin {
    private static final String USUAL_NAME = "gridmate";

    @Option(
            names = "--stack",
            paramLabel = "NAME",
            description = "The deployed stack (default: the one that the environment names, or else 'gridmate').")
    private @Nullable String name;

    @Option(names = "--profile", paramLabel = "NAME", description = "The AWS profile (default: $AWS_PROFILE).")
    private @Nullable String profile;

    @Option(
            names = "--region",
            paramLabel = "NAME",
            description = "The stack's region (default: $AWS_REGION, $AWS_DEFAULT_REGION or the profile's).")
    private @Nullable String region;

    AwsAccess aws() {
        return new AwsAccess(Optional.ofNullable(profile), Optional.ofNullable(region));
    }

    /** Finds a stack that has these outputs. The environment counts only if it gives them all. */
    StackSettings find(String... outputs) throws IOException {
        StackSettings environment = new StackSettings(System.getenv());
        if (name == null
                && Stream.of(outputs)
                        .allMatch(output -> environment.find(output).isPresent())) {
            return environment;
        }
        String stackName = name == null ? USUAL_NAME : name;
        StackSettings stack = describe(stackName);
        for (String output : outputs) {
            String value = stack.find(output)
                    .orElseThrow(() -> new IOException("the stack " + stackName + " has no output " + output));
            require(
                    name != null || environment.find(output).orElse(value).equals(value),
                    "$" + variableFor(output) + " does not belong to the stack " + stackName
                            + "; say which with --stack");
        }
        return stack;
    }

    /** The user's side of the stack's upload pipeline. */
    Uploads uploads() throws IOException {
        UploadLayout layout = UsageException.ifWrong(find("BoardsBucket", "ResultsBucket")::layout);
        return new Uploads(aws().s3(), layout);
    }

    private StackSettings describe(String stackName) throws IOException {
        CloudFormationClient stacks = aws().client(CloudFormationClient.builder());
        try (stacks) {
            Stack stack = stacks.describeStacks(call -> call.stackName(stackName))
                    .stacks()
                    .get(0);
            Map<String, String> variables = new HashMap<>();
            stack.parameters()
                    .forEach(given -> variables.put(variableFor(given.parameterKey()), given.parameterValue()));
            stack.outputs().forEach(given -> variables.put(variableFor(given.outputKey()), given.outputValue()));
            return new StackSettings(variables);
        } catch (SdkException fault) {
            String sought = "the stack " + stackName + " in "
                    + stacks.serviceClientConfiguration().region();
            throw new IOException(
                    "cannot find " + sought + "; see --stack, --region and --profile: " + fault.getMessage(), fault);
        }
    }
}
