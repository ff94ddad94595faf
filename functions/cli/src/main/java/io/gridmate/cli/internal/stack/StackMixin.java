package io.gridmate.cli.internal.stack;

import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.pipeline.analysis.MetadataOptions;
import io.gridmate.pipeline.s3.AwsAccess;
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
import software.amazon.awssdk.services.cloudformation.model.Parameter;
import software.amazon.awssdk.services.cloudformation.model.Stack;

/** How every command finds the deployed stack: by {@code --stack}, else by the environment, else by its usual name. */
public final class StackMixin {
    private static final String USUAL_NAME = "gridmate";
    private static final Map<String, String> VARIABLE_OF_PARAMETER = Map.of(
            "IncludeKeys",
            DeployedStack.INCLUDE_KEYS,
            "ExcludeKeys",
            DeployedStack.EXCLUDE_KEYS,
            "MetadataPrefix",
            MetadataOptions.VARIABLE);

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
    public DeployedStack find(StackOutput... needed) throws IOException {
        DeployedStack environment = new DeployedStack(System.getenv());
        if (name == null && Stream.of(needed).allMatch(environment::has)) {
            return environment;
        }
        String stackName = name == null ? USUAL_NAME : name;
        DeployedStack stack = describe(stackName);
        for (StackOutput output : needed) {
            if (!stack.has(output)) {
                throw new IOException("the stack " + stackName + " has no output " + output.key());
            }
            if (name == null
                    && environment.has(output)
                    && !environment.get(output).equals(stack.get(output))) {
                throw new UsageException(
                        "$" + output + " does not belong to the stack " + stackName + "; say which with --stack");
            }
        }
        return stack;
    }

    UploadLayout findLayout() throws IOException {
        DeployedStack stack = find(StackOutput.BOARDS_BUCKET, StackOutput.RESULTS_BUCKET);
        try {
            return stack.layout();
        } catch (IllegalArgumentException wrong) {
            throw new UsageException(String.valueOf(wrong.getMessage()));
        }
    }

    private DeployedStack describe(String stackName) throws IOException {
        Stack stack;
        CloudFormationClient stacks = aws().client(CloudFormationClient.builder());
        try (stacks) {
            stack = stacks.describeStacks(call -> call.stackName(stackName))
                    .stacks()
                    .get(0);
        } catch (SdkException fault) {
            throw new IOException(
                    "cannot find the stack " + stackName + " in "
                            + stacks.serviceClientConfiguration().region() + "; see --stack, --region and --profile: "
                            + fault.getMessage(),
                    fault);
        }
        Map<String, String> variables = new HashMap<>();
        for (StackOutput wanted : StackOutput.values()) {
            stack.outputs().stream()
                    .filter(output -> output.outputKey().equals(wanted.key()))
                    .forEach(output -> variables.put(wanted.name(), output.outputValue()));
        }
        for (Parameter parameter : stack.parameters()) {
            String variable = VARIABLE_OF_PARAMETER.get(parameter.parameterKey());
            if (variable != null && parameter.parameterValue() != null) {
                variables.put(variable, parameter.parameterValue());
            }
        }
        return new DeployedStack(variables);
    }
}
