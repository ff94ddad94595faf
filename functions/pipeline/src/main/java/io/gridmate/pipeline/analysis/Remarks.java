package io.gridmate.pipeline.analysis;

import io.gridmate.formats.ControlCharacters;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Summary;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/** What a run has to tell beyond its counts: how many boards have warnings, and which flags would mend rejections. */
public final class Remarks {
    /** These two bound the memory that a file of ever different faults can take. */
    private static final int MOST_SUGGESTIONS = 256;

    private static final int LONGEST_SUGGESTION = 1000;

    /** How many rejected boards each set of flags reads, in the order of their first appearance. */
    private final Map<String, Long> mended = new LinkedHashMap<>();

    private long warned;

    /** A rejection's message, with its suggestions as flags. */
    public static String describe(Problem problem) {
        List<String> flags =
                problem.suggestions().stream().map(Remarks::asFlags).toList();
        return problem.message() + (flags.isEmpty() ? "" : "; try " + String.join(" or ", flags));
    }

    private static String asFlags(Map<String, String> options) {
        StringJoiner flags = new StringJoiner(" ");
        options.forEach((name, value) -> flags.add("--" + name + "=" + quoted(value)));
        return flags.toString();
    }

    /** For a POSIX shell. Only its dollar quotes can spell a control character, which must not reach a terminal. */
    private static String quoted(String value) {
        if (value.matches("[\\w.,:+@%/-]+")) {
            return value;
        }
        return ControlCharacters.escape(value).equals(value)
                ? "'" + value.replace("'", "'\\''") + "'"
                : "$'" + ControlCharacters.escape(value.replace("\\", "\\\\").replace("'", "\\'")) + "'";
    }

    public void add(Summary board) {
        warned += board.warnings().isEmpty() ? 0 : 1;
        if (board instanceof Summary.Rejected rejected) {
            rejected.problem().suggestions().forEach(options -> add(asFlags(options), 1));
        }
    }

    public void add(Remarks other) {
        warned += other.warned;
        other.mended.forEach(this::add);
    }

    private void add(String flags, long boards) {
        if (mended.containsKey(flags) || (mended.size() < MOST_SUGGESTIONS && flags.length() <= LONGEST_SUGGESTION)) {
            mended.merge(flags, boards, Long::sum);
        }
    }

    public long boardsWithWarnings() {
        return warned;
    }

    /** The most rejected boards that one set of flags reads. */
    public long mostMended() {
        return mended.values().stream().max(Long::compare).orElse(0L);
    }

    /** Each set of flags that reads that many. */
    public List<String> bestFlags() {
        return mended.keySet().stream()
                .filter(flags -> Objects.equals(mended.get(flags), mostMended()))
                .toList();
    }

    public void writeTo(DataOutput out) throws IOException {
        out.writeLong(warned);
        out.writeInt(mended.size());
        for (Map.Entry<String, Long> suggestion : mended.entrySet()) {
            out.writeUTF(suggestion.getKey());
            out.writeLong(suggestion.getValue());
        }
    }

    public static Remarks readFrom(DataInput in) throws IOException {
        Remarks remarks = new Remarks();
        remarks.warned = in.readLong();
        for (int left = in.readInt(); left > 0; left--) {
            remarks.add(in.readUTF(), in.readLong());
        }
        return remarks;
    }
}
