package io.gridmate.pipeline.fake;

/** A way for a call to go wrong. */
public enum Fault {
    /** 503, and nothing happens. */
    SLOW_DOWN,
    /** 403 AccessDenied. */
    FORBIDDEN,
    /** 403 InvalidObjectState. */
    ARCHIVED,
    /** The connection closes after half of the body. */
    CUT_BODY,
    /** The connection goes silent after half of the body. */
    STALLED_BODY,
    /** The call takes effect, and the connection closes with no reply. */
    LOST_REPLY
}
