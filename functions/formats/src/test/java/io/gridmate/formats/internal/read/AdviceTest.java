package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.gridmate.formats.Options;
import io.gridmate.formats.Problem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviceTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "+--+/|  |/+--+ ~ --walls",
                "{'grid':['+--+','|  |','+--+']} ~ --walls",
                "4 4/1 2/3 3 ~ coordinates"
            },
            quoteCharacter = '`')
    void aRejectionNamesWhatWouldHelp(String content, String advice) {
        assertThat(Readings.message(content.replace('/', '\n').getBytes(UTF_8))).contains(advice);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "01/10 ~ [{free=0, trap=1}, {free=1, trap=0}]",
                "[[0, 1], [0, 0]] ~ [{free=0, trap=1}, {free=1, trap=0}]",
                "{'grid':[[0,100],[0,-1]]} ~ [{free=0, trap=-1,100}, {free=-1,100, trap=0}]",
                "#S/.. ~ [{token=S}, {free=.S, trap=#}, {free=., trap=#S}]",
                "####/#  #/#### ~ [{free= , trap=#}]",
                ",,,/,X,X,/,,, ~ [{free= , trap=X}, {free=., trap=X}]",
                "+--+/|  |/+--+ ~ [{walls=true}, {free= , trap=+-|}]",
                "#.//.# ~ [{blank-lines=split}, {blank-lines=ignore}]",
                "#../.# ~ []"
            },
            quoteCharacter = '`')
    void aRejectionSuggestsTheOptionsThatReadTheBoard(String content, String suggestions) {
        byte[] file = content.replace('/', '\n').getBytes(UTF_8);

        assertThat(Readings.problems(file, Options.defaults()))
                .singleElement()
                .extracting(Problem::suggestions)
                .hasToString(suggestions);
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
