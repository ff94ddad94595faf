package io.gridmate.cli.internal.results;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyCommandTest {
    private static final String SOLVED = """
            {"format":"gridmate/1","source":"r","index":0,"status":"solved","game":"row-and-coins",\
            "cells":"BB","winner":"Bob","play":"second","opening":null}
            """;
    private static final String REJECTED = """
            {"format":"gridmate/1","source":"r","index":1,"status":"rejected","error":{"code":"c","message":"m"}}
            """;

    @TempDir
    Path folder;

    @Test
    void confirmsTheResultFilesOfAFolder() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("deep")).resolve("r.strategy.jsonl"), SOLVED + REJECTED);
        Files.writeString(folder.resolve("summary.csv"), "not a result");

        assertThat(Run.gridmate("verify", folder))
                .isEqualTo(new Run(0, "1 confirmed, 0 broken, 1 rejected by analyze\n", ""));
    }

    @Test
    void namesABrokenRecordAndGoesOn() {
        Run run = Run.withInput(SOLVED.replace("BB", "BA") + SOLVED, "verify", "-");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("standard input: line 1: winner is wrong");
        assertThat(run.out()).startsWith("1 confirmed, 1 broken");
    }

    @Test
    void nothingToCheckIsNotASuccess() {
        assertThat(Run.withInput("", "verify", "-").status()).isEqualTo(1);
        assertThat(Run.gridmate("verify", folder).status()).isEqualTo(1);
    }

    @Test
    void aMissingFileIsAFault() {
        Run run = Run.gridmate("verify", folder.resolve("gone"));

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("gone: no such file");
    }
}
