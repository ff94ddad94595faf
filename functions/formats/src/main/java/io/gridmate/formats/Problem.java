package io.gridmate.formats;

import java.util.OptionalLong;

/**
 * Why a board was rejected.
 *
 * @param code an {@link ErrorCode} as records spell it, which stays the same from release to release
 * @param message the cause in words, which may change
 * @param line the line of the file, from 1, where the cause has one
 */
public record Problem(String code, String message, OptionalLong line) {}
