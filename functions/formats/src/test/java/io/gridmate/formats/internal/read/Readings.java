package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.Board;
import io.gridmate.engine.Steps;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Options;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Reading;
import io.gridmate.formats.Warning;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads content and gives each reading in brief, as in {@code "title=..#/#.. ?warning"} or {@code "!code@line"}. */
public final class Readings {
    private Readings() {}

    /** Options written as {@code free=0&trap=1}. */
    public static Options options(String settings) {
        Options options = Options.defaults();
        for (String setting : settings.isEmpty() ? new String[0] : settings.split("&")) {
            String[] parts = setting.split("=", 2);
            options = options.with(parts[0], parts[1]);
        }
        return options;
    }

    static List<Reading> all(InputStream in, Options options) {
        List<Reading> readings = new ArrayList<>();
        try {
            new Analyzer(options).read("test", in, readings::add);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return readings;
    }

    static List<String> of(String content) {
        return of(content.getBytes(UTF_8));
    }

    static List<String> of(byte[] content) {
        return of(content, Options.defaults());
    }

    /** Also holds that the readings are the same when the bytes arrive a few at a time. */
    static List<String> of(byte[] content, Options options) {
        List<Reading> readings = all(new ByteArrayInputStream(content), options);
        assertThat(all(trickle(content), options)).as("in small pieces").isEqualTo(readings);
        return readings.stream().map(Readings::brief).toList();
    }

    static String message(byte[] content, Options options) {
        List<Reading> readings = all(new ByteArrayInputStream(content), options);
        return ((Reading.Rejected) readings.get(readings.size() - 1)).problem().message();
    }

    static List<Problem> problems(byte[] content, Options options) {
        return rejections(content, options).stream()
                .map(Reading.Rejected::problem)
                .toList();
    }

    private static List<Reading.Rejected> rejections(byte[] content, Options options) {
        return all(new ByteArrayInputStream(content), options).stream()
                .filter(Reading.Rejected.class::isInstance)
                .map(Reading.Rejected.class::cast)
                .toList();
    }

    /** Holds that each suggestion, with no other option, solves what its rejection stood for. */
    static void assertSuggestionsWork(byte[] content, Options options) {
        for (Reading.Rejected rejected : rejections(content, options)) {
            for (Map<String, String> suggestion : rejected.problem().suggestions()) {
                Options suggested = Options.defaults();
                for (Map.Entry<String, String> option : suggestion.entrySet()) {
                    suggested = suggested.with(option.getKey(), option.getValue());
                }
                assertThat(all(new ByteArrayInputStream(content), suggested))
                        .as("under %s", suggestion)
                        .element((int) rejected.origin().index())
                        .isNotInstanceOf(Reading.Rejected.class);
            }
        }
    }

    static String message(byte[] content) {
        return message(content, Options.defaults());
    }

    static String brief(Reading reading) {
        String name = reading.origin().name().map(text -> text + "=").orElse("")
                + reading.origin().tags().orElse("");
        if (reading instanceof Reading.Hunter grid) {
            String start = grid.start()
                    .map(cell -> " start:" + cell.row() + "," + cell.col())
                    .orElse("");
            return name + brief(grid.board()) + start + brief(grid.warnings());
        } else if (reading instanceof Reading.Coins coins) {
            return name + coins.row().cells() + brief(coins.warnings());
        }
        Problem problem = ((Reading.Rejected) reading).problem();
        return name + "!" + problem.code()
                + (problem.line().isPresent() ? "@" + problem.line().getAsLong() : "");
    }

    static String brief(Board board) {
        return IntStream.range(0, board.rows()).mapToObj(board::row).collect(Collectors.joining("/"))
                + (board.steps().equals(Steps.SIDE) ? "" : " steps:" + board.steps())
                + board.token()
                        .map(cell -> " token:" + cell.row() + "," + cell.col())
                        .orElse("")
                + board.walls()
                        .map(walls -> IntStream.range(0, walls.rows())
                                .mapToObj(walls::row)
                                .collect(Collectors.joining("/", " walls:", "")))
                        .orElse("");
    }

    private static String brief(List<Warning> warnings) {
        return warnings.stream().map(warning -> " ?" + warning.code()).collect(Collectors.joining());
    }

    static InputStream trickle(byte[] content) {
        return new ByteArrayInputStream(content) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1 + pos % 7));
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
    }
}
