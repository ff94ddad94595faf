package io.gridmate.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrategyTest {
    @Test
    void theDocumentedExampleHolds() {
        Strategy strategy = Hunter.solve(Board.of("...", "...", "..."));
        assertThat(strategy.playsFirst()).isTrue();
        assertThat(strategy.winningStartCount()).isEqualTo(5);

        Strategy fromCentre = strategy.startingAt(new Cell(1, 1)).orElseThrow();
        assertThat(fromCentre.partner(new Cell(0, 1)).orElseThrow()).isIn(new Cell(0, 0), new Cell(0, 2));
        assertThat(strategy.startingAt(new Cell(0, 1))).isEmpty();
    }

    @Test
    void aBoardWithNoFreeCellIsWonByPlayingSecond() {
        Strategy strategy = Hunter.solve(Board.of("##"));

        assertThat(strategy.playsFirst()).isFalse();
        assertThat(strategy.start()).isEmpty();
    }

    @Test
    void cellsOffTheBoardAreNeitherPartneredNorWinning() {
        Strategy strategy = Hunter.solve(Board.of("...", "...", "..."));

        for (Cell outside : List.of(new Cell(0, 4), new Cell(1, -1), new Cell(-1, 0), new Cell(3, 0))) {
            assertThat(strategy.partner(outside)).isEmpty();
            assertThat(strategy.startingAt(outside)).isEmpty();
        }
    }

    @Property(tries = 150, seed = "42")
    void everyWinningStartGetsAMaximumTableThatLeavesItUnmatched(
            @ForAll @IntRange(min = 1, max = 14) int rows,
            @ForAll @IntRange(min = 1, max = 20) int cols,
            @ForAll long seed) {
        Strategy strategy = Hunter.solve(RandomBoards.scattered(rows, cols, 0.15, seed));
        List<String> before = HunterTest.partners(strategy);

        strategy.winningStarts().forEach(cell -> {
            Strategy shifted = strategy.startingAt(cell).orElseThrow();
            Strategy read = Strategy.fromPartners(HunterTest.partners(shifted));
            assertThat(shifted.start()).contains(cell);
            assertThat(read.partner(cell)).isEmpty();
            assertThat(read.board()).isEqualTo(strategy.board());
        });
        assertThat(HunterTest.partners(strategy)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({
        "..,not a maximum",
        ".><.,not a maximum",
        ">>,partner's partner",
        "v,partner's partner",
        "?,partner's partner",
        ">< .,differ in length"
    })
    void aTableThatIsNoStrategyIsRefused(String rows, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Strategy.fromPartners(List.of(rows.split(" "))))
                .withMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({"'',1 to 100000000 cells", ".. .,row 1 has 1 cells", ".. .o,'cell (1,1)'"})
    void aMisshapenBoardIsRefused(String rows, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.of(rows.split(" ")))
                .withMessageContaining(reason);
    }

    @Test
    void bitsBeyondTheBoardAreIgnored() {
        assertThat(Board.fromBits(1, 3, new long[] {~2L, -1, -1})).isEqualTo(Board.of(".#."));
    }
}
