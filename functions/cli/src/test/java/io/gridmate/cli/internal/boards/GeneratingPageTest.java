package io.gridmate.cli.internal.boards;

import io.gridmate.cli.internal.ConsoleExamples;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Runs the examples of docs/generating.md as they stand there. */
class GeneratingPageTest {
    private static final ConsoleExamples PAGE = new ConsoleExamples("docs/generating.md");

    @Test
    void theCommandsPrintWhatThePageShows() throws IOException {
        PAGE.assertEachPrintsWhatIsShown();
    }
}
