package io.gridmate.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A position is a set of empty cells, held as the bits of an int. */
class CoinsGameTest {
    @Test
    void verdictsAgreeWithSearchOnEveryRowUpToTwelveCells() {
        assertThat(rowsUpTo(12)).hasSize(8188).allSatisfy(row -> {
            Player winner = new Search(row).winner(allEmpty(row), Player.FIRST);
            CoinsGame game = new CoinsGame(row);
            assertThat(row.aliceWins()).isEqualTo(winner == Player.FIRST);
            assertThat(game.winner()).isEqualTo(winner);
            assertThat(game.winningMove()).isEqualTo(row.opening());
        });
    }

    @Test
    void theWinnerBeatsEveryOpponentOnEveryRowUpToTwelveCells() {
        rowsUpTo(12).forEach(row -> {
            Player winner = row.aliceWins() ? Player.FIRST : Player.SECOND;
            beatEveryOpponent(row, winner, List.of(), allEmpty(row), new BitSet());
        });
    }

    private static void beatEveryOpponent(RowAndCoins row, Player winner, List<Span> played, int empty, BitSet met) {
        Player mover = Player.ofMove(played.size());
        List<Span> choices = List.of();
        if (Integer.bitCount(empty) == 1) {
            check(ownerOfLastCell(row, empty) == winner, row, played);
        } else if (mover == winner) {
            Span move = replay(row, played).winningMove().orElseThrow();
            check(legalMoves(empty).contains(move), row, played);
            choices = List.of(move);
        } else if (!met.get(empty)) {
            met.set(empty);
            choices = legalMoves(empty);
        }
        for (Span move : choices) {
            beatEveryOpponent(row, winner, HunterSearch.followedBy(played, move), empty & ~bits(move), met);
        }
    }

    @Test
    void everyPositionOfRowsUpToEightCellsIsJudgedAndAnsweredAsSearchDoes() {
        rowsUpTo(8).forEach(row -> compareFrom(row, List.of(), allEmpty(row), new Search(row), new BitSet()));
    }

    private static void compareFrom(RowAndCoins row, List<Span> played, int empty, Search search, BitSet met) {
        Player mover = Player.ofMove(played.size());
        met.set(slot(empty, mover));
        CoinsGame game = replay(row, played);
        boolean over = Integer.bitCount(empty) == 1;
        Player winner = search.winner(empty, mover);
        check(game.winner() == winner && game.isOver() == over, row, played);
        check(game.winningMove().isPresent() == (winner == mover && !over), row, played);
        game.winningMove()
                .ifPresent(move -> check(
                        legalMoves(empty).contains(move) && search.winner(empty & ~bits(move), mover.other()) == mover,
                        row,
                        played));
        for (Span move : legalMoves(empty)) {
            if (!met.get(slot(empty & ~bits(move), mover.other()))) {
                compareFrom(row, HunterSearch.followedBy(played, move), empty & ~bits(move), search, met);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "3, 2, the span 3 to 2 ends before it begins",
        "2, 4, 'the span 2 to 4 is off the row, whose cells are 0 to 3'",
        "-1, -1, 'the span -1 to -1 is off the row, whose cells are 0 to 3'",
        "0, 1, the span 0 to 1 has a cell that is covered already",
        "1, 3, the span 1 to 3 would leave no cell empty"
    })
    void namesAnIllegalMoveAndLeavesTheGameAsItWas(int from, int to, String message) {
        CoinsGame game = replay(new RowAndCoins("BAAB"), List.of(new Span(0, 0)));

        assertThatExceptionOfType(IllegalMoveException.class)
                .isThrownBy(() -> game.play(new Span(from, to)))
                .withMessage(message);
        assertThat(game.emptyStretches()).containsExactly(new Span(1, 3));
    }

    /** The game by plain search, straight from its rules. */
    private record Search(RowAndCoins row, Player[] known) {
        Search(RowAndCoins row) {
            this(row, new Player[2 << row.cells().length()]);
        }

        Player winner(int empty, Player mover) {
            if (Integer.bitCount(empty) == 1) {
                return ownerOfLastCell(row, empty);
            }
            if (known[slot(empty, mover)] == null) {
                known[slot(empty, mover)] = canWin(empty, mover) ? mover : mover.other();
            }
            return known[slot(empty, mover)];
        }

        private boolean canWin(int empty, Player mover) {
            for (Span move : legalMoves(empty)) {
                if (winner(empty & ~bits(move), mover.other()) == mover) {
                    return true;
                }
            }
            return false;
        }
    }

    private static final List<List<Span>> LEGAL_MOVES =
            IntStream.range(0, 1 << 12).mapToObj(CoinsGameTest::findLegalMoves).toList();

    private static List<Span> legalMoves(int empty) {
        return LEGAL_MOVES.get(empty);
    }

    private static List<Span> findLegalMoves(int empty) {
        List<Span> moves = new ArrayList<>();
        for (int from = 0; from < 12; from++) {
            for (int to = 11; to >= from; to--) {
                int covered = bits(new Span(from, to));
                if ((covered & empty) == covered && covered != empty) {
                    moves.add(new Span(from, to));
                }
            }
        }
        return moves;
    }

    /** Asks for a winning move at every turn, as a real game does, since asking advances the game's scan. */
    private static CoinsGame replay(RowAndCoins row, List<Span> moves) {
        CoinsGame game = new CoinsGame(row);
        for (Span move : moves) {
            game.winningMove();
            game.play(move);
        }
        return game;
    }

    private static Stream<RowAndCoins> rowsUpTo(int length) {
        return IntStream.range(1 << 2, 2 << length)
                .mapToObj(bits -> Integer.toBinaryString(bits).substring(1))
                .map(digits -> new RowAndCoins(digits.replace('0', 'A').replace('1', 'B')));
    }

    private static Player ownerOfLastCell(RowAndCoins row, int empty) {
        return row.cells().charAt(Integer.numberOfTrailingZeros(empty)) == 'A' ? Player.FIRST : Player.SECOND;
    }

    private static int allEmpty(RowAndCoins row) {
        return (1 << row.cells().length()) - 1;
    }

    private static int bits(Span span) {
        return (2 << span.to()) - (1 << span.from());
    }

    private static int slot(int empty, Player mover) {
        return 2 * empty + mover.ordinal();
    }

    /** Cheaper than an AssertJ call, which counts in a million games. */
    private static void check(boolean sound, RowAndCoins row, List<Span> played) {
        if (!sound) {
            throw new AssertionError("wrong on " + row.cells() + " after " + played);
        }
    }
}
