package io.gridmate.formats.internal.read.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Origin;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.Advice;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.layout.Grid;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads the boards of a text. Where one fails, it tries other options on that board's lines, to suggest those that work. */
public record TextReader(ReadOptions options, BoardSink sink) {
    public void read(TextInput input) {
        new TextGrammar(input, options, new Advised()).readFile();
    }

    private final class Advised implements Outcomes {
        @Override
        public void grid(Origin origin, Grid grid) {
            sink.grid(origin, grid.remarks(), grid.board(), Optional.empty());
        }

        @Override
        public void coins(Origin origin, RowAndCoins row) {
            sink.coins(origin, List.of(), row);
        }

        @Override
        public void reject(Origin origin, BadBoard failure, List<Attempt> blocks) {
            sink.reject(origin, Advice.on(failure, options, other -> new Trial().read(blocks, other)));
        }
    }

    /** Reads some blocks again, and throws unless they give boards and nothing else. */
    private static final class Trial implements Outcomes {
        private boolean foundBoard;

        Trial read(List<Attempt> blocks, ReadOptions options) {
            String excerpt = blocks.stream().map(Attempt::excerpt).collect(Collectors.joining());
            new TextGrammar(new TextInput(ByteWindow.of(excerpt.getBytes(UTF_8)), 0), options, this).readFile();
            if (!foundBoard) {
                throw new BadBoard(ErrorCode.EMPTY, "no board");
            }
            return this;
        }

        @Override
        public void grid(Origin origin, Grid grid) {
            foundBoard = true;
        }

        @Override
        public void coins(Origin origin, RowAndCoins row) {
            foundBoard = true;
        }

        @Override
        public void reject(Origin origin, BadBoard failure, List<Attempt> blocks) {
            throw failure;
        }
    }
}
