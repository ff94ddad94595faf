package io.gridmate.formats.internal.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random boards, saved in random combinations of the accepted forms, read back equal. */
class RoundTripTest {
    @Property(tries = 800, seed = "20261225")
    void textIsReadBackEqual(@ForAll long seed) {
        Saver saver = new Saver(new Random(seed));
        assertReadBack(saver, saver.asText());
    }

    @Property(tries = 300, seed = "20261225")
    void jsonIsReadBackEqual(@ForAll long seed) {
        Saver saver = new Saver(new Random(seed));
        assertReadBack(saver, saver.asJson());
    }

    @Property(tries = 300, seed = "20261225")
    void aMistypedCellIsNeverReadAsAnotherBoard(@ForAll long seed) {
        Random random = new Random(seed);
        Saver saver = new Saver(random);
        StringBuilder text = new StringBuilder(saver.boards().get(0).toString());
        int at = random.nextInt(text.length());
        char typo = "o0?-lS3:/".charAt(random.nextInt(9));
        text.setCharAt(text.charAt(at) == '\n' ? at - 1 : at, typo);
        if (saver.boards().get(0).cols() > 1) {
            assertThat(Readings.of(text.toString()))
                    .as("%s", text)
                    .singleElement()
                    .asString()
                    .startsWith("!");
        }
    }

    private static void assertReadBack(Saver saver, String text) {
        List<String> boards = Readings.of(saver.store(text), saver.options()).stream()
                .map(reading -> reading.replaceAll(".*=| \\?.*", ""))
                .toList();
        assertThat(boards)
                .as("%s%n%s", saver.options(), text)
                .isEqualTo(saver.boards().stream().map(Readings::brief).toList());
    }
}
