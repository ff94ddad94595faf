package io.gridmate.render;

/** Whether a terminal drawing has colour. Its symbols tell everything either way. */
public enum Ink {
    PLAIN,
    COLOR;

    /** ANSI's basic colours, which every terminal's theme keeps readable. */
    enum Tone {
        FAINT("2"),
        DOMINO("34"),
        WINNING("1;33"),
        BOTTLENECK("1;36"),
        TOKEN("1;31");

        private final String code;

        Tone(String code) {
            this.code = code;
        }
    }

    /** The ink for a person's terminal: colour, unless {@code NO_COLOR} or {@code TERM=dumb} says otherwise. */
    public static Ink forTerminal() {
        boolean declined = !System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        return declined || "dumb".equals(System.getenv("TERM")) ? PLAIN : COLOR;
    }

    String paint(Tone tone, String text) {
        return this == PLAIN ? text : "\033[" + tone.code + "m" + text + "\033[0m";
    }
}
