package io.gridmate.formats.internal.read.bytes;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Option;
import io.gridmate.formats.Problem;
import java.util.List;
import java.util.Map;

/** Ends the reading of one board. The file goes on with the next. */
public final class BadBoard extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;
    private final transient Problem problem;
    private final transient List<String> values;
    private final transient Map<Option, String> remedy;

    public BadBoard(ErrorCode code, long line, String cause) {
        this(code, code.at(line, cause), List.of(), Map.of());
    }

    /** For a format that has no lines. */
    public BadBoard(ErrorCode code, String cause) {
        this(code, code.problem(cause), List.of(), Map.of());
    }

    private BadBoard(ErrorCode code, Problem problem, List<String> values, Map<Option, String> remedy) {
        super(problem.message(), null, false, false);
        this.code = code;
        this.problem = problem;
        this.values = values;
        this.remedy = remedy;
    }

    /** The same failure, with the values that the board holds, the commonest first. Suggestions are made of them. */
    public BadBoard holding(List<String> boardValues) {
        return new BadBoard(code, problem, boardValues, remedy);
    }

    /** The same failure, with options that the board itself asks for. */
    public BadBoard mendedBy(Map<Option, String> options) {
        return new BadBoard(code, problem, values, options);
    }

    public Map<Option, String> remedy() {
        return remedy;
    }

    public ErrorCode code() {
        return code;
    }

    public Problem problem() {
        return problem;
    }

    public List<String> values() {
        return values;
    }
}
