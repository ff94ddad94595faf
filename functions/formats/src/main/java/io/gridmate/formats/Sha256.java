package io.gridmate.formats;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The digest of boards, fingerprints and scripts. */
public final class Sha256 {
    private static final MessageDigest UNUSED = lookUp();

    private Sha256() {}

    /** A fresh digest. Looking one up would take longer than hashing a small board. */
    public static MessageDigest start() {
        try {
            return (MessageDigest) UNUSED.clone();
        } catch (CloneNotSupportedException otherProvider) {
            return lookUp();
        }
    }

    private static MessageDigest lookUp() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java platform has SHA-256", impossible);
        }
    }
}
