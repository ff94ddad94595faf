package io.gridmate.acceptance.rig;

import io.gridmate.acceptance.proxy.Proxy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;

/** Gives tests the one {@link Stack} that they all share, and tears it down after the last. */
public final class Deployed extends TypeBasedParameterResolver<Stack> implements BeforeAllCallback, AfterEachCallback {
    private static final Path FUNCTION_LOG = Program.ROOT.resolve("functions/acceptance/target/functions.log");

    /** Deploys here, where a system that cannot run the rig makes a skip rather than an error. */
    @Override
    public void beforeAll(ExtensionContext context) {
        stack(context);
    }

    @Override
    public Stack resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return stack(context);
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        Stack stack = stack(context);
        if (context.getExecutionException().isPresent()) {
            Files.writeString(FUNCTION_LOG, stack.functionLogs());
        }
        stack.retryAfter(30);
        stack.deadLetters().drain();
        stack.proxy().heal();
    }

    private static Stack stack(ExtensionContext context) {
        return context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Stack.class, key -> deploy(), Stack.class);
    }

    private static Stack deploy() {
        try {
            return new Stack(new Proxy());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException("cannot start the rig", e);
        }
    }
}
