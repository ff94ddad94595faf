package io.gridmate.tools.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.gridmate.formats.ControlCharacters;
import io.gridmate.formats.EnumWords;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Result;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LiveGame;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;

/** Puts one board's verdict into a line of JSON. */
final class VerdictWriter {
    private static final JsonFactory JSON = new JsonFactory();

    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final JsonGenerator json;

    VerdictWriter() throws IOException {
        json = JSON.createGenerator(line);
    }

    String describe(Origin origin, GameSeries.Totals totals, Optional<SavedGames.Pair> saved) throws IOException {
        GameOutcome outcome = totals.lastGame();
        LiveGame live = outcome.live();
        begin(origin, outcome.fault().map(fault -> EnumWords.word(fault.kind)).orElse("pass"));
        json.writeStringField("game", live.names().game());
        if (outcome.side().isPresent()) {
            json.writeStringField("play", EnumWords.word(outcome.side().get()));
        }
        json.writeNumberField("moveCount", live.moves().size());
        if (live.game().isOver()) {
            json.writeStringField("winner", EnumWords.word(live.game().winner()));
        }
        if (outcome.fault().isPresent()) {
            json.writeNumberField("moveIndex", outcome.faultIndex());
            writeFault(outcome.fault().get(), live.names());
        }
        if (saved.isPresent()) {
            json.writeStringField("boardFile", saved.get().board().toString());
            json.writeStringField("movesFile", saved.get().moves().toString());
        }
        json.writeNumberField("games", totals.games());
        json.writeNumberField("decisions", totals.decisions());
        json.writeBooleanField("exhaustive", totals.exhaustive());
        return end();
    }

    String describe(Result.Rejected rejected) throws IOException {
        begin(rejected.origin(), "rejected");
        json.writeStringField("code", rejected.problem().code());
        json.writeStringField("message", rejected.problem().message());
        return end();
    }

    private void writeFault(ProgramFault fault, LiveGame.Names names) throws IOException {
        json.writeStringField("message", fault.getMessage());
        if (fault.better.isPresent()) {
            DialogueMove better = fault.better.get();
            json.writeObjectFieldStart("better");
            json.writeNumberField(names.x(), better.x());
            json.writeNumberField(names.y(), better.y());
            json.writeEndObject();
        }
    }

    private void begin(Origin origin, String verdict) throws IOException {
        json.writeStartObject();
        json.writeStringField("source", origin.source());
        json.writeNumberField("index", origin.index());
        if (origin.name().isPresent()) {
            json.writeStringField("name", origin.name().get());
        }
        json.writeStringField("verdict", verdict);
    }

    private String end() throws IOException {
        json.writeEndObject();
        json.close();
        return ControlCharacters.escape(line.toString(UTF_8));
    }
}
