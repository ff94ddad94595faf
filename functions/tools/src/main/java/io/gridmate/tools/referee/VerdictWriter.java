package io.gridmate.tools.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import io.gridmate.formats.ControlCharacters;
import io.gridmate.formats.EnumWords;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LiveGame;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Puts one board's verdict into a line of JSON. */
final class VerdictWriter {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    VerdictWriter(Origin origin) {
        fields.put("source", origin.source());
        fields.put("index", origin.index());
        origin.name().ifPresent(name -> fields.put("name", name));
    }

    String describe(GameSeries.Totals totals, Optional<SavedGames.Pair> saved) throws IOException {
        GameOutcome outcome = totals.lastGame();
        LiveGame live = outcome.live();
        fields.put(
                "verdict",
                outcome.fault().map(fault -> EnumWords.word(fault.kind)).orElse("pass"));
        fields.put("game", live.names().game());
        outcome.side().ifPresent(side -> fields.put("play", EnumWords.word(side)));
        fields.put("moveCount", live.moves().size());
        if (live.game().isOver()) {
            fields.put("winner", EnumWords.word(live.game().winner()));
        }
        outcome.fault().ifPresent(fault -> {
            fields.put("moveIndex", outcome.faultIndex());
            fields.put("message", String.valueOf(fault.getMessage()));
            fault.better.ifPresent(move -> fields.put("better", named(move, live.names())));
        });
        saved.ifPresent(files -> fields.put("boardFile", files.board().toString()));
        saved.ifPresent(files -> fields.put("movesFile", files.moves().toString()));
        fields.put("games", totals.games());
        fields.put("decisions", totals.decisions());
        fields.put("exhaustive", totals.exhaustive());
        return line();
    }

    String describe(Problem rejection) throws IOException {
        fields.put("verdict", "rejected");
        fields.put("code", rejection.code());
        fields.put("message", rejection.message());
        return line();
    }

    private static Map<String, Integer> named(DialogueMove move, LiveGame.Names names) {
        Map<String, Integer> numbers = new LinkedHashMap<>(Map.of(names.x(), move.x()));
        numbers.put(names.y(), move.y());
        return numbers;
    }

    private String line() throws IOException {
        return ControlCharacters.escape(new String(JSON.std.asBytes(fields), UTF_8));
    }
}
