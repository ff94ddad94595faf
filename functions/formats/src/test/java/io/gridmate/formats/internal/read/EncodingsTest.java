package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingsTest {
    private static final String MARK = Character.toString(0xFEFF);
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkGivesTheEncoding(String charset) {
        assertThat(Readings.of((MARK + "Café 🌲\r\n#.\r\n..").getBytes(Charset.forName(charset))))
                .containsExactly("Café 🌲=#./..");
        assertThat(Readings.of((MARK + "{\"grid\":[\"#.\"]}").getBytes(Charset.forName(charset))))
                .containsExactly("#.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void utf16WithoutAMarkIsRefusedByName(String charset) {
        assertThat(Readings.message("2 2\n#.\n..".getBytes(Charset.forName(charset))))
                .contains("UTF-16 without a byte-order mark");
    }

    @Test
    void halfACharacterAtTheEndIsAnError() {
        byte[] whole = (MARK + "#..").getBytes(StandardCharsets.UTF_16LE);
        assertThat(Readings.of(Arrays.copyOf(whole, whole.length - 1), Readings.options("trap=#")))
                .containsExactly("!unknown-symbol@1");
    }

    @Test
    void joinedFilesMayEachHaveAMark() {
        assertThat(Readings.of((MARK + "1 2\n#.\n").repeat(2))).containsExactly("#.", "#.");
        assertThat(Readings.of((MARK + "{\"grid\":[\"#.\"]}\n").repeat(2))).containsExactly("#.", "#.");
    }

    @Test
    void bytesThatAreNotUtf8MayStandInAName() {
        assertThat(Readings.of("Café noir\n1 2\n#.".getBytes(WINDOWS))).containsExactly("Caf\uFFFD noir=#.");
        assertThat(Readings.of(
                        "{\"name\":\"Café\",\"grid\":[\"#.\"]}\n{\"name\":\"€\",\"cells\":\"AB\"}".getBytes(WINDOWS)))
                .containsExactly("Caf\uFFFD=#.", "\uFFFD=AB");
    }

    @ParameterizedTest
    @CsvSource({"Shift_JIS,第一の迷路", "GBK,迷宫", "windows-1251,Подвал 7", "EUC-KR,미로 지도"})
    void aTitleInAnotherLegacyEncodingIsStillATitle(String charset, String title) {
        assertThat(Readings.of((title + "\n#....\n.....").getBytes(Charset.forName(charset))))
                .singleElement()
                .asString()
                .endsWith("=#..../.....");
    }

    @Test
    void aByteThatIsNotUtf8RejectsItsRow() {
        byte[] dosBlocks = "█.\n..".getBytes(Charset.forName("IBM437"));
        assertThat(Readings.of(dosBlocks, Readings.options("trap=█"))).containsExactly("!unknown-symbol@1");
        assertThat(Readings.message("#·".getBytes(WINDOWS), Readings.options("trap=#")))
                .contains("not UTF-8");
    }

    @Test
    void halfASurrogatePairInANameIsReplaced() {
        assertThat(Readings.of("{\"name\":\"a\\ud800\",\"grid\":[\".\"]}")).containsExactly("a?=.");
    }

    @ParameterizedTest
    @CsvSource({
        "\\377\\330\\377\\340, JPEG picture",
        "%PDF-1.7, PDF",
        "\\320\\317\\021\\340, as CSV",
        "{\\\\rtf1, plain text",
        "\\177ELF\\2\\1\\1\\0\\0\\0\\0\\0\\0\\0\\0\\0>, binary"
    })
    void aFileOfAnotherKindIsNamed(String start, String advice) {
        assertThat(Readings.message(start.translateEscapes().getBytes(ISO_8859_1)))
                .contains(advice);
    }
}
