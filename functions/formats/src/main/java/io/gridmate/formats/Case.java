package io.gridmate.formats;

/**
 * What to do with one kind of {@link Reading}, {@link Result} or {@link Summary}: an argument of their {@code match}
 * methods, which stand in for the exhaustive {@code switch} that Java 17 lacks.
 *
 * <p>A release that adds a game adds a {@code match} with one more case and deprecates the old one. Existing programs
 * then keep working on the games that they know, and the compiler points out every place that should learn the new one.
 *
 * @param <V> the kind that this case handles
 * @param <T> what every case returns
 * @param <X> the checked exception that a case may throw, if any
 */
@FunctionalInterface
public interface Case<V, T, X extends Exception> {
    T apply(V value) throws X;
}
