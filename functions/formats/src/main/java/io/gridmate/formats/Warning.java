package io.gridmate.formats;

/** A choice that the reader made and the user may want to know of. */
public record Warning(String code, String message) {}
