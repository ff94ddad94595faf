package io.gridmate.pipeline.analysis;

/** Which release of Gridmate is running. */
public final class Release {
    /** A test holds it to pom.xml. Reading it from a resource would open the jar, which the class archive spares. */
    public static final String VERSION = "2.0.0";

    private Release() {}
}
