package io.gridmate.tools.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.IllegalMoveException;
import io.gridmate.engine.Player;
import io.gridmate.engine.RowAndCoins;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LiveCoinsGameTest {
    @Test
    void countsMovesAndSpotsDecisionsAsTryingEveryMoveDoes() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 300; trial++) {
            String cells = random.ints(random.nextInt(2, 11), 0, 2)
                    .mapToObj(bit -> bit == 0 ? "A" : "B")
                    .collect(Collectors.joining());
            LiveGame.Coins live = new LiveGame.Coins(new RowAndCoins(cells));
            for (; !live.game().isOver(); live.play(live.randomMove(random))) {
                List<Player> winners = winnersAfterEachMove(live);

                assertThat(live.legalMoveCount()).isEqualTo(winners.size());
                assertThat(live.isDecision())
                        .as("%s after %s", cells, live.moves())
                        .isEqualTo(winners.containsAll(List.of(Player.values())));
            }
        }
    }

    private static List<Player> winnersAfterEachMove(LiveGame.Coins live) {
        List<Player> winners = new ArrayList<>();
        for (int to = 0; to < live.row().cells().length(); to++) {
            for (int from = 0; from <= to; from++) {
                LiveGame.Coins copy = new LiveGame.Coins(live.row());
                live.moves().forEach(copy::play);
                try {
                    copy.play(new DialogueMove(from, to));
                    winners.add(copy.game().winner());
                } catch (IllegalMoveException illegal) {
                    // Only legal moves count.
                }
            }
        }
        return winners;
    }
}
