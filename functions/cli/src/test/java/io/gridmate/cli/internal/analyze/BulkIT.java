package io.gridmate.cli.internal.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process can show: kills, a disk that fills up, a small heap. */
class BulkIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String JAR = System.getProperty("gridmate.root") + "/functions/cli/target/gridmate.jar";

    private Path root;
    private Path in;
    private Path out;

    @BeforeEach
    void chooseFolders(@TempDir Path temporary) {
        root = temporary;
        in = root.resolve("in");
        out = root.resolve("out");
    }

    /** Runs a line of shell in which {@code gridmate} takes over the process. */
    private Process start(String javaOption, String script) throws IOException {
        String gridmate = "java=$1 option=$2 jar=$3; gridmate() { exec \"$java\" \"$option\" -jar \"$jar\" \"$@\"; }; ";
        return new ProcessBuilder("bash", "-c", gridmate + script, "bash", JAVA, javaOption, JAR)
                .directory(root.toFile())
                .redirectOutput(root.resolve("stdout").toFile())
                .redirectError(root.resolve("stderr").toFile())
                .start();
    }

    private Run finish(Process process) throws IOException, InterruptedException {
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("ends in time").isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Run(
                process.exitValue(),
                Files.readString(root.resolve("stdout")),
                Files.readString(root.resolve("stderr")));
    }

    private long results() {
        String[] names = out.resolve("results").toFile().list();
        return names == null ? 0 : names.length;
    }

    private Map<String, String> unbroken() throws IOException, InterruptedException {
        assertThat(finish(start("-Xmx256m", "gridmate analyze in -o unbroken")).status())
                .isZero();
        return Trees.contents(root.resolve("unbroken"));
    }

    @Test
    void aRunKilledAtRandomPointsEndsWithTheFilesOfAnUnbrokenOne() throws Exception {
        Run.gridmate("generate", "--size", 40, "--count", 4000, "--per-file", 5, "-o", in);
        Map<String, String> expected = unbroken();
        Random random = new Random(11);

        for (int kill = 0; kill < 4; kill++) {
            long enough = results() + 1 + random.nextInt(60);
            Process process = start("-Xmx256m", "gridmate analyze in -o out --threads 3");
            while (results() < enough && process.isAlive()) {
                Thread.sleep(2);
            }
            assertThat(finish(process.destroyForcibly()).status()).as("killed").isEqualTo(137);
            assertThat(expected).containsAllEntriesOf(Trees.output(out));
        }
        long kept = results();
        Run last = finish(start("-Xmx256m", "gridmate analyze in -o out"));

        assertThat(last.err()).contains("4,000 boards in 800 files (" + kept + " unchanged)");
        assertThat(Trees.contents(out)).isEqualTo(expected);
    }

    @Test
    void aDiskThatRefusesBytesStopsTheRunAndTheNextCarriesOn() throws Exception {
        Run.gridmate("generate", "--size", 10, "-o", in.resolve("a.txt"));
        Run.gridmate("generate", "--size", 400, "-o", in.resolve("b.txt"));

        Run stopped = finish(start("-Xmx256m", "ulimit -f 100; gridmate analyze in -o out --threads 1"));

        assertThat(stopped.status()).isEqualTo(3);
        assertThat(stopped.err()).contains("b.txt.strategy.jsonl", "the same command carries on");
        assertThat(Trees.output(out)).containsOnlyKeys("results/a.txt.strategy.jsonl");
        assertThat(out.resolve(".gridmate/drafts")).isEmptyDirectory();
        assertThat(finish(start("-Xmx256m", "gridmate analyze in -o out")).err())
                .contains("(1 unchanged)");
        assertThat(Trees.contents(out)).isEqualTo(unbroken());
    }

    @Test
    void manyThreadsShareASmallHeapWithoutRejectingAnything() throws Exception {
        Run.gridmate("generate", "--family", "comb", "--size", 1200, "--count", 12, "--per-file", 2, "-o", in);
        Run.gridmate("generate", "--size", 1, "--count", 100_000, "--per-file", 50_000, "-o", in);

        Run run = finish(start("-Xmx72m", "gridmate analyze in -o out --threads 16"));

        assertThat(run.err()).contains("100,012 boards in 8 files", "0 rejected, 0 failed");
    }

    @Test
    void aLocalRunNeitherReadsItsOwnRedirectedOutputNorLoadsAws() throws Exception {
        Trees.put(in, "a.txt", ".\n");

        Run run = finish(start("-Xlog:class+load:file=classes.log", "gridmate analyze in > in/z.jsonl"));

        assertThat(run.err()).contains("1 board in 1 file");
        assertThat(root.resolve("classes.log"))
                .content()
                .contains("AnalyzeCommand")
                .doesNotContain("software.amazon");
    }

    @Test
    void aReaderThatStopsEarlyEndsTheRunQuietly() throws Exception {
        Run run = finish(start("-Xmx256m", "gridmate generate --count 100000000 | gridmate analyze - | head -1"));

        assertThat(run.out()).hasLineCount(1);
        assertThat(run.err()).isEmpty();
    }
}
