package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.ErrorCode;
import java.nio.charset.Charset;

/** The fields of a zip archive, where running out of bytes is damage. */
record ZipInput(Bytes bytes, int depth) {
    long take(int length) {
        require(length);
        return bytes.takeNumber(length);
    }

    void skip(long length) {
        for (long left = length; left > 0; ) {
            require(1);
            int count = (int) Math.min(left, bytes.available());
            bytes.skip(count);
            left -= count;
        }
    }

    /** Names are UTF-8 or, from older Windows programs, code page 437 with backslashes. */
    String takeName(int length) {
        require(length);
        String name = bytes.decode(0, length, UTF_8);
        if (name.indexOf(Characters.REPLACEMENT) >= 0) {
            name = bytes.decode(0, length, Charset.forName("IBM437"));
        }
        bytes.skip(length);
        return name.replace('\\', '/');
    }

    void require(int length) {
        if (!bytes.request(length)) {
            throw damaged("is cut short, so entries may be missing");
        }
    }

    BadContent damaged(String how) {
        return new BadContent(depth, ErrorCode.DAMAGED_ARCHIVE.problem("the zip archive " + how));
    }
}
