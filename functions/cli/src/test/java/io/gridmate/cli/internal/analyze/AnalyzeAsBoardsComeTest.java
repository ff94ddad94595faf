package io.gridmate.cli.internal.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Main;
import io.gridmate.cli.internal.terminal.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A program can keep {@code analyze -} running, send it a board, and wait for the record. */
class AnalyzeAsBoardsComeTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'grid':['.']}",
                "{'name':'n','tags':{'a':1},'steps':'king','grid':['..','#.']}",
                "{'cells':'AB'}",
                "{'grid':['..','.']}",
                "{'grid':['.']}\r"
            })
    void eachLineOfJsonIsAnsweredBeforeTheNextIsAwaited(String board) {
        String line = board.replace('\'', '"') + "\n";

        assertThat(recordsAtEachWait(Collections.nCopies(3, line))).containsExactly(0L, 1L, 2L, 3L);
    }

    @Test
    void aBurstIsAnsweredWholeAndHalfABoardHoldsUpNoOther() {
        String line = "{\"grid\":[\"...\"]}\n";

        assertThat(recordsAtEachWait(List.of(line.repeat(100), line + "{\"grid\":[\"..", ".\"]}\n")))
                .containsExactly(0L, 100L, 101L, 102L);
    }

    /** How many records were out each time that the command had to wait for a burst, or for the end. */
    private List<Long> recordsAtEachWait(List<String> bursts) {
        List<Long> counts = new ArrayList<>();
        InputStream pipe = new ByteArrayInputStream(new byte[0]) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                if (available() == 0 && counts.size() <= bursts.size()) {
                    buf = (counts.size() < bursts.size() ? bursts.get(counts.size()) : "").getBytes(UTF_8);
                    pos = 0;
                    count = buf.length;
                    counts.add(out.toString(UTF_8).lines().count());
                }
                return super.read(into, offset, length);
            }
        };
        Main.run(new Terminal(pipe, out, new PrintStream(OutputStream.nullOutputStream()), Set.of()), "analyze", "-");
        return counts;
    }
}
