package io.gridmate.pipeline.store;

import io.gridmate.pipeline.analysis.Fingerprint;

/**
 * What a store keeps beside a file to say how it was made.
 *
 * @param source names the file that it was made from, in a few letters and digits
 */
public record Label(Fingerprint fingerprint, String source) {
    /** For a file that is no result. It is also what a file has that lost its label, or is someone else's. */
    public static final Label NONE = new Label(Fingerprint.NONE, "");
}
