package io.gridmate.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExplanationTest {
    private interface Table {
        void copy(int first, int count, byte[] into, int offset);
    }

    @Test
    void agreesWithAListOfAllMaximumMatchingsOnEveryBoardUpToFourByFour() {
        for (int rows = 1; rows <= 4; rows++) {
            for (int cols = 1; cols <= 4; cols++) {
                int[] around = HunterSearch.neighbourMasks(Board.fromBits(rows, cols, new long[] {-1}));
                for (int free = 0; free < 1 << (rows * cols); free++) {
                    assertAgrees(Board.fromBits(rows, cols, new long[] {free}), around);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void agreesWithAListOfAllMaximumMatchingsUnderOtherRules(RuleSet rules) {
        Random random = new Random(1);
        for (int round = 0; round < 600; round++) {
            Board board = rules.board(4, 5, random);
            assertAgrees(board, HunterSearch.neighbourMasks(board));
        }
    }

    private static void assertAgrees(Board board, int[] around) {
        AllMatchings all = new AllMatchings(board, around);
        Explanation explanation = Explanation.of(Hunter.solve(board));
        StringBuilder regions = new StringBuilder();
        StringBuilder forced = new StringBuilder();
        StringBuilder possible = new StringBuilder();
        for (int index = 0; index < around.length; index++) {
            Cell cell = board.cellAt(index);
            boolean missable = (all.missable >> index & 1) != 0;
            char role = missable ? 'D' : (around[index] & all.missable) != 0 ? 'A' : 'C';
            int sides = 0;
            for (int rest = all.partners[index]; rest != 0; rest &= rest - 1) {
                Cell partner = board.cellAt(Integer.numberOfTrailingZeros(rest));
                sides |= partner.row() == cell.row()
                        ? (partner.col() > cell.col() ? 2 : 8)
                        : (partner.row() > cell.row() ? 4 : 1);
            }
            boolean free = board.isFree(cell);
            regions.append(free ? role : '#');
            possible.append(free ? Character.forDigit(sides, 16) : '#');
            forced.append(free ? (missable ? '.' : ".^>.v...<.......".charAt(sides)) : '#');
        }
        List<Object> expected = List.of(
                regions.toString(),
                all.uncovered,
                Optional.of(List.of(forced.toString(), possible.toString(), all.count == 1))
                        .filter(tables -> board.steps().equals(Steps.SIDE)));
        List<Object> actual = List.of(
                text(board, explanation::copyRegions),
                explanation.uncovered(),
                explanation
                        .tilings()
                        .map(tilings -> List.of(
                                text(board, tilings::copyForced),
                                text(board, tilings::copyPossible),
                                tilings.isUnique())));
        if (!actual.equals(expected)) {
            throw new AssertionError(
                    "expected " + expected + ", not " + actual + ", for " + board.steps() + " on\n" + board);
        }
    }

    /** A domino is possible exactly when taking its two cells away costs the matching one domino and no more. */
    @ParameterizedTest
    @EnumSource(names = {"SIDE", "WALLS"})
    void possibleDominoesAgreeWithSolvingAgainOnLargerBoards(RuleSet rules) {
        Random random = new Random(2);
        for (int round = 0; round < 12; round++) {
            Board board = rules.applyTo(RandomBoards.scattered(9, 60 + round, 0.02 * round, round), random);
            Strategy strategy = Hunter.solve(board);
            Tilings tilings = Explanation.of(strategy).tilings().orElseThrow();

            board.cellsOf(board.freeBits()).forEach(cell -> {
                List<Cell> possible = board.neighbours(cell).stream()
                        .filter(near -> Hunter.solve(trapping(board, List.of(cell, near)))
                                        .matchingSize()
                                == strategy.matchingSize() - 1)
                        .toList();
                boolean isForced = possible.size() == 1 && !strategy.isWinningStart(cell);
                assertThat(tilings.possiblePartners(cell)).isEqualTo(possible);
                assertThat(tilings.forcedPartner(cell).stream()).isEqualTo(isForced ? possible : List.of());
            });
        }
    }

    @ParameterizedTest
    @EnumSource
    void theRegionsAddUpAndTrappingTheNamedCellsGivesTheSecondPlayerTheWin(RuleSet rules) {
        Random random = new Random(3);
        for (int round = 0; round < 100; round++) {
            Board board = rules.board(20, 80, random);
            Explanation explanation = Explanation.of(Hunter.solve(board));
            List<Region> regions = explanation.regions(Integer.MAX_VALUE).largest();
            String roles = text(board, explanation::copyRegions);

            assertThat(Hunter.solve(trapping(board, explanation.cellsToTrap().toList()))
                            .playsFirst())
                    .isFalse();
            assertThat(regions.stream().mapToInt(Region::cells).sum()).isEqualTo(board.freeCells());
            assertThat(regions.stream().mapToInt(Region::uncovered).sum()).isEqualTo(explanation.uncovered());
            assertThat(regions.stream().mapToInt(Region::bottlenecks).sum())
                    .isEqualTo(roles.replaceAll("[^A]", "").length());
            List<Cell> notMissable = board.cellsOf(board.freeBits())
                    .filter(cell -> explanation.role(cell) != Explanation.Role.MISSABLE)
                    .toList();
            assertThat(regions.stream().mapToInt(Region::groups).sum())
                    .isEqualTo(Explanation.of(Hunter.solve(trapping(board, notMissable)))
                            .regions(0)
                            .count());
        }
    }

    @Test
    void listsTheLargestRegionsFirst() {
        Explanation explanation = Explanation.of(Strategy.fromPartners(List.of("><#.#><#><.")));

        assertThat(explanation.regions(2))
                .isEqualTo(new Regions(
                        4,
                        List.of(
                                new Region(new Cell(0, 8), 3, 2, 1, 1, List.of(new Cell(0, 10))),
                                new Region(new Cell(0, 0), 2, 0, 0, 0, List.of()))));
    }

    @Test
    void aComponentOfHalfAMillionDominoesNeedsNoCallStackAndOnlyTheStatedHeap() {
        Strategy strategy = Hunter.solve(RandomBoards.scattered(1000, 1000, 0, 0));

        assertThat(Explanation.of(strategy).tilings().orElseThrow().possiblePartners(new Cell(500, 500)))
                .hasSize(4);
        assertThat(HunterTest.allocatedBy(() -> Explanation.of(strategy)))
                .isLessThan(Explanation.heapNeeded(1000, 1000));
    }

    /** The board with more traps, its steps and its walls, and no token. */
    static Board trapping(Board board, List<Cell> cells) {
        BitSet free = BitSet.valueOf(board.freeBits());
        cells.forEach(cell -> free.clear(board.indexOf(cell)));
        Board rest =
                Board.fromBits(board.rows(), board.cols(), free.toLongArray()).withSteps(board.steps());
        return board.walls().map(rest::withWalls).orElse(rest);
    }

    private static String text(Board board, Table table) {
        byte[] text = new byte[board.rows() * board.cols()];
        table.copy(0, text.length, text, 0);
        return new String(text, StandardCharsets.US_ASCII);
    }
}
