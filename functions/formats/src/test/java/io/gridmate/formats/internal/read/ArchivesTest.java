package io.gridmate.formats.internal.read;

import static io.gridmate.formats.internal.read.Archives.gzip;
import static io.gridmate.formats.internal.read.Archives.join;
import static io.gridmate.formats.internal.read.Archives.storedZip;
import static io.gridmate.formats.internal.read.Archives.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.formats.Limits;
import io.gridmate.formats.Options;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchivesTest {
    private static final String BOARD = "2 2\n#.\n..\n";

    static Stream<byte[]> archives() {
        return Stream.of(
                gzip(BOARD + "1 3\n.#.\n"),
                gzip("{\"grid\":[\"#.\"]}\n{\"cells\":\"AB\"}\n"),
                zip("a", BOARD, "b", ".#."),
                Archives.xz(BOARD),
                Archives.bzip2(BOARD),
                Archives.zstd(BOARD),
                storedZip("a", BOARD, "b", ".#."),
                gzip(Archives.tar("a", BOARD, "b", ".#.")),
                gzip(zip("a", gzip(BOARD), "b", ".#.")));
    }

    @Test
    void gzipMembersAreJoinedAndZerosMayFollow() {
        assertThat(Readings.of(join(gzip("2 2\n#"), gzip(""), gzip(".\n..\n"), new byte[9])))
                .containsExactly("#./..");
    }

    @Test
    void aCutLaterMemberIsDamage() {
        assertThat(Readings.of(join(gzip(BOARD), Arrays.copyOf(gzip(BOARD), 5))))
                .containsExactly("!damaged-archive");
    }

    @Test
    void entriesAreNamedAndLitterIsLeftOut() {
        byte[] archive = zip(
                "t/",
                "",
                "t/01.in",
                BOARD,
                "__MACOSX/t/._01.in",
                "\0\5",
                "t/Thumbs.db",
                "?",
                "../../t\\02.in",
                "Cellar\n..");
        assertThat(Readings.of(archive)).containsExactly("t/01.in=#./..", "../../t/02.in: Cellar=..");
    }

    @Test
    void aTarArchiveIsReadAsAZipIs() {
        String longName = "é/".repeat(80) + "2.in";
        byte[] tar = Archives.tar("./t/", "", "./t/1.in", BOARD, "t/._1.in", "?", longName, gzip(".."), "3.out", "?");

        assertThat(Readings.of(tar)).containsExactly("t/1.in=#./..", longName + "=..", "3.out=!unknown-symbol@1");
        assertThat(Readings.of(gzip(tar), Readings.options("include=1.in"))).containsExactly("t/1.in=#./..");
        assertThat(Readings.of(tar, Readings.options("include=*.tgz"))).hasSize(3);
        assertThat(Readings.of(tar, Readings.options("include=*.map"))).containsExactly("!empty");
        assertThat(Readings.of(tar, Options.defaults().withLimits(new Limits(1 << 24, 1000, 2))))
                .endsWith("!entry-limit");
        assertThat(Readings.of(tar, Options.defaults().withLimits(new Limits(1 << 24, 9, 9))))
                .containsExactly("!inflate-limit");
    }

    @Test
    void aTarArchiveThatIsCutOrHasABrokenHeaderIsDamaged() {
        byte[] tar = Archives.tar("a", BOARD, "b", ".#.");
        for (int length : new int[] {300, 512, 515, 1024, 1100, 1537, 2048}) {
            assertThat(Readings.of(Arrays.copyOf(tar, length)))
                    .as("cut to %d", length)
                    .last()
                    .asString()
                    .endsWith("!damaged-archive");
        }
        tar[1024] = 'c';
        assertThat(Readings.of(tar)).containsExactly("a=#./..", "!damaged-archive");
    }

    @Test
    void globsChooseAmongEntries() {
        byte[] archive =
                zip("1.in", "#.", "1.out", "first", "old/2.in", "..", "more.zip", zip("3.in", ".", "3.out", "?"));
        assertThat(Readings.of(archive, Readings.options("include=*.in&exclude=old")))
                .containsExactly("1.in=#.");
        assertThat(Readings.of(archive, Readings.options("include=*.in&include=*.zip&exclude=old")))
                .containsExactly("1.in=#.", "more.zip: 3.in=.");
        assertThat(Readings.of(zip("a", "."), Readings.options("include=*.zip")))
                .containsExactly("a=.");
        assertThat(Readings.of(archive, Readings.options("include=*.map"))).containsExactly("!empty");
    }

    @Test
    void aBadEntryCostsNoOther() {
        byte[] archive =
                zip("a.png", "\211PNG".getBytes(ISO_8859_1), "b", "", "c", Arrays.copyOf(gzip(BOARD), 12), "d", ".");
        assertThat(Readings.of(archive))
                .containsExactly("a.png=!damaged-file", "b=!empty", "c=!damaged-archive", "d=.");
    }

    @Test
    void anEntryWithAWrongChecksumGivesNoBoard() {
        byte[] archive = new String(storedZip("a", BOARD, "b", "."), ISO_8859_1)
                .replace(BOARD, "2 2\n..\n..\n")
                .getBytes(ISO_8859_1);
        assertThat(Readings.of(archive)).containsExactly("a=!damaged-archive", "b=.");
    }

    @Test
    void anEncryptedEntryIsRefusedAlone() {
        byte[] archive = storedZip("a", BOARD, "b", ".");
        archive[6] |= 1;
        assertThat(Readings.of(archive)).containsExactly("a=!unsupported-format", "b=.");
    }

    @Test
    void namesFromOldWindowsProgramsAreLegible() {
        assertThat(Readings.of(Archives.zipBy(ZipEntry.DEFLATED, Charset.forName("IBM437"), "café", ".")))
                .containsExactly("café=.");
    }

    /** Python's zipfile wrote these to a pipe: stored entries of unstated size, then the same in ZIP64. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "UEsDBBQACAAAAAAAIQAAAAAAAAAAAAAAAAABAAAAYVBsYW4KIy5QSwcIXdjM0QcAAAAHAAAAUEsDBBQACAAAAAAAIQ"
                        + "AAAAAAAAAAAAAAAAABAAAAYi4uUEsHCBwWCJYCAAAAAgAAAFBLAQIUAxQACAAAAAAAIQBd2MzRBwAAAAcAAAABAAAA"
                        + "AAAAAAAAAACAAQAAAABhUEsBAhQDFAAIAAAAAAAhABwWCJYCAAAAAgAAAAEAAAAAAAAAAAAAAIABNgAAAGJQSwUGAA"
                        + "AAAAIAAgBeAAAAZwAAAAAA",
                "UEsDBC0ACAAAAAAAIQAAAAAA//////////8BABQAYQEAEAAAAAAAAAAAAAAAAAAAAAAAUGxhbgojLlBLBwhd2MzRBw"
                        + "AAAAAAAAAHAAAAAAAAAFBLAwQtAAgAAAAAACEAAAAAAP//////////AQAUAGIBABAAAAAAAAAAAAAAAAAAAAAAAC4u"
                        + "UEsHCBwWCJYCAAAAAAAAAAIAAAAAAAAAUEsBAi0DLQAIAAAAAAAhAF3YzNEHAAAABwAAAAEAAAAAAAAAAAAAAIABAA"
                        + "AAAGFQSwECLQMtAAgAAAAAACEAHBYIlgIAAAACAAAAAQAAAAAAAAAAAAAAgAFSAAAAYlBLBQYAAAAAAgACAF4AAACf"
                        + "AAAAAAA="
            })
    void entriesWrittenToAPipeAreRead(String base64) {
        assertThat(Readings.of(Base64.getDecoder().decode(base64))).containsExactly("a: Plan=#.", "b=..");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PK\7\10", "PK00"})
    void aZipMayStartWithASpanningMarker(String marker) {
        assertThat(Readings.of(join(marker.getBytes(ISO_8859_1), zip("a", BOARD))))
                .containsExactly("a=#./..");
    }

    @Test
    void aDescriptorNeedsNoSignature() {
        byte[] unsigned = new String(zip("a", BOARD, "b", "."), ISO_8859_1)
                .replace("PK\7\10", "")
                .getBytes(ISO_8859_1);

        assertThat(Readings.of(unsigned)).containsExactly("a=#./..", "b=.");
    }

    @Test
    void aNameMayStandInTheUnicodePathField() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(bytes)) {
            out.setEncoding("IBM866");
            out.setCreateUnicodeExtraFields(ZipArchiveOutputStream.UnicodeExtraFieldPolicy.ALWAYS);
            out.putArchiveEntry(new ZipArchiveEntry("подвал"));
            out.write(BOARD.getBytes(UTF_8));
            out.closeArchiveEntry();
        }

        assertThat(Readings.of(bytes.toByteArray())).containsExactly("подвал=#./..");
    }

    @Test
    void aStoredZipInAZipKeepsItsDirectoryToItself() {
        assertThat(Readings.of(storedZip("a", ".", "b.zip", storedZip("c", BOARD))))
                .containsExactly("a=.", "b.zip: c=#./..");
    }

    /** GNU tar wrote these, with --format=v7 and with --label. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "H4sIAAAAAAACA0tkoD0wAAIzExMwDQToNEgWiQ0SNzMwMWVQYBhKAN1zQwQo63Hp6XExjIJRMApGwSgYYQAAZxLW5A" + "AIAAA=",
                "H4sIAAAAAAACA0vKTyxKKWYYcGBoamxoamBsbm5ixmBgYGxgaMygEMYwCmgNEulghwEQmJmYgGkgQKdBskhskLiZAV"
                        + "C5ggE9AqC0uCSxSEFhpMa/sh6Xnh7XaD4YBaNgFIyCkQYALxii4QAKAAA="
            })
    void aTarArchiveNeedsNoMagicWord(String base64) {
        assertThat(Readings.of(Base64.getDecoder().decode(base64))).containsExactly("a=#./..");
    }

    @Test
    void aPbmPictureMayHaveLongComments() {
        assertThat(Readings.of("P1\n" + "# a remark\n".repeat(500) + "2 1\n10")).containsExactly("#.");
    }

    @Test
    void anOfficeDocumentThatIsNoWorkbookIsNamedForWhatItIs() {
        assertThat(Readings.message(zip("[Content_Types].xml", "<Types/>", "xl/workbook.xml", "<w/>")))
                .contains("workbook", "CSV");
        assertThat(Readings.of(storedZip("mimetype", "application/vnd.oasis.opendocument.spreadsheet")))
                .containsExactly("!unsupported-format");
        assertThat(Readings.of(zip("xl/large.txt", "."))).containsExactly("xl/large.txt=.");
    }

    @ParameterizedTest
    @MethodSource("archives")
    void noCutArchivePassesForAShorterOne(byte[] archive) {
        int signature = archive[0] == 'B' ? 10 : archive[0] == (byte) 0xFD ? 5 : 4;
        for (int length = signature; length < archive.length; length++) {
            List<String> readings = Readings.of(Arrays.copyOf(archive, length));
            assertThat(readings.get(readings.size() - 1))
                    .as("cut to %d", length)
                    .endsWith("!damaged-archive");
        }
    }

    @ParameterizedTest
    @MethodSource("archives")
    void noFlippedBitGivesAWrongBoardOrLosesOneSilently(byte[] archive) {
        List<String> whole = Readings.of(archive);
        List<String> boards = whole.stream().map(ArchivesTest::unnamed).toList();
        for (int bit = 0; bit < 8 * archive.length; bit += 3) {
            byte[] damaged = archive.clone();
            damaged[bit / 8] ^= (byte) (1 << bit % 8);
            List<String> readings = Readings.of(damaged);
            if (!readings.equals(whole)) {
                assertThat(readings).as("bit %d", bit).anyMatch(reading -> reading.contains("!"));
                assertThat(readings.stream()
                                .filter(reading -> !reading.contains("!"))
                                .map(ArchivesTest::unnamed))
                        .as("bit %d", bit)
                        .isSubsetOf(boards);
            }
        }
    }

    @Test
    void aLongFileThatProvesDamagedSaysHowManyBoardsWentBefore() {
        byte[] archive = gzip(BOARD.repeat(40_000));
        archive[archive.length - 5] ^= 1;
        List<String> readings = Readings.of(archive);
        assertThat(readings).hasSizeGreaterThan(10_000);
        assertThat(Readings.message(archive)).contains("damaged", "the " + (readings.size() - 1) + " boards before");
    }

    private static String unnamed(String reading) {
        return reading.substring(reading.lastIndexOf('=') + 1);
    }
}
