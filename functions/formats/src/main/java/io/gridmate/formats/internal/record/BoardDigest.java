package io.gridmate.formats.internal.record;

import io.gridmate.engine.Board;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A record's {@code boardSha256}: the digest of the rows in {@code .} and {@code #}, each followed by a line feed. */
public final class BoardDigest {
    private static final int CHUNK = 4096;

    private BoardDigest() {}

    public static String of(Board board) {
        MessageDigest digest = sha256();
        byte[] text = new byte[(int) Math.min(CHUNK + 1, board.rows() * (board.cols() + 1L))];
        int used = 0;
        for (int row = 0; row < board.rows(); row++) {
            for (int col = 0; col < board.cols(); col += CHUNK) {
                int count = Math.min(CHUNK, board.cols() - col);
                if (used + count > CHUNK) {
                    digest.update(text, 0, used);
                    used = 0;
                }
                board.copyCells(row * board.cols() + col, count, text, used);
                used += count;
            }
            text[used++] = '\n';
        }
        digest.update(text, 0, used);
        return HexFormat.of().formatHex(digest.digest());
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java platform has SHA-256", impossible);
        }
    }
}
