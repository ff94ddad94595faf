package io.gridmate.formats.internal.read.cells;

import io.gridmate.formats.internal.read.bytes.Characters;

/** What each symbol means as a cell. A meaning is a set of the flags below, and 0 for a symbol that is no cell. */
public final class Symbols {
    public static final int FREE = 1;
    public static final int CELL = 2;

    /** Named by --free or --trap. */
    public static final int STATED = 4;

    /** A usual symbol that no option names. One board may not mix these with stated ones. */
    public static final int USUAL = 8;

    private static final String USUAL_FREE = ".";
    private static final String USUAL_TRAP = "#Xx@T";
    private static final String TERRAIN_FREE = ".GSEgse";
    private static final String TERRAIN_TRAP = "#Xx@TOWtow";
    private static final Symbols DEFAULT = new Symbols("", "", USUAL_FREE, USUAL_TRAP);

    /** Row and coins, with A as the set bit. */
    public static final Symbols COINS = new Symbols("", "", "Aa", "Bb");

    private final String free;
    private final String trap;
    private final String usualFree;
    private final String usualTrap;
    private final boolean keepsUsual;
    private final byte[] ofByte = new byte[256];

    private Symbols(String free, String trap, String usualFree, String usualTrap) {
        this.free = free;
        this.trap = trap;
        this.usualFree = usualFree;
        this.usualTrap = usualTrap;
        this.keepsUsual = !takesAnySymbol() && !statesAnyOf(USUAL_FREE + USUAL_TRAP);
        for (int symbol = ' '; symbol < 0x7F; symbol++) {
            ofByte[symbol] = (byte) (isPunctuation(symbol) ? 0 : lookUp(symbol));
        }
    }

    public static Symbols of(ReadOptions options) {
        if (options.free().isEmpty() && options.trap().isEmpty()) {
            return DEFAULT;
        }
        return new Symbols(options.free().orElse(""), options.trap().orElse(""), USUAL_FREE, USUAL_TRAP);
    }

    /** The same options over the terrain letters of MovingAI maps. */
    public Symbols forMap() {
        return new Symbols(free, trap, TERRAIN_FREE, TERRAIN_TRAP);
    }

    /** Whether only one kind is stated, so that every other symbol is the other kind. */
    public boolean takesAnySymbol() {
        return free.isEmpty() != trap.isEmpty();
    }

    /** Whether a space, or a spreadsheet's empty cell, is or may be a cell. */
    public boolean takesSpace() {
        return meaning(' ') != 0;
    }

    public boolean isStated(int symbol) {
        return free.indexOf(symbol) >= 0 || trap.indexOf(symbol) >= 0;
    }

    public boolean statesAnyOf(String symbols) {
        return symbols.chars().anyMatch(this::isStated);
    }

    /** Whether the symbol is stated or usual, and so a sign that its line is a row. */
    public boolean isFamiliar(int symbol) {
        return usualFree.indexOf(symbol) >= 0 || usualTrap.indexOf(symbol) >= 0 || isStated(symbol);
    }

    /** Whether the symbol may stand between cells. */
    public boolean isPunctuation(int symbol) {
        return Characters.isPunctuation(symbol) && !isStated(symbol);
    }

    public int meaning(int symbol) {
        return symbol < 0x80 && ofByte[symbol] != 0 ? ofByte[symbol] : lookUp(symbol);
    }

    /** The meaning of a byte that is a cell wherever it stands in a row; otherwise 0. */
    public int meaningOfByte(int unsignedByte) {
        return ofByte[unsignedByte];
    }

    private int lookUp(int symbol) {
        if (isStated(symbol)) {
            return CELL | STATED | (free.indexOf(symbol) >= 0 ? FREE : 0);
        } else if (keepsUsual && isFamiliar(symbol)) {
            return CELL | USUAL | (usualFree.indexOf(symbol) >= 0 ? FREE : 0);
        }
        boolean legible =
                symbol != Characters.REPLACEMENT && (Character.isSpaceChar(symbol) || !Characters.isBlank(symbol));
        return takesAnySymbol() && legible ? CELL | (free.isEmpty() ? FREE : 0) : 0;
    }

    /** Why a symbol is no cell, and what to do about it. */
    public String complaint(int symbol, int col) {
        String what = Characters.describe(symbol) + " in column " + col;
        if (equals(COINS)) {
            return what + " is neither A nor B";
        }
        String complaint = what + " is neither a free cell nor a trap; say which is which with --free and --trap";
        String coins = ", or give --game row-and-coins for rows of A and B";
        return COINS.meaning(symbol) == 0 ? complaint : complaint + coins;
    }
}
