package io.gridmate.engine;

/** A move in row and coins: the cells covered, counted from zero, both ends included. */
public record Span(int from, int to) {}
