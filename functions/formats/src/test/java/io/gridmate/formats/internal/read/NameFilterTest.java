package io.gridmate.formats.internal.read;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NameFilterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    *.in        | tests/01.in     | true
                    *.in        | tests/01.in.bak | false
                    tests       | all/tests/01.in | true
                    tests/      | tests/01.in     | true
                    tests/*.in  | all/tests/01.in | false
                    ./t/*.in    | t/01.in         | true
                    t/*.in      | t/old/01.in     | false
                    t/**/*.in   | t/01.in         | true
                    t/**.in     | t/old/01.in     | true
                    0?.{in,txt} | 07.txt          | true
                    [0-4].in    | 5.in            | false
                    [!0-4].in   | 5.in            | true
                    a+(b).txt   | a+(b).txt       | true
                    """)
    void aGlobChoosesNamesAtAnyDepthAndPathsFromTheTop(String glob, String path, boolean matches) {
        assertThat(Readings.options("include=" + glob).fileFilter().test(path)).isEqualTo(matches);
        assertThat(Readings.options("exclude=" + glob).fileFilter().test(path)).isEqualTo(!matches);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a/.DS_Store",
                "__MACOSX/a.txt",
                "._a.txt",
                "THUMBS.DB",
                "~$a.xlsx",
                ".git/HEAD",
                "a/.keep",
                "_SUCCESS",
                "x_$folder$",
                ".a.txt.crc",
                "a/README.md",
                "LICENSE"
            })
    void systemFilesAreNeverRead(String path) {
        assertThat(Readings.options("include=**").fileFilter().test(path)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"readme/a.txt", "readme-maze.txt", "keep", "success.txt", ".hidden.txt"})
    void filesWithSimilarNamesAreRead(String path) {
        assertThat(Readings.options("").fileFilter().test(path)).isTrue();
    }
}
