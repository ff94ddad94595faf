package io.gridmate.engine;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Cancellation;
import io.gridmate.engine.internal.IntQueue;
import io.gridmate.engine.internal.Matching;
import io.gridmate.engine.internal.explain.Decomposition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Walks each connected region once and counts its cells. Only the largest regions are kept, as there may be millions. */
final class RegionFinder {
    private static final Comparator<Region> LARGEST_FIRST = Comparator.comparingInt((Region region) -> -region.cells())
            .thenComparingInt(region -> region.first().row())
            .thenComparingInt(region -> region.first().col());

    private final Board board;
    private final Decomposition parts;
    private final long[] unmatched;
    private final long[] unseen;
    private final IntQueue pending = new IntQueue();

    RegionFinder(Board board, Decomposition parts, long[] unmatched) {
        this.board = board;
        this.parts = parts;
        this.unmatched = unmatched;
        this.unseen = board.freeBits().clone();
    }

    Regions largest(int most) {
        PriorityQueue<Region> kept = new PriorityQueue<>(LARGEST_FIRST.reversed());
        int count = 0;
        for (int first = Bits.next(unseen, 0); first >= 0; first = Bits.next(unseen, first)) {
            count++;
            kept.add(walkFrom(first));
            if (kept.size() > most) {
                kept.remove();
            }
        }
        return new Regions(count, kept.stream().sorted(LARGEST_FIRST).toList());
    }

    private Region walkFrom(int first) {
        Adjacency adjacency = board.adjacency();
        List<Integer> listed = new ArrayList<>();
        int cells = 0;
        int missable = 0;
        int bottlenecks = 0;
        int uncovered = 0;
        see(first);
        while (!pending.isEmpty()) {
            Cancellation.check();
            int cell = pending.remove();
            cells++;
            missable += Bits.get(parts.missable, cell) ? 1 : 0;
            bottlenecks += Bits.get(parts.bottlenecks, cell) ? 1 : 0;
            if (Bits.get(unmatched, cell) && ++uncovered <= Region.MOST_LISTED) {
                listed.add(cell);
            }
            for (int direction = 0; direction < adjacency.directions.count(); direction++) {
                see(adjacency.neighbour(cell, direction));
            }
        }
        List<Cell> toTrap = listed.stream().sorted().map(board::cellAt).toList();
        return new Region(board.cellAt(first), cells, missable, bottlenecks, uncovered, toTrap);
    }

    private void see(int cell) {
        if (cell != Matching.NONE && Bits.get(unseen, cell)) {
            Bits.clear(unseen, cell);
            pending.add(cell);
        }
    }
}
