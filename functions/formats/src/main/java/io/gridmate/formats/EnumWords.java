package io.gridmate.formats;

import java.util.Locale;

/** How records, replies and flags spell the constant of an enum. */
public final class EnumWords {
    private EnumWords() {}

    /** {@code BODY_LIMIT} is {@code body-limit}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
