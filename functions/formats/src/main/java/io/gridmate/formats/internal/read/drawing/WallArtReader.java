package io.gridmate.formats.internal.read.drawing;

import io.gridmate.engine.Board;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a text of mazes that are drawn with thin walls. Blank lines or titles part them. */
public final class WallArtReader {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})\\s*[ ,x×]\\s*(\\d{1,9})");
    private static final Pattern UNNAMING = Pattern.compile("\\d*|(//|```|[#;%] ).*");

    private final TextInput text;
    private final Symbols symbols;
    private final ReadOptions options;
    private final BoardSink sink;

    /** The line ahead, or null at the end. */
    private @Nullable String line;

    private long number;

    public WallArtReader(TextInput text, Symbols symbols, ReadOptions options, BoardSink sink) {
        this.text = text;
        this.symbols = symbols;
        this.options = options;
        this.sink = sink;
    }

    public void read() {
        Optional<String> title = Optional.empty();
        String size = "";
        advance();
        while (line != null) {
            String words = line.strip();
            if (SIZE.matcher(words).matches()) {
                size = words;
            } else if (WallArt.isTop(line)
                    || (!UNNAMING.matcher(words).matches() && words.chars().noneMatch(Character::isLetter))) {
                readMaze(line, BoardSink.origin(title, Optional.empty()), SIZE.matcher(size));
                title = Optional.empty();
                size = "";
                continue;
            } else if (title.isEmpty() && !UNNAMING.matcher(words).matches()) {
                title = Optional.of(words);
            }
            advance();
        }
    }

    private void readMaze(String top, Origin origin, Matcher size) {
        long firstLine = number;
        boolean whole = false;
        try {
            if (!WallArt.isTop(top)) {
                throw new BadBoard(
                        ErrorCode.BAD_WALLS, number, "--walls reads maze art, whose top line is like +--+--+");
            }
            WallArt art = new WallArt(top, symbols, options.limits(), number);
            for (; line != null && art.continuesWith(line); advance()) {
                art.add(line, number);
            }
            whole = true;
            List<Problem> doubts = new ArrayList<>();
            Board board = art.toBoard(options.rules(), doubts);
            if (size.matches()
                    && (long) board.rows() * board.cols()
                            != Long.parseLong(size.group(1)) * Long.parseLong(size.group(2))) {
                String cause =
                        "the header says " + size.group() + ", but the maze is " + board.rows() + " by " + board.cols();
                throw new BadBoard(ErrorCode.BAD_HEADER, firstLine, cause);
            }
            sink.grid(origin, doubts, board);
        } catch (BadBoard bad) {
            while (!whole && line != null && !line.isBlank()) {
                advance();
            }
            sink.reject(origin, bad.problem());
        }
    }

    private void advance() {
        number = text.line();
        line = text.atEnd() ? null : text.takeWholeLine(options.limits().longestTextRow() / 2);
    }
}
