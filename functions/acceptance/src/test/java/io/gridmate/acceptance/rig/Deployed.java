package io.gridmate.acceptance.rig;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.acceptance.proxy.Proxy;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;

/**
 * Lends each test class a {@link Stack} that no other is using, so that classes can wait for their stacks side by side.
 * The stacks are torn down after the last test.
 */
public final class Deployed extends TypeBasedParameterResolver<Stack>
        implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    private static final Queue<Stack> IDLE = new ConcurrentLinkedQueue<>();

    /** Not the stack itself, which JUnit would close with the class. */
    private record Loan(Stack stack) {}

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
            String name = context.getRequiredTestClass().getSimpleName() + "-functions.log";
            Files.writeString(RigProcess.LOGS.resolve(name), stack.functionLogs());
        }
        stack.retryAfter(30);
        stack.deadLetters().drain();
        stack.proxy().heal();
    }

    /** LocalStack enforces no policy, so every call that the proxy has seen is held against its function's role. */
    @Override
    public void afterAll(ExtensionContext context) {
        Loan loan = context.getStore(Namespace.GLOBAL).get(Loan.class, Loan.class);
        if (loan == null) {
            return;
        }
        try {
            for (String function : List.of("AnalyzeFunction", "BulkFunction", "HttpFunction")) {
                Role role = Role.of(loan.stack(), loan.stack().resource(function));
                assertThat(Permission.neededBy(loan.stack(), function))
                        .as("what %s needed, and its role does not allow", function)
                        .filteredOn(permission -> !role.allows(permission))
                        .isEmpty();
            }
        } finally {
            IDLE.add(loan.stack());
        }
    }

    private static Stack stack(ExtensionContext context) {
        return context.getStore(Namespace.GLOBAL)
                .getOrComputeIfAbsent(Loan.class, key -> borrow(context), Loan.class)
                .stack();
    }

    private static Loan borrow(ExtensionContext context) {
        Stack idle = IDLE.poll();
        return new Loan(idle != null ? idle : deploy(context));
    }

    /** One at a time, since building a stack may rebuild the artifact that they all share. */
    private static synchronized Stack deploy(ExtensionContext context) {
        try {
            Stack stack = new Stack(new Proxy());
            context.getRoot().getStore(Namespace.GLOBAL).put(stack, stack);
            return stack;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException("cannot start the rig", e);
        }
    }
}
