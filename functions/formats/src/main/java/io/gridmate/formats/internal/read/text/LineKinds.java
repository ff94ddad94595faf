package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.layout.Labels;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says what kind a line is. A line is a row unless it is plainly something else, so that a mistyped row is not lost. */
final class LineKinds {
    /** A line's kind shows in its start. */
    static final int HEAD = 200;

    /** The tens above a ruler start this far in. */
    private static final String TENS_INDENT = " ".repeat(9);

    private static final Pattern SEPARATORS = Pattern.compile("[,;\\s\"]*");
    private static final Pattern RULE = Pattern.compile("([-=*_~+─━═])\\1{2,}+|-{2,}+(?: ++-{2,}+)++");
    private static final Pattern KEYWORD =
            Pattern.compile("```.*|~~~\\p{L}+|\"?sep=.\"?|type \\w+|\\w+ =|(?i:legend|key):.*|\\[\\d+ rows x .*");
    private static final Pattern LEGEND =
            Pattern.compile("['\"]?(\\S{1,8}?| )['\"]?\\s*(?:=|(?::|-|–|->|→)\\s)\\s*\\p{L}{3,}.*");
    private static final Pattern COMMENT = Pattern.compile("//.*|;++(?: [^;]*|\\p{L}{2}[^;]*)|(?:#++|%++|--) ++\\d++");
    private static final Pattern COMMENT_OF_WORDS = Pattern.compile("(?:#++|%++|--) *+[\\p{L}\\d][^#%]*+[#%]*");
    private static final Pattern LETTERS = Pattern.compile("[\\p{L}\\uFFFD]{2,}");
    private static final Pattern CAPITAL_CONSONANTS = Pattern.compile("[A-Z&&[^AEIOUY]]+");
    private static final Pattern SHORT_TITLE =
            Pattern.compile("(?:\\p{L}{1,2}\\.? ?|#)\\d{1,4}[:.]?|\\d{4}-\\d\\d-\\d\\d[ T\\d:]*");
    private static final Pattern BETWEEN_FIELDS = Pattern.compile("[\\s,;|\"'\\[\\](){}]+");

    private final Alphabet alphabet;

    LineKinds(Alphabet alphabet) {
        this.alphabet = alphabet;
    }

    Line classify(long number, String raw, boolean isCut) {
        String text = withoutControls(raw);
        // After spaced cells, a tab at the end is no separator.
        boolean strayTab = text.endsWith("\t")
                && text.strip().contains(" ")
                && !text.strip().contains("\t");
        return new Line(number, strayTab ? text.stripTrailing() : text, isCut, alphabet, this::kindOf);
    }

    Line end(long number) {
        return new Line(number, "", false, alphabet, line -> Line.Kind.END);
    }

    /** Joined files leave byte-order marks inside a text, and old editors leave control characters at line ends. */
    private static String withoutControls(String raw) {
        int start = 0;
        int end = raw.length();
        while (start < end && isControl(raw.charAt(start))) {
            start++;
        }
        while (end > start && isControl(raw.charAt(end - 1))) {
            end--;
        }
        return raw.substring(start, end).replace('\u00A0', ' ');
    }

    private static boolean isControl(char symbol) {
        return symbol != '\t' && (Character.isISOControl(symbol) || Character.getType(symbol) == Character.FORMAT);
    }

    /** Whether a line starts as rows mostly do and has no letter. That is nearly every line, and it is spared the patterns. */
    private static boolean isPlainlyRow(Line line, String head) {
        char first = head.charAt(0);
        boolean plain = first == '.' || Character.isDigit(first) || (first == '#' && !line.hasDigit());
        for (int at = 0; plain && at < head.length(); at++) {
            plain = head.charAt(at) < 'A';
        }
        return plain && !head.startsWith("-", 4);
    }

    private Line.Kind kindOf(Line line) {
        String body = line.body();
        String head = body.substring(0, Math.min(body.length(), HEAD));
        if (line.numbers().isPresent()) {
            return countsColumns(line) || isOneCell(head) ? Line.Kind.ROW : Line.Kind.NUMBERS;
        } else if (!body.isEmpty() && isPlainlyRow(line, head)) {
            return Line.Kind.ROW;
        } else if (body.isEmpty()
                || (!startsWithStated(head) && SEPARATORS.matcher(body).matches())) {
            return Line.Kind.BLANK;
        } else if (KEYWORD.matcher(head).matches() || isLegend(head)) {
            return Line.Kind.ASIDE;
        } else if (isComment(head)) {
            return Line.Kind.COMMENT;
        } else if (NestedLists.startIn(body, alphabet) >= 0) {
            return Line.Kind.LISTS;
        } else if (RULE.matcher(body).matches() && !startsWithStated(head)) {
            return Line.Kind.RULE;
        }
        boolean worded = hasWord(head) || SHORT_TITLE.matcher(head).matches() || isUndecodedText(head);
        boolean isData = head.startsWith("|") || head.startsWith("{\"");
        return !worded || isData || isMostlyCells(head) || isMostlyValues(head) ? Line.Kind.ROW : Line.Kind.TITLE;
    }

    /** Whether a line numbers the columns. Few numbers show that only by their indentation, or by starting from 0. */
    static boolean countsColumns(Line line) {
        List<String> labels = line.filledFields();
        if (line.width() == 1) {
            return line.text().startsWith(TENS_INDENT);
        }
        int fewest =
                line.text().startsWith("   ") ? 2 : labels.get(0).startsWith("0") ? Labels.TELLING : Labels.TELLING + 1;
        return line.width() >= fewest && (labels.size() == 1 ? Labels.isRuler(labels.get(0)) : Labels.count(labels));
    }

    /** Under an option such as {@code 100}, that number or a 0 on a line of its own is a cell of a single column. */
    private boolean isOneCell(String head) {
        String number = alphabet.namesLongNumber()
                ? BETWEEN_FIELDS.matcher(head).replaceAll(" ").strip()
                : "";
        return number.equals("0") || (number.length() > 1 && alphabet.states(number));
    }

    private boolean startsWithStated(String head) {
        return alphabet.states(head.substring(0, 1));
    }

    private boolean isLegend(String head) {
        Matcher legend = LEGEND.matcher(head);
        if (!legend.matches() || !hasWord(head)) {
            return false;
        }
        String key = legend.group(1);
        return Values.isWord(key)
                ? alphabet.namesWord() || Values.isTruth(key)
                : Values.isOneSymbol(key) || Values.isNumber(key);
    }

    private boolean isComment(String head) {
        boolean marked = COMMENT.matcher(head).matches()
                || (COMMENT_OF_WORDS.matcher(head).matches() && hasWord(head));
        return marked && !Values.symbolsOf(head.replace(" ", "")).stream().allMatch(alphabet::states);
    }

    static boolean hasWord(String text) {
        return LETTERS.matcher(text).results().map(MatchResult::group).anyMatch(LineKinds::isWord);
    }

    /** A word has three different letters, which two kinds of cell cannot supply, or is in a script without case. */
    private static boolean isWord(String letters) {
        boolean caseless = letters.chars()
                .allMatch(letter -> letter == 0xFFFD || Character.getType(letter) == Character.OTHER_LETTER);
        return caseless
                || (letters.toLowerCase(Locale.ROOT).chars().distinct().count() >= 3
                        && !CAPITAL_CONSONANTS.matcher(letters).matches());
    }

    private boolean isUndecodedText(String head) {
        return head.indexOf(0xFFFD) >= 0 && Values.symbolsOf(head).stream().noneMatch(alphabet::knows);
    }

    private boolean isMostlyCells(String head) {
        List<String> symbols = Values.symbolsOf(BETWEEN_FIELDS.matcher(head).replaceAll(""));
        boolean mayBeCoins = head.chars().allMatch(Character::isUpperCase);
        long known = symbols.stream()
                .filter(symbol -> alphabet.knows(symbol) || (mayBeCoins && "AB".contains(symbol)))
                .count();
        return 2 * known > symbols.size();
    }

    private boolean isPrintedValue(String field) {
        return Values.isTruth(field) || Values.isMissing(field) || alphabet.knows(field) || field.matches("0|1");
    }

    /** Whether the words are those of a table: stated by an option, or printed for truth values, or one repeated. */
    private boolean isMostlyValues(String head) {
        List<String> fields = BETWEEN_FIELDS
                .splitAsStream(head)
                .filter(field -> !field.isEmpty())
                .toList();
        long values = fields.stream()
                .filter(field -> isPrintedValue(field) || Collections.frequency(fields, field) > 1)
                .count();
        boolean oneWord = fields.size() == 2 && (alphabet.namesWord() || !head.contains(" "));
        boolean numbered = !fields.isEmpty() && Values.isNumber(fields.get(0)) && (oneWord || values > 1);
        return 2 * values > fields.size()
                || numbered
                || fields.stream().anyMatch(field -> Values.isWord(field) && alphabet.knows(field));
    }
}
