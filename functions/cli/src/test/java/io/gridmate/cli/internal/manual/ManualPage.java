package io.gridmate.cli.internal.manual;

import static io.gridmate.cli.internal.ExternalPrograms.ROOT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the manual, named by its path in the checkout. */
public record ManualPage(String name) {
    static List<ManualPage> all() throws IOException {
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .map(path -> ROOT.relativize(path).toString())
                    .filter(name -> name.endsWith(".md"))
                    .sorted()
                    .map(ManualPage::new)
                    .toList();
        }
    }

    Path path() {
        return ROOT.resolve(name);
    }

    /** The matches of a pattern, in which a dot matches a line's end too. */
    public List<MatchResult> find(String pattern) throws IOException {
        return Pattern.compile(pattern, Pattern.DOTALL)
                .matcher(Files.readString(path()))
                .results()
                .toList();
    }
}
