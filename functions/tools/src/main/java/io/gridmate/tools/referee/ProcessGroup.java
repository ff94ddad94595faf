package io.gridmate.tools.referee;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * A program and whatever it starts. Java knows only a process's descendants, which leaves out one whose parent has exited.
 * So the program is started as the leader of a process group, which such an orphan stays in.
 */
record ProcessGroup(Process leader, boolean isGroup) {
    /** Commands that run the rest of their line as a group's leader. Linux has the first, and macOS the second. */
    static final List<List<String>> STARTERS =
            List.of(List.of("setsid", "--"), List.of("perl", "-e", "setpgrp; exec {$ARGV[0]} @ARGV; exit 127", "--"));

    private static final List<String> STARTER = STARTERS.stream()
            .filter(starter -> canRun(starter.get(0)))
            .findFirst()
            .orElse(List.of());

    static ProcessGroup start(List<String> command) throws IOException {
        // A starter would make a program that is missing look like one that crashed.
        return start(canRun(command.get(0)) ? STARTER : List.of(), command);
    }

    static ProcessGroup start(List<String> starter, List<String> command) throws IOException {
        List<String> line = Stream.concat(starter.stream(), command.stream()).toList();
        return new ProcessGroup(new ProcessBuilder(line).start(), !starter.isEmpty());
    }

    void kill() {
        List<ProcessHandle> descendants =
                leader.isAlive() ? leader.descendants().toList() : List.of();
        // Through the handle: Process.destroy would close the pipes, losing the last of standard error.
        leader.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        if (isGroup) {
            try {
                new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + leader.pid())
                        .start()
                        .waitFor();
            } catch (IOException fault) {
                throw new UncheckedIOException(fault);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt(); // The kill goes ahead without the wait.
            }
        }
    }

    private static boolean canRun(String program) {
        Stream<File> places = program.contains("/")
                ? Stream.of(new File(program))
                : Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                        .map(folder -> new File(folder, program));
        return places.anyMatch(file -> file.isFile() && file.canExecute());
    }
}
