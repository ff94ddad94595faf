package io.gridmate.formats.internal.read.cells;

import io.gridmate.formats.internal.read.bytes.Characters;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What each symbol, or each value of a table, means as a cell. A meaning is a set of the flags below, and 0 for what
 * is no cell. Where only "every other symbol" makes it a cell, its higher bits are those of {@link Plausibility}.
 */
public final class Symbols {
    static final int FREE = 1;
    static final int CELL = 2;

    /** Named by --free or --trap. */
    static final int STATED = 4;

    /** A usual symbol that no option names. One board may not mix these with stated ones. */
    static final int USUAL = 8;

    static final int TOKEN = 16;

    /** A value of more than one symbol. */
    static final int LONG_VALUE = 32;

    /** Matched an option such as {@code 10} as one number. One board may not also match it digit by digit. */
    static final int AS_NUMBER = 64;

    static final int AS_DIGIT = 128;

    private static final String USUAL_FREE = ".";
    private static final String USUAL_TRAP = "#Xx@T";
    private static final int NO_TOKEN = -1;
    private static final int MOST_CACHED = 256;
    private static final Symbols DEFAULT =
            new Symbols(StatedCells.NONE, StatedCells.NONE, NO_TOKEN, USUAL_FREE, USUAL_TRAP);

    /** Row and coins, with A as the set bit. */
    public static final Symbols COINS = DEFAULT.withUsual("Aa", "Bb");

    private final StatedCells free;
    private final StatedCells trap;
    private final int token;
    private final String usualFree;
    private final String usualTrap;
    private final boolean takesAnySymbol;
    private final boolean keepsUsual;
    private final boolean[] familiarAscii = new boolean[0x80];
    private final boolean[] punctuationAscii = new boolean[0x80];
    private final long[] ofByte = new long[256];
    private final Map<String, Long> ofValue = new ConcurrentHashMap<>();

    private Symbols(StatedCells free, StatedCells trap, int token, String usualFree, String usualTrap) {
        this.free = free;
        this.trap = trap;
        this.token = token;
        this.usualFree = usualFree;
        this.usualTrap = usualTrap;
        this.takesAnySymbol = free.isEmpty() != trap.isEmpty();
        this.keepsUsual = !takesAnySymbol() && !statesAnyOf(USUAL_FREE + USUAL_TRAP);
        for (int symbol = 0; symbol < 0x80; symbol++) {
            familiarAscii[symbol] = looksFamiliar(symbol);
            punctuationAscii[symbol] = mayPartCells(symbol);
        }
        // The fast paths must stop at a token, to note where it is, and at a code fence.
        for (int symbol = ' '; symbol < 0x7F; symbol++) {
            ofByte[symbol] = isPunctuation(symbol) || symbol == token || symbol == '`' ? 0 : lookUp(symbol);
        }
    }

    public static Symbols of(ReadOptions options) {
        String free = options.free().orElse("");
        String trap = options.trap().orElse("");
        int token = options.rules().tokenSymbol().orElse(NO_TOKEN);
        return free.isEmpty() && trap.isEmpty() && token == NO_TOKEN
                ? DEFAULT
                : new Symbols(StatedCells.of(free, trap), StatedCells.of(trap, free), token, USUAL_FREE, USUAL_TRAP);
    }

    /** The same options over a format's own usual symbols. */
    public Symbols withUsual(String freeSymbols, String trapSymbols) {
        return new Symbols(free, trap, token, freeSymbols, trapSymbols);
    }

    /** The same options for a table, which may be known to hold numbers of several digits. */
    public Symbols forTable(boolean longNumbers) {
        boolean changes = namesValues() || (longNumbers && (free.isNumberOrDigits() || trap.isNumberOrDigits()));
        return changes ? new Symbols(free.asValues(), trap.asValues(), token, usualFree, usualTrap) : this;
    }

    /** The same options for rows whose spaces are cells. The fast paths then stop at letters, which may be a legend's. */
    public Symbols forSpacedRows() {
        Symbols spaced = withUsual(usualFree, usualTrap);
        for (int symbol = 'A'; symbol <= 'z'; symbol++) {
            spaced.ofByte[symbol] = isFamiliar(symbol) ? ofByte[symbol] : 0;
        }
        spaced.ofByte[' '] = lookUp(' ');
        return spaced;
    }

    /** Whether an option can only mean whole values, as {@code TRUE} does. */
    public boolean namesValues() {
        return free.onlyValues() || trap.onlyValues();
    }

    /** Whether only one kind is stated, so that every other symbol is the other kind. */
    public boolean takesAnySymbol() {
        return takesAnySymbol;
    }

    /** Whether a space, or a spreadsheet's empty cell, is or may be a cell. */
    public boolean takesSpace() {
        return meaning(' ') != 0;
    }

    public boolean statesAnything() {
        return !free.isEmpty() || !trap.isEmpty();
    }

    public boolean isStated(int symbol) {
        return free.has(symbol) || trap.has(symbol);
    }

    public boolean statesAnyOf(String symbols) {
        return statesAnything() && symbols.chars().anyMatch(this::isStated);
    }

    /** Whether the symbol is stated, usual or the token's, and so a sign that its line is a row. */
    public boolean isFamiliar(int symbol) {
        return symbol < 0x80 ? familiarAscii[symbol] : looksFamiliar(symbol);
    }

    private boolean looksFamiliar(int symbol) {
        return usualFree.indexOf(symbol) >= 0 || usualTrap.indexOf(symbol) >= 0 || isStated(symbol) || symbol == token;
    }

    public boolean isFamiliar(String value) {
        return Values.isOneSymbol(value) ? isFamiliar(value.codePointAt(0)) : (meaning(value) & (STATED | TOKEN)) != 0;
    }

    /** Whether a field holds one value, be it a cell or not. */
    public boolean mayBeValue(String field) {
        return Values.isOneSymbol(field) || Values.isPrinted(field) || isFamiliar(field);
    }

    /** Whether the symbol may stand between cells. */
    public boolean isPunctuation(int symbol) {
        return symbol < 0x80 ? symbol >= 0 && punctuationAscii[symbol] : mayPartCells(symbol);
    }

    private boolean mayPartCells(int symbol) {
        return Characters.isPunctuation(symbol) && !isStated(symbol) && symbol != token;
    }

    public long meaning(int symbol) {
        return symbol < 0x80 && ofByte[symbol] != 0 ? ofByte[symbol] : lookUp(symbol);
    }

    public boolean isTrap(int symbol) {
        return (meaning(symbol) & (CELL | FREE)) == CELL;
    }

    /** The meaning of a byte that is a cell wherever it stands in a row; otherwise 0. */
    public long meaningOfByte(int unsignedByte) {
        return ofByte[unsignedByte];
    }

    /** The meaning of a value of several symbols. */
    public long meaning(String value) {
        Long known = ofValue.get(value);
        long meaning = known != null ? known : lookUp(Values.canonical(value));
        if (known == null && meaning != 0 && ofValue.size() < MOST_CACHED) {
            ofValue.put(value, meaning);
        }
        return meaning;
    }

    private long lookUp(int symbol) {
        if (symbol == token) {
            return CELL | FREE | TOKEN;
        } else if (isStated(symbol)) {
            return free.has(symbol) && trap.has(symbol) ? 0 : stated(free.has(symbol), AS_DIGIT);
        } else if (keepsUsual && isFamiliar(symbol)) {
            return CELL | USUAL | (usualFree.indexOf(symbol) >= 0 ? FREE : 0);
        }
        boolean legible =
                symbol != Characters.REPLACEMENT && (Character.isSpaceChar(symbol) || !Characters.isBlank(symbol));
        return legible ? other(Plausibility.bitOf(symbol)) : 0;
    }

    private long lookUp(String value) {
        long meaning = 0;
        if (Values.isOneSymbol(value)) {
            meaning = meaning(value.codePointAt(0));
        } else if (free.values().contains(value) || trap.values().contains(value)) {
            meaning = stated(free.values().contains(value), AS_NUMBER);
        } else if (Values.isNumber(value) || (Values.isWord(value) && (free.namesWord() || trap.namesWord()))) {
            meaning = other(Plausibility.bitOf(value));
        }
        return meaning == 0 ? 0 : meaning | LONG_VALUE;
    }

    private long stated(boolean isFree, int how) {
        return CELL | STATED | (isFree ? FREE : 0) | ((isFree ? free : trap).isNumberOrDigits() ? how : 0);
    }

    private long other(long bit) {
        return takesAnySymbol() ? CELL | bit | (othersAreFree() ? FREE : 0) : 0;
    }

    boolean othersAreFree() {
        return free.isEmpty();
    }

    /** Why a symbol is no cell, and what to do about it. */
    String complaint(int symbol, int col) {
        String what = Characters.describe(symbol) + " in column " + col;
        if (equals(COINS)) {
            return what + " is neither A nor B";
        } else if (isStated(symbol)) {
            return what + " is in both --free and --trap, which therefore fit only a table of whole values";
        } else if (Characters.isPunctuation(symbol)) {
            return what
                    + " stands between some of the row's cells but not all; if it is a cell, list it under --free or --trap";
        }
        String complaint = what + " is neither a free cell nor a trap; say which is which with --free and --trap";
        if (COINS.meaning(symbol) != 0) {
            return complaint + ", or give --game row-and-coins for rows of A and B";
        }
        boolean mayBeToken = token == NO_TOKEN && (Character.isLetter(symbol) || symbol == '*');
        return mayBeToken
                ? complaint + ", or give --token " + Character.toString(symbol) + " if the token starts there"
                : complaint;
    }
}
