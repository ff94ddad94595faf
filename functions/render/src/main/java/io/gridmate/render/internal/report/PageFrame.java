package io.gridmate.render.internal.report;

import io.gridmate.render.internal.picture.Resources;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page on either side of its data, with the styles and scripts inlined. */
record PageFrame(String before, String after) {
    private static final String DATA = "{{data}}";
    private static final Pattern IMPORT = Pattern.compile("(?m)^import [^;]* from \"\\./(.+)\";\n");
    private static final Pattern EXPORT = Pattern.compile("(?m)^export ");

    static PageFrame assemble() {
        String style = read("theme.css") + read("layout.css");
        Map<String, String> modules = new LinkedHashMap<>();
        include("main.js", modules);
        String script = String.join("\n", modules.values());
        // The browser runs this script and style alone, and fetches nothing, whatever a name in the data holds.
        String policy = "default-src 'none'; img-src data:; style-src " + hash(style) + "; script-src " + hash(script);
        String page = read("page.html")
                .replace("{{policy}}", policy)
                .replace("{{style}}", style)
                .replace("{{script}}", script);
        int data = page.indexOf(DATA);
        return new PageFrame(page.substring(0, data), page.substring(data + DATA.length()));
    }

    /** Adds a module after those that it imports. They end up in one scope, so their top-level names must differ. */
    private static void include(String name, Map<String, String> modules) {
        if (!modules.containsKey(name)) {
            Matcher imports = IMPORT.matcher(read(name));
            imports.results().forEach(found -> include(found.group(1), modules));
            modules.put(name, EXPORT.matcher(imports.replaceAll("")).replaceAll(""));
        }
    }

    private static String hash(String text) {
        byte[] digest;
        try {
            digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java platform has SHA-256", impossible);
        }
        return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    }

    private static String read(String name) {
        return Resources.text(PageFrame.class, name);
    }
}
