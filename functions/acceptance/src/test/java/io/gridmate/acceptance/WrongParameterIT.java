package io.gridmate.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.gridmate.acceptance.rig.Deployed;
import io.gridmate.acceptance.rig.Stack;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.Capability;
import software.amazon.awssdk.services.cloudformation.model.Parameter;
import software.amazon.awssdk.services.cloudformation.model.ResourceStatus;
import software.amazon.awssdk.services.cloudformation.model.StackEvent;
import software.amazon.awssdk.services.cloudformation.model.StackStatus;
import software.amazon.awssdk.services.cloudformation.model.TemplateStage;

/** A parameter that would lose every upload or event fails the deployment. Each case deploys a stack of its own. */
@ExtendWith(Deployed.class)
class WrongParameterIT {
    @ParameterizedTest
    @CsvSource({
        "symbols, FreeSymbols=ab TrapSymbols=bc, 'b' is both free and a trap",
        "glob, IncludeKeys=[a, IncludeKeys",
        "bus, EventBusName=mistyped, mistyped does not exist"
    })
    void theDeploymentFailsAndSaysWhy(String name, String assignments, String reason, Stack stack) {
        CloudFormationClient stacks = stack.client(CloudFormationClient.builder());
        String packaged = stacks.getTemplate(get -> get.stackName("gridmate").templateStage(TemplateStage.ORIGINAL))
                .templateBody();
        List<Parameter> parameters = Stream.of(assignments.split(" "))
                .map(assignment -> assignment.split("="))
                .map(pair -> Parameter.builder()
                        .parameterKey(pair[0])
                        .parameterValue(pair[1])
                        .build())
                .toList();

        stacks.createStack(create -> create.stackName(name)
                .templateBody(packaged)
                .parameters(parameters)
                .capabilities(Capability.CAPABILITY_IAM, Capability.CAPABILITY_AUTO_EXPAND));
        await().atMost(Duration.ofMinutes(5))
                .pollInterval(Duration.ofMillis(500))
                .until(() -> stacks.describeStacks(get -> get.stackName(name))
                                .stacks()
                                .get(0)
                                .stackStatus()
                        != StackStatus.CREATE_IN_PROGRESS);

        assertThat(stacks.describeStackEvents(get -> get.stackName(name)).stackEvents())
                .filteredOn(event -> event.resourceStatus() == ResourceStatus.CREATE_FAILED)
                .extracting(StackEvent::resourceStatusReason)
                .anySatisfy(given -> assertThat(given).contains(reason));
    }
}
