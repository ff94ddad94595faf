package io.gridmate.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.formats.internal.read.Readings;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    free=01&trap=1 | is both free
                    trap=          | at least one symbol
                    game=chess     | hunter, row-and-coins or auto
                    header=maybe   | yes, no or auto
                    strict=2       | true or false
                    include=[a     | glob
                    exclude={a,b   | glob
                    colour=red     | not 'colour'
                    steps=0,0      | does not move
                    steps=         | a step is empty
                    token=KQ       | ROW,COL or one symbol
                    steps=king&walls=true | walls need side steps
                    """)
    void aWrongValueIsRefusedWithItsReason(String settings, String reason) {
        assertThatThrownBy(() -> Readings.options(settings))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void everyOptionAndLimitChangesTheText() {
        Stream<Options> options = Stream.of(
                        "",
                        "free=a",
                        "trap=a",
                        "game=hunter",
                        "header=no",
                        "strict=true",
                        "exclude=a",
                        "include=a",
                        "include=a, b",
                        "include=a&include=b")
                .map(Readings::options);
        Stream<Options> limits = Stream.of(
                        new Limits(1, 1, 1), new Limits(2, 1, 1), new Limits(1, 2, 1), new Limits(1, 1, 2))
                .map(Options.defaults()::withLimits);
        assertThat(Stream.concat(options, limits).map(Options::toString)).doesNotHaveDuplicates();
    }
}
