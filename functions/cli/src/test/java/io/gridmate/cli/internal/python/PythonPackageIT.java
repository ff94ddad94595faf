package io.gridmate.cli.internal.python;

import static io.gridmate.cli.internal.ExternalPrograms.ROOT;
import static io.gridmate.cli.internal.ExternalPrograms.execute;
import static io.gridmate.cli.internal.ExternalPrograms.require;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Installs the Python package as users do, into two fresh environments, from a checkout that is then deleted. */
class PythonPackageIT {
    private static final Path TESTS = ROOT.resolve("clients/python/tests");
    private static final String MAIN_JOB = """
            import json, sys, gridmate
            for result in gridmate.solve_many(map(json.loads, sys.stdin)):
                print(json.dumps(result.record, separators=(",", ":")))
            """;

    @TempDir
    static Path folder;

    /** Pip keeps the wheel that it builds from a commit, so one build of the jar serves both installs. */
    @BeforeAll
    static void install() throws IOException, InterruptedException {
        List.of("python3", "git", "mvn").forEach(tool -> require(tool));
        Path checkout = folder.resolve("checkout");
        String url = "git+" + checkout.toUri() + "@" + commitWorkingTreeTo(checkout) + "#subdirectory=clients/python";
        Path pip = folder.resolve("from-git/bin/pip");
        Path cache = folder.resolve("cache");
        run("", "python3", "-m", "venv", folder.resolve("from-git"));
        run("", pip, "install", "--no-compile", "--cache-dir", cache, url);
        run("", "rm", "-rf", checkout);

        String wheel = run("", "find", cache, "-name", "gridmate-*.whl").strip();
        Path fromWheel = folder.resolve("from-wheel");
        run("", "python3", "-m", "venv", "--without-pip", fromWheel);
        run("", pip, "--python", fromWheel, "install", "--no-compile", wheel, "-r", TESTS.resolve("requirements.txt"));
    }

    private static String commitWorkingTreeTo(Path checkout) throws IOException, InterruptedException {
        String names = run("", "git", "-C", ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
        for (String name : names.split("\0", -1)) {
            if (Files.isRegularFile(ROOT.resolve(name))) {
                Files.createDirectories(checkout.resolve(name).getParent());
                Files.copy(ROOT.resolve(name), checkout.resolve(name));
            }
        }
        run("", "git", "init", checkout);
        run("", "git", "-C", checkout, "add", ".");
        run(
                "",
                "git",
                "-C",
                checkout,
                "-c",
                "user.name=test",
                "-c",
                "user.email=",
                "commit",
                "--no-gpg-sign",
                "-m",
                "All");
        return run("", "git", "-C", checkout, "rev-parse", "HEAD").strip();
    }

    @ParameterizedTest
    @ValueSource(strings = {"from-git", "from-wheel"})
    void theModuleAndTheCommandGiveTheCheckoutsRecordsUnderEveryRule(String environment)
            throws IOException, InterruptedException {
        String board = Run.gridmate("generate", "--size=7x9", "--traps=4%", "--format=jsonl")
                .out();
        StringBuilder pack = new StringBuilder(board + "{\"cells\":\"ABBB\"}\n");
        for (String rules :
                List.of("'steps':'king'", "'steps':'knight','token':'3,4'", "'steps':'0,1;2,2'", "'token':'0,0'")) {
            pack.append("{" + rules.replace('\'', '"') + "," + board.substring(1));
        }
        pack.append(Run.gridmate("generate", "--family=maze", "--walls", "--size=9", "--format=jsonl")
                .out());
        String records = Run.withInput(pack.toString(), "analyze", "-").out();
        Path programs = folder.resolve(environment).resolve("bin");

        assertThat(records).hasLineCount(7).doesNotContain("rejected");
        assertThat(run(pack.toString(), programs.resolve("gridmate"), "analyze", "-"))
                .isEqualTo(records);
        assertThat(run(pack.toString(), programs.resolve("python"), "-c", MAIN_JOB))
                .isEqualTo(records);
    }

    @Test
    void theInstalledPackagePassesItsOwnTests() throws IOException, InterruptedException {
        assertThat(run("", folder.resolve("from-wheel/bin/pytest"), "-q", "-p", "no:cacheprovider", TESTS))
                .contains(" passed")
                .doesNotContain("skipped");
    }

    private static String run(String input, Object... words) throws IOException, InterruptedException {
        Run run = execute(folder, input, Stream.of(words).map(String::valueOf).toList());
        assertThat(run.status())
                .as("%s%n%s%s", List.of(words), run.out(), run.err())
                .isZero();
        return run.out();
    }
}
