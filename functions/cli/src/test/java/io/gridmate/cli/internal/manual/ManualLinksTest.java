package io.gridmate.cli.internal.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManualLinksTest {
    @Test
    void everyRelativeLinkLeadsToAFileAndEveryAnchorToAHeading() throws IOException {
        List<String> links = new ArrayList<>();
        List<String> broken = new ArrayList<>();
        for (ManualPage page : ManualPage.all()) {
            for (String link : inProse(page.path(), "\\]\\((?!\\w+:)([^)]+)\\)").toList()) {
                links.add(link);
                if (!resolves(page.path(), link)) {
                    broken.add(page.name() + ": " + link);
                }
            }
        }

        assertThat(links).anyMatch(link -> link.contains("#"));
        assertThat(broken).isEmpty();
    }

    private static boolean resolves(Path page, String link) throws IOException {
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
        if (!Files.exists(target)) {
            return false;
        }
        return parts.length == 1
                || inProse(target, "(?m)^#+ (.*)$").map(ManualLinksTest::anchor).anyMatch(parts[1]::equals);
    }

    /** The anchor that GitHub gives a heading. */
    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("(?U)[^\\w -]", "").replace(' ', '-');
    }

    /** The first group of each match outside the blocks of code. */
    private static Stream<String> inProse(Path page, String pattern) throws IOException {
        String prose = Files.readString(page).replaceAll("(?s)```.*?```", "");
        return Pattern.compile(pattern).matcher(prose).results().map(match -> match.group(1));
    }
}
