package io.gridmate.render.page;

import io.gridmate.formats.Sha256;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * A page with its styles and scripts inlined.
 *
 * @param policy its content security policy: the browser runs this script and style alone, whatever a name holds
 */
public record Page(String html, String policy) {
    private static final Pattern PART = Pattern.compile("\\{\\{(.+\\.html)}}");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import [^;]* from \"(.+)\";\n");
    private static final Pattern EXPORT = Pattern.compile("(?m)^export ");

    /** The analysis board, which talks only to the server that it came from. */
    public static Page analysisBoard() {
        return assemble("board/", "'self'");
    }

    /** The report, which fetches nothing. {@link ReportWriter} puts its results in. */
    static Page report() {
        return assemble("report/", "'none'");
    }

    private static Page assemble(String folder, String connections) {
        String style = read("view/theme.css") + read("view/panel.css") + read(folder + "layout.css");
        // The modules share one scope, so their top-level names must differ.
        Map<URI, String> modules = new LinkedHashMap<>();
        include(URI.create(folder + "main.js"), modules);
        String script = String.join("\n", modules.values());
        String policy = "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; connect-src "
                + connections + "; style-src " + hash(style) + "; script-src " + hash(script);
        String html = PART.matcher(read(folder + "page.html"))
                .replaceAll(part -> Matcher.quoteReplacement(read(part.group(1))))
                .replace("{{policy}}", policy)
                .replace("{{style}}", style)
                .replace("{{script}}", script);
        return new Page(html, policy);
    }

    /** Adds a module after those that it imports. */
    private static void include(URI module, Map<URI, String> included) {
        if (!included.containsKey(module)) {
            Matcher imports = IMPORT.matcher(read(module.getPath()));
            imports.results().forEach(found -> include(module.resolve(found.group(1)), included));
            included.put(module, EXPORT.matcher(imports.replaceAll("")).replaceAll(""));
        }
    }

    private static String hash(String text) {
        byte[] digest = Sha256.start().digest(text.getBytes(StandardCharsets.UTF_8));
        return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    }

    /** With line feeds, however the checkout ends its lines. */
    private static String read(String name) {
        String path = "/io/gridmate/render/internal/page/" + name;
        return Uncheck.get(() -> IOUtils.resourceToString(path, StandardCharsets.UTF_8))
                .replace("\r\n", "\n");
    }
}
