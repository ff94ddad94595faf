package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviceTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "#S/.. ~ --token S",
                "+--+/|  |/+--+ ~ --walls",
                "{'grid':['+--+','|  |','+--+']} ~ --walls",
                "4 4/1 2/3 3 ~ coordinates",
                ",,,/,X,X,/,,, ~ --free ' '"
            },
            quoteCharacter = '`')
    void aRejectionNamesWhatWouldHelp(String content, String advice) {
        assertThat(Readings.message(content.replace('/', '\n').getBytes(UTF_8))).contains(advice);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "free=ab&trap=bc ~ 'b'",
                "free=true&trap=TRUE ~ 'true'",
                "free=1.0&trap=1 ~ '1'",
                "free=0,1&trap=1,2 ~ '1'",
                "trap=#K&token=K ~ 'K'"
            },
            quoteCharacter = '`')
    void optionsMayNotGiveOneValueTwoMeanings(String options, String value) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Readings.options(options))
                .withMessageStartingWith(value + " is both");
    }
}
