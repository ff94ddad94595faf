package io.gridmate.lambda.internal.event;

import io.gridmate.pipeline.internal.analysis.Redo;
import io.gridmate.pipeline.internal.s3.S3Address;

/**
 * One object to analyze. Which version an event names does not matter: a result is always for the newest.
 *
 * @param size as the event gives it, or 0
 */
public record KeyRequest(S3Address address, long size, Redo redo) {}
