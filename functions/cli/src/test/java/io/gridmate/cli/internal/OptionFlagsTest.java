package io.gridmate.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionFlagsTest {
    @Test
    void theOptionsReachTheReader() {
        String column = "1\n1\n0\n";
        assertThat(Run.withInput(column, "analyze", "--free", "0", "--trap", "1", "--header", "no", "-")
                        .out())
                .contains("\"partners\":[\"#\",\"#\",\".\"]");
        assertThat(Run.withInput("AB", "analyze", "--game", "hunter", "-").out())
                .contains("unknown-symbol");
        assertThat(Run.withInput("2 1\n..", "analyze", "--strict", "-").status())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--game=chess", "--header=maybe", "--free=", "--include=[a"})
    void aWrongValueIsWrongUsage(String option) {
        Run run = Run.withInput(".", "analyze", option, "-");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }
}
