package io.gridmate.cli.internal.referee;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.gridmate.cli.internal.play.Match;
import io.gridmate.cli.internal.play.Move;
import io.gridmate.engine.Player;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Result;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Optional;

/** Prints one line of JSON per board, as soon as it is judged. */
final class VerdictWriter {
    private final JsonGenerator json;

    VerdictWriter(OutputStream out) throws IOException {
        json = new JsonFactory().setRootValueSeparator(null).createGenerator(out);
    }

    void write(Origin origin, Match match, Verdict verdict, Optional<SavedGame> saved) throws IOException {
        begin(origin, verdict.fault().map(fault -> fault.kind().word()).orElse("pass"));
        json.writeStringField("game", match.names().game());
        if (verdict.side().isPresent()) {
            writePlayer("play", verdict.side().get());
        }
        json.writeNumberField("moveCount", match.moves().size());
        if (match.game().isOver()) {
            writePlayer("winner", match.game().winner());
        }
        if (verdict.fault().isPresent()) {
            writeFault(verdict.fault().get(), match.names());
        }
        if (saved.isPresent()) {
            json.writeStringField("boardFile", saved.get().board().toString());
            json.writeStringField("movesFile", saved.get().moves().toString());
        }
        end();
    }

    void write(Result.Rejected rejected) throws IOException {
        begin(rejected.origin(), "rejected");
        json.writeStringField("code", rejected.problem().code());
        json.writeStringField("message", rejected.problem().message());
        end();
    }

    private void writeFault(Fault fault, Match.Names names) throws IOException {
        json.writeNumberField("moveIndex", fault.moveIndex());
        json.writeStringField("message", fault.message());
        if (fault.better().isPresent()) {
            Move better = fault.better().get();
            json.writeObjectFieldStart("better");
            json.writeNumberField(names.x(), better.x());
            json.writeNumberField(names.y(), better.y());
            json.writeEndObject();
        }
    }

    private void writePlayer(String name, Player player) throws IOException {
        json.writeStringField(name, player.name().toLowerCase(Locale.ROOT));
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

    private void end() throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
        json.flush();
    }
}
