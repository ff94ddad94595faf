package io.gridmate.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MainTest {
    @Test
    void helpWithACommandPrintsThatCommandsHelp() {
        Run help = Run.gridmate("help", "analyze");

        assertThat(help).isEqualTo(Run.gridmate("analyze", "--help"));
        assertThat(help.out()).contains("Usage: gridmate analyze", "--free=SYMBOLS");
    }

    @Test
    void helpAloneListsTheCommands() {
        assertThat(Run.gridmate("help").out()).contains("analyze", "verify", "referee");
    }

    @Test
    void theCompletionScriptKnowsEveryCommandAndTheTablesFlags() {
        Run script = Run.gridmate("completion");

        assertThat(script.status()).isZero();
        assertThat(script.out()).contains("_picocli_gridmate_analyze", "_picocli_gridmate_job_start", "--header");
    }

    @Test
    void aMalformedAddressIsWrongUsage() {
        Run run = Run.gridmate("verify", "s3://");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Try 'gridmate verify --help'");
    }

    @Test
    void helpPutsEveryCommandInAGroupAndEndsWithAnExample() {
        String help = Run.gridmate("--help").out();

        assertThat(help)
                .containsSubsequence("Solve boards:", "  analyze ", "Play:", "  referee ", "on AWS:", "  doctor ")
                .endsWith("gridmate analyze boards/ -o out/\n");
        assertThat(Run.gridmate("job", "--help").out()).contains("  start ").doesNotContain("Example", "Play:");
    }

    @Test
    void solveIsNoCommandAndPointsToAnalyze() {
        Run run = Run.gridmate("solve", "board.txt");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Did you mean: gridmate analyze?");
    }
}
