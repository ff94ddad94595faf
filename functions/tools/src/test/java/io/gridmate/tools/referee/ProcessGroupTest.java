package io.gridmate.tools.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(30)
class ProcessGroupTest {
    static List<List<String>> starters() {
        return ProcessGroup.STARTERS;
    }

    @ParameterizedTest
    @MethodSource("starters")
    void anOrphanIsKilledThoughTheProgramHasExited(List<String> starter) throws Exception {
        boolean installed = new ProcessBuilder("sh", "-c", "command -v " + starter.get(0))
                        .start()
                        .waitFor()
                == 0;
        assumeTrue(installed || "true".equals(System.getenv("CI")), starter.get(0) + " is not on PATH");
        ProcessGroup group = ProcessGroup.start(starter, List.of("sh", "-c", "sleep 40 >/dev/null & echo $!; exit 7"));
        ProcessHandle orphan = ProcessHandle.of(
                        Long.parseLong(group.leader().inputReader().readLine()))
                .orElseThrow();
        assertThat(group.leader().waitFor()).isEqualTo(7);
        assertThat(orphan.info().command()).isPresent();

        group.kill();

        // A process that has ended has no command, even while it waits to be reaped.
        for (int i = 0; i < 100 && orphan.info().command().isPresent(); i++) {
            Thread.sleep(50);
        }
        assertThat(orphan.info().command()).isEmpty();
    }
}
