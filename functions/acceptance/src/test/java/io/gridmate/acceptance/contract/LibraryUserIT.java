package io.gridmate.acceptance.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.acceptance.rig.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/java.md as a user would: installs the libraries, then builds and runs a project of their own. */
class LibraryUserIT {
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>example</groupId>
              <artifactId>example</artifactId>
              <version>1</version>
              <properties><maven.compiler.release>17</maven.compiler.release></properties>
              <dependencies>%s</dependencies>
              <build><plugins>
                <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
                <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
                <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.11.0</version></plugin>
              </plugins></build>
            </project>
            """;

    /** Offers what the outer build has downloaded to an empty repository, so that the user's own is left untouched. */
    private static final String SETTINGS = """
            <settings>
              <profiles><profile>
                <id>downloaded</id>
                <repositories><repository><id>downloaded</id><url>%1$s</url>%2$s</repository></repositories>
                <pluginRepositories>
                  <pluginRepository><id>downloaded</id><url>%1$s</url>%2$s</pluginRepository>
                </pluginRepositories>
              </profile></profiles>
              <activeProfiles><activeProfile>downloaded</activeProfile></activeProfiles>
            </settings>
            """;

    @TempDir
    Path scratch;

    @Test
    void theManualsProgramWritesAndVerifiesTheCommandLinesRecords() throws IOException {
        maven(copyOfTheLibraries(), "install", "-Dquick", "-DskipTests", "-pl", "functions/formats", "-am");
        assertThat(scratch.resolve("repository/io/gridmate/gridmate-formats"))
                .isDirectoryRecursivelyContaining("glob:**-sources.jar")
                .isDirectoryRecursivelyContaining("glob:**-javadoc.jar");

        Path project = scratch.resolve("example");
        write(project.resolve("pom.xml"), POM.formatted(firstExample("xml")));
        write(project.resolve("src/main/java/Example.java"), firstExample("java"));
        maven(project, "compile", "dependency:build-classpath", "-Dmdep.outputFile=" + project.resolve("classpath"));
        String libraries = Files.readString(project.resolve("classpath"));
        assertThat(libraries).doesNotContainIgnoringCase("amazon");

        Path boards = write(scratch.resolve("boards.csv"), "0,0,0\n0,1,0\n\n0,0\n0\n\n0,0,1\n0,1,1\n");
        Path records = scratch.resolve("records.jsonl");
        Path java = Path.of(System.getProperty("java.home"), "bin/java");
        String classpath = project.resolve("target/classes") + File.pathSeparator + libraries;
        Program run = Program.run(Map.of(), java, "-cp", classpath, "Example", boards, records);

        assertThat(run.expectStatus(0).out().strip()).isEqualTo("Counts[first=2, second=0, rejected=1]");
        assertThat(Files.readString(records))
                .isEqualTo(Commands.gridmate("analyze", "--free", "0", "--trap", "1", boards)
                        .out());
    }

    /** Building in the checkout itself would replace jars that other tests are using. */
    private Path copyOfTheLibraries() throws IOException {
        Path copy = scratch.resolve("gridmate");
        Files.createDirectories(copy.resolve(".mvn"));
        Files.copy(Program.ROOT.resolve("pom.xml"), copy.resolve("pom.xml"));
        Pattern wanted = Pattern.compile("functions/(\\w+/pom\\.xml|(engine|formats)/src/main/.*)");
        try (Stream<Path> paths = Files.walk(Program.ROOT.resolve("functions"))) {
            for (Path path : paths.filter(Files::isRegularFile)
                    .map(Program.ROOT::relativize)
                    .toList()) {
                if (wanted.matcher(path.toString()).matches()) {
                    write(copy.resolve(path), Files.readString(Program.ROOT.resolve(path)));
                }
            }
        }
        return copy;
    }

    private void maven(Path project, String... arguments) throws IOException {
        Path downloaded = Path.of(System.getProperty("maven.downloaded"));
        String unchecked = "<releases><checksumPolicy>ignore</checksumPolicy></releases>";
        Path settings = write(scratch.resolve("settings.xml"), SETTINGS.formatted(downloaded.toUri(), unchecked));
        List<Object> maven = List.of(
                Path.of(System.getProperty("maven.home"), "bin/mvn"),
                "-B",
                "-q",
                "-gs",
                settings,
                "-f",
                project.resolve("pom.xml"),
                "-Dmaven.repo.local=" + scratch.resolve("repository"));
        Program.run(
                        Map.of("MAVEN_OPTS", "-XX:TieredStopAtLevel=1"),
                        Stream.concat(maven.stream(), Stream.of(arguments)).toArray())
                .expectStatus(0);
    }

    private static String firstExample(String language) throws IOException {
        String page = Files.readString(Program.ROOT.resolve("docs/java.md"));
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(page)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
