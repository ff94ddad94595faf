package io.gridmate.acceptance.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.acceptance.rig.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Gridmate ships carries its own licence, and every licence and notice of the libraries in it. */
class NoticesIT {
    private static final Pattern NOTICE = Pattern.compile("(?i)(META-INF/)?[^/]*(LICEN[CS]E|NOTICE|COPYING)[^/]*");

    @TempDir
    Path scratch;

    @Test
    void theCommandLinesJarHasThemAll() throws IOException {
        try (ZipFile shipped = open("functions/cli/target/gridmate.jar")) {
            List<String> owed = new ArrayList<>(List.of(Files.readString(Program.ROOT.resolve("LICENSE"))));
            for (String place : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                if (place.endsWith(".jar")) {
                    try (ZipFile library = new ZipFile(place)) {
                        boolean inside = library.stream()
                                .map(ZipEntry::getName)
                                .anyMatch(name -> name.endsWith(".class") && shipped.getEntry(name) != null);
                        owed.addAll(inside ? notices(library, NOTICE) : List.of());
                    }
                }
            }

            assertAllAmong(owed, notices(shipped, NOTICE));
        }
    }

    @Test
    void theFunctionsZipHasThemAll() throws IOException {
        try (ZipFile shipped = open("functions/lambda/target/gridmate-lambda.zip")) {
            List<String> owed = new ArrayList<>(List.of(Files.readString(Program.ROOT.resolve("LICENSE"))));
            for (ZipEntry entry : Collections.list(shipped.entries())) {
                if (entry.getName().endsWith(".jar")) {
                    Path copy = scratch.resolve(entry.getName().replace('/', '-'));
                    Files.copy(shipped.getInputStream(entry), copy);
                    try (ZipFile library = new ZipFile(copy.toFile())) {
                        owed.addAll(notices(library, NOTICE));
                    }
                }
            }

            assertAllAmong(owed, notices(shipped, Pattern.compile("LICENSE|notices/.*[^/]")));
        }
    }

    private static void assertAllAmong(List<String> owed, List<String> given) {
        assertThat(owed).anyMatch(text -> text.contains("Jackson")).anyMatch(text -> text.contains("AWS SDK"));
        assertThat(owed)
                .filteredOn(text -> given.stream().noneMatch(joined -> joined.contains(text)))
                .isEmpty();
    }

    private static ZipFile open(String path) throws IOException {
        return new ZipFile(Program.ROOT.resolve(path).toFile());
    }

    private static List<String> notices(ZipFile archive, Pattern names) throws IOException {
        List<String> texts = new ArrayList<>();
        for (ZipEntry entry : Collections.list(archive.entries())) {
            if (names.matcher(entry.getName()).matches()) {
                texts.add(new String(archive.getInputStream(entry).readAllBytes(), UTF_8));
            }
        }
        return texts;
    }
}
