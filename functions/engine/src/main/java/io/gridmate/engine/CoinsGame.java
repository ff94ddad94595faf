package io.gridmate.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A game of row and coins in progress.
 *
 * <p>The empty cells form stretches, and each end of a stretch is a point for the player whose letter it bears (a lone
 * cell is two ends). No move improves its player's lead by more than two points, and while both letters are left some
 * move gains exactly two. Whoever is not behind on their own turn therefore stays so, and holds the last cell.
 *
 * <p>A move takes logarithmic time, and all the calls of {@link #winningMove()} together scan the row twice at most.
 */
public final class CoinsGame implements Game<Span> {
    private final String cells;
    /** The stretches of empty cells, by their first cell. */
    private final NavigableMap<Integer, Span> stretches = new TreeMap<>();

    private final List<Span> moves = new ArrayList<>();
    /** For A and for B: no empty cell before this one bears the letter. */
    private final int[] scanned = new int[2];

    private int emptyCells;
    /** The ends marked A less the ends marked B. */
    private int aliceLead;

    public CoinsGame(RowAndCoins row) {
        cells = row.cells();
        addStretch(0, cells.length() - 1);
    }

    /** The stretches of empty cells, from left to right. A move covers any part of one, but never every empty cell. */
    public List<Span> emptyStretches() {
        return List.copyOf(stretches.values());
    }

    @Override
    public List<Span> moves() {
        return List.copyOf(moves);
    }

    @Override
    public Player toMove() {
        return Player.ofMove(moves.size());
    }

    @Override
    public Player winner() {
        if (aliceLead == 0) {
            return toMove();
        }
        return aliceLead > 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public boolean isOver() {
        return emptyCells == 1;
    }

    /** Clears the first stretch that holds an opposing letter, sparing only the mover's own ends. */
    @Override
    public Optional<Span> winningMove() {
        if (isOver() || winner() != toMove()) {
            return Optional.empty();
        }
        char own = toMove() == Player.FIRST ? 'A' : 'B';
        Span first = stretches.firstEntry().getValue();
        if (stretches.size() == 1) {
            boolean keepFirstCell = cells.charAt(first.from()) == own;
            return Optional.of(
                    keepFirstCell ? new Span(first.from() + 1, first.to()) : new Span(first.from(), first.to() - 1));
        }
        return firstStretchWith(own == 'A' ? 'B' : 'A')
                .map(stretch -> sparingEnds(stretch, own))
                .or(() -> Optional.of(first));
    }

    /**
     * Whether the player to move has both a move that wins and one that loses. While both letters are left, the worst move
     * costs two points, so it loses unless the lead is larger than that.
     */
    public boolean isDecision() {
        int lead = forMover(aliceLead);
        return lead >= 0
                && lead <= 2
                && !isOver()
                && firstStretchWith(toMove() == Player.FIRST ? 'B' : 'A').isPresent();
    }

    /**
     * By how many points a move would improve its player's lead.
     *
     * @throws IllegalMoveException if the rules forbid it
     */
    public int gainOf(Span move) {
        Span stretch = stretchFor(move);
        return forMover(aliceLeadOf(stretch.from(), move.from() - 1)
                + aliceLeadOf(move.to() + 1, stretch.to())
                - aliceLeadOf(stretch.from(), stretch.to()));
    }

    private int forMover(int alicePoints) {
        return toMove() == Player.FIRST ? alicePoints : -alicePoints;
    }

    private Span sparingEnds(Span stretch, char own) {
        return new Span(
                stretch.from() + (cells.charAt(stretch.from()) == own ? 1 : 0),
                stretch.to() - (cells.charAt(stretch.to()) == own ? 1 : 0));
    }

    private Optional<Span> firstStretchWith(char letter) {
        int slot = letter - 'A';
        for (int cell = cells.indexOf(letter, scanned[slot]); cell >= 0; cell = cells.indexOf(letter, scanned[slot])) {
            Optional<Span> stretch = stretchAround(cell);
            if (stretch.isPresent()) {
                scanned[slot] = cell;
                return stretch;
            }
            Integer nextEmpty = stretches.higherKey(cell);
            scanned[slot] = nextEmpty == null ? cells.length() : nextEmpty;
        }
        scanned[slot] = cells.length();
        return Optional.empty();
    }

    @Override
    public void play(Span move) {
        Span stretch = stretchFor(move);
        stretches.remove(stretch.from());
        emptyCells -= length(stretch);
        aliceLead -= aliceLeadOf(stretch.from(), stretch.to());
        addStretch(stretch.from(), move.from() - 1);
        addStretch(move.to() + 1, stretch.to());
        moves.add(move);
    }

    /** The stretch that a legal move lies in. */
    private Span stretchFor(Span move) {
        if (move.from() > move.to()) {
            throw illegal(move, "ends before it begins");
        } else if (move.from() < 0 || move.to() >= cells.length()) {
            throw illegal(move, "is off the row, whose cells are 0 to " + (cells.length() - 1));
        }
        Span stretch = stretchAround(move.from())
                .filter(around -> move.to() <= around.to())
                .orElseThrow(() -> illegal(move, "has a cell that is covered already"));
        if (length(move) == emptyCells) {
            throw illegal(move, "would leave no cell empty");
        }
        return stretch;
    }

    private IllegalMoveException illegal(Span move, String rule) {
        return new IllegalMoveException(moves.size(), "the span " + move.from() + " to " + move.to() + " " + rule);
    }

    private Optional<Span> stretchAround(int cell) {
        return Optional.ofNullable(stretches.floorEntry(cell))
                .map(Map.Entry::getValue)
                .filter(stretch -> cell <= stretch.to());
    }

    private void addStretch(int from, int to) {
        if (from <= to) {
            Span stretch = new Span(from, to);
            stretches.put(from, stretch);
            emptyCells += length(stretch);
            aliceLead += aliceLeadOf(from, to);
        }
    }

    private int aliceLeadOf(int from, int to) {
        return from > to ? 0 : (cells.charAt(from) == 'A' ? 1 : -1) + (cells.charAt(to) == 'A' ? 1 : -1);
    }

    private static int length(Span span) {
        return span.to() - span.from() + 1;
    }
}
