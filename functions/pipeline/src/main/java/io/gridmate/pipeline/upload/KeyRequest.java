package io.gridmate.pipeline.upload;

import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.s3.S3Address;
import java.util.Optional;

/**
 * One object to analyze. Which version an event names does not matter: a result is always for the newest.
 *
 * @param decoded what the key would be if the sender had URL-encoded it, where nobody knows whether it did
 * @param size as the event gives it, or 0
 * @param options what the caller states, over the stack's defaults and under the object's own metadata
 */
public record KeyRequest(S3Address address, Optional<S3Address> decoded, long size, Redo redo, Options options) {
    /** A request that states no options. */
    public KeyRequest(S3Address address, long size, Redo redo) {
        this(address, Optional.empty(), size, redo, Options.defaults());
    }
}
