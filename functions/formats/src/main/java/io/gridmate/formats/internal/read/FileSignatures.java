package io.gridmate.formats.internal.read;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadContent;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Names the formats that are not read, by their first bytes. A file's name says nothing. */
final class FileSignatures {
    private static final String AS_PNG = "; save it as PNG or PGM, with a pixel for each cell";
    private static final String AS_TEXT = "; export the board as text or CSV, with . for a free cell and # for a trap";
    private static final int HEAD = 512;
    private static final int MOST_CONTROLS = 4;

    private static final Map<Pattern, String> FOREIGN = Map.of(
            Pattern.compile("\377\330\377"), "this is a JPEG picture" + AS_PNG,
            Pattern.compile(
                            "(?s)GIF8[79]a|II\\*\0|MM\0\\*|RIFF....WEBP|....ftypheic|BM....\0{4}|P[36]\\s+(?:#.*|\\d+\\s+\\d+\\s+\\d)"),
                    "this is a GIF, TIFF, WebP, HEIC, BMP or PPM picture" + AS_PNG,
            Pattern.compile("%PDF-"), "this is a PDF document" + AS_TEXT,
            Pattern.compile("\\{\\\\rtf"), "this is a rich text (RTF) document; save it as plain text",
            Pattern.compile("(?i)<(?:\\?xml|svg|!doctype|html)"), "this is XML, SVG or a web page" + AS_TEXT,
            Pattern.compile("\320\317\021\340"),
                    "this is an old or encrypted office document; save it as .xlsx or as CSV",
            Pattern.compile("7z\274\257|Rar!\032"),
                    "this is a 7z or RAR archive; unpack it, or repack it as zip or tar");

    private FileSignatures() {}

    /** Refuses a file that holds no board as text, and says how to get one out of it. */
    static void refuseForeign(ByteWindow bytes, int depth) {
        boolean startsAsBoard = ".#012345689".indexOf(bytes.peek(0)) >= 0;
        for (Pattern start : startsAsBoard ? Set.<Pattern>of() : FOREIGN.keySet()) {
            if (start.matcher(bytes.head(HEAD)).lookingAt()) {
                throw new BadContent(depth, ErrorCode.UNSUPPORTED_FORMAT.problem(FOREIGN.getOrDefault(start, "")));
            }
        }
        if (isBinary(bytes)) {
            String cause = "this is binary data, or UTF-16 without a byte-order mark; save the board as UTF-8 text";
            throw new BadContent(depth, ErrorCode.UNSUPPORTED_FORMAT.problem(cause));
        }
    }

    /** Text may have a control character at the edge of a line. Binary data has them all through, or nothing else. */
    private static boolean isBinary(ByteWindow bytes) {
        int length = bytes.request(HEAD / 4) ? HEAD / 4 : bytes.available();
        int inner = 0;
        int run = 0;
        for (int at = 0; at < length; at++) {
            int next = bytes.at(at);
            inner += next >= ' ' ? run : 0;
            run = next < '\t' || (next > '\r' && next < ' ') ? run + 1 : 0;
        }
        return inner >= MOST_CONTROLS || run == HEAD / 4;
    }
}
