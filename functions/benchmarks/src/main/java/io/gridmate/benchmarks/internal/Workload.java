package io.gridmate.benchmarks.internal;

import java.nio.file.Path;
import java.util.List;

/** Boards of one kind, a file each in one folder. Times are given per board. */
record Workload(String name, Path folder, List<Sample> samples) {
    /** A board's file and the size of its maximum matching, which the independent checker has confirmed. */
    record Sample(Path file, int matchingSize) {}

    /** One corridor leaves a matcher nothing to do, so it would flatter or spoil a mean for no reason. */
    boolean countsInMean() {
        return !name.startsWith("serpentine");
    }
}
