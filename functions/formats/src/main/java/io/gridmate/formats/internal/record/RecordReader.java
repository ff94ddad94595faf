package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.BrokenRule.require;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import io.gridmate.engine.Board;
import java.io.BufferedInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.Set;

/** Streams the records of a result file. Fields that it does not know are ignored. */
public final class RecordReader {
    private static final int LOOKAHEAD = 1 << 16;
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Board.MAX_CELLS)
                    .maxNestingDepth(64)
                    .build())
            .build();

    private final Lines lines;
    private final String label;
    private final Set<String> wantedTables;

    /** The label names the file in messages. The caller closes the stream. */
    public RecordReader(InputStream in, String label) {
        this(in, label, Fields.TABLES);
    }

    private RecordReader(InputStream in, String label, Set<String> wantedTables) {
        this.lines = new Lines(in);
        this.label = label;
        this.wantedTables = wantedTables;
    }

    /** A reader for outlines alone, whose memory does not grow with a board. */
    public static RecordReader skippingTables(InputStream in, String label) {
        return new RecordReader(in, label, Set.of());
    }

    /** Tells a result file from a board file by its first object's {@code format}. Consumes nothing. */
    public static boolean startsWithRecord(BufferedInputStream in) throws IOException {
        in.mark(LOOKAHEAD);
        byte[] start = in.readNBytes(LOOKAHEAD);
        in.reset();
        try (JsonParser json = JSON.createParser(start)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                return false;
            }
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                String name = json.currentName();
                if (json.nextToken() == JsonToken.VALUE_STRING && name.equals("format")) {
                    return json.getText().startsWith("gridmate/");
                }
                json.skipChildren();
            }
            return false;
        } catch (JsonProcessingException | CharConversionException notJson) {
            return false;
        }
    }

    /** The next record, or empty at the end. After a {@link BrokenRecord}, reading goes on with the next line. */
    public Optional<StoredRecord> next() throws IOException {
        while (lines.advance()) {
            String place = label + ": line " + lines.number();
            try (JsonParser json = JSON.createParser(lines)) {
                if (json.nextToken() != null) {
                    require(json.currentToken() == JsonToken.START_OBJECT, "the line is not a JSON object");
                    Fields fields = Fields.readRecord(json, wantedTables);
                    require(json.nextToken() == null, "more follows the record on its line");
                    return Optional.of(new StoredRecord(place, fields));
                }
            } catch (BrokenRule rule) {
                throw rule.at(place);
            } catch (JsonEOFException cut) {
                throw new BrokenRecord(place + ": the line ends inside its record");
            } catch (JsonProcessingException fault) {
                throw new BrokenRecord(place + ": not valid JSON: " + fault.getOriginalMessage());
            } catch (CharConversionException fault) {
                throw new BrokenRecord(place + ": not UTF-8 text");
            }
        }
        return Optional.empty();
    }
}
