package io.gridmate.formats;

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
import io.gridmate.formats.internal.record.BrokenRule;
import io.gridmate.formats.internal.record.CheckingHeap;
import io.gridmate.formats.internal.record.LineStream;
import io.gridmate.formats.internal.record.RecordFields;
import java.io.BufferedInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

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

    private final LineStream lines;
    private final String label;
    private final CheckingHeap heap;

    /** The label names the file in messages. The caller closes the stream. */
    public RecordReader(InputStream in, String label) {
        this(in, label, Limits.forThisJvm());
    }

    /** Likewise, but it refuses a record that takes more heap to check than these limits give a board. */
    public RecordReader(InputStream in, String label, Limits limits) {
        this.heap = new CheckingHeap(limits.boardHeap());
        this.lines = new LineStream(in);
        this.label = label;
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

    /** The next record, or empty at the end. After a broken record, reading goes on with the next line. */
    public Optional<StoredRecord> next() throws IOException {
        return next(Optional.of(heap));
    }

    /** Likewise, but only what the record claims, in memory that does not grow with its board. */
    public Optional<Summary> nextSummary() throws IOException {
        return next(Optional.empty()).map(StoredRecord::summary);
    }

    /** Verifies all the records that are left, and counts them. The first broken one throws. */
    public Counts verifyAll() throws IOException {
        Counts counts = Counts.NONE;
        for (Optional<StoredRecord> next = next(); next.isPresent(); next = next()) {
            counts = counts.plus(Counts.of(next.get().verify()));
        }
        return counts;
    }

    private Optional<StoredRecord> next(Optional<CheckingHeap> heapForTables) throws IOException {
        while (lines.advance()) {
            String place = label + ": line " + lines.number();
            try (JsonParser json = JSON.createParser(lines)) {
                if (json.nextToken() != null) {
                    require(json.currentToken() == JsonToken.START_OBJECT, "the line is not a JSON object");
                    RecordFields fields = RecordFields.read(json, heapForTables);
                    require(json.nextToken() == null, "more follows the record on its line");
                    return Optional.of(new StoredRecord(place, fields, heap));
                }
            } catch (BrokenRule rule) {
                throw rule.at(place);
            } catch (JsonEOFException cut) {
                throw new BrokenRecordException(place + ": the line ends inside its record");
            } catch (JsonProcessingException fault) {
                throw new BrokenRecordException(place + ": not valid JSON: " + fault.getOriginalMessage());
            } catch (CharConversionException fault) {
                throw new BrokenRecordException(place + ": not UTF-8 text");
            }
        }
        return Optional.empty();
    }
}
