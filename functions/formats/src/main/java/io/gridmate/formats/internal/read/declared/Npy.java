package io.gridmate.formats.internal.read.declared;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.CellValues;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Sheet;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads NumPy's {@code .npy}: a board for a 2-D array, and one for each index of a 3-D array's first axis. */
public final class Npy {
    public static final String MAGIC = "\223NUMPY";

    private static final int LONGEST_HEADER = 1 << 16;
    private static final Pattern TYPE = Pattern.compile("'descr':\\s*'([<>|])(b1|[iu][1248]|f[248]|[SU][1-9]\\d?)'");
    private static final Pattern SHAPE =
            Pattern.compile("'shape':\\s*\\((?:(\\d{1,18})L?, *)?(\\d{1,18})L?, *(\\d{1,18})L?,? *\\)");
    private static final Pattern COLUMN_MAJOR = Pattern.compile("'fortran_order':\\s*True");

    private final ByteWindow bytes;
    private final ReadOptions options;
    private final ByteOrder order;
    private final char kind;
    private final int itemBytes;
    private final boolean isColumnMajor;
    private final long boards;
    private final int rows;
    private final int cols;

    private Npy(ByteWindow bytes, ReadOptions options) {
        this.bytes = bytes;
        this.options = options;
        int lengthBytes = take(MAGIC.length() + 2).get(MAGIC.length()) == 1 ? Short.BYTES : Integer.BYTES;
        ByteBuffer length = take(lengthBytes).order(ByteOrder.LITTLE_ENDIAN);
        long headerBytes = lengthBytes == Short.BYTES ? length.getChar() : Integer.toUnsignedLong(length.getInt());
        String header = ISO_8859_1
                .decode(take((int) Math.min(headerBytes, LONGEST_HEADER)))
                .toString();
        Matcher type = TYPE.matcher(header);
        Matcher shape = SHAPE.matcher(header);
        if (!type.find() || headerBytes > LONGEST_HEADER) {
            String cause = "the array holds no booleans, numbers or characters, and pickled objects are never loaded";
            throw new BadBoard(ErrorCode.UNSUPPORTED_FORMAT, cause + "; convert it with astype");
        } else if (!shape.find()) {
            throw new BadBoard(
                    ErrorCode.BAD_SHAPE, "a board is an array of 2 dimensions, and several boards are one of 3");
        }
        this.order = type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        this.kind = type.group(2).charAt(0);
        this.itemBytes = Integer.parseInt(type.group(2).substring(1)) * (kind == 'U' ? Integer.BYTES : 1);
        this.isColumnMajor = COLUMN_MAJOR.matcher(header).find();
        this.boards = shape.group(1) == null ? 1 : Long.parseLong(shape.group(1));
        if (boards == 0 || shape.group(2).matches("0+") || shape.group(3).matches("0+")) {
            throw new BadBoard(ErrorCode.EMPTY, "the array is empty");
        }
        options.limits().checkGrid(Long.parseLong(shape.group(2)), Long.parseLong(shape.group(3)), 1);
        this.rows = Integer.parseInt(shape.group(2));
        this.cols = Integer.parseInt(shape.group(3));
    }

    /** Reads each array of a file, since {@code numpy.save} can append to one. */
    public static void read(ByteWindow bytes, ReadOptions options, BoardSink sink) {
        do {
            new Npy(bytes, options).readBoards(sink);
        } while (bytes.has(0, MAGIC));
        if (bytes.request(1)) {
            throw new BadBoard(ErrorCode.DAMAGED_FILE, "the array has more data than its header says");
        }
    }

    /** In column-major order a board's cells lie all over the array, so that has to be held whole. */
    private void readBoards(BoardSink sink) {
        double heldBytes = (double) itemBytes * cols * (isColumnMajor ? (double) boards * rows : 1);
        if (heldBytes > Math.min(options.limits().mostText() / 2, 1 << 30)) {
            throw options.limits().tooLittleHeap(isColumnMajor ? "an array in Fortran order" : "a row of the array", 1);
        }
        ByteBuffer all = take(isColumnMajor ? (int) heldBytes : 0).order(order);
        for (long board = 0; board < boards; board++) {
            Sheet sheet = new Sheet(options);
            for (int row = 0; row < rows; row++) {
                ByteBuffer data = isColumnMajor ? all : take((int) heldBytes).order(order);
                Sheet.RowWriter cells = sheet.newRow(row + 1);
                for (int col = 0; col < cols; col++) {
                    cells.add(valueAt(
                            data,
                            itemBytes * (isColumnMajor ? (int) (board + boards * (row + (long) rows * col)) : col)));
                }
                cells.end();
            }
            sink.table(stated -> CellValues.tableToBoard(sheet, stated));
        }
    }

    private String valueAt(ByteBuffer data, int at) {
        return switch (kind) {
            case 'b' -> data.get(at) == 0 ? "false" : "true";
            case 'i' -> Long.toString(signedAt(data, at));
            case 'u' -> Long.toUnsignedString(signedAt(data, at) & -1L >>> (Long.SIZE - Byte.SIZE * itemBytes));
            case 'f' -> floatAt(data, at).replace("Infinity", "inf");
            default -> {
                String encoding = kind == 'S' ? "UTF-8" : order == ByteOrder.BIG_ENDIAN ? "UTF-32BE" : "UTF-32LE";
                yield Charset.forName(encoding)
                        .decode(data.slice(at, itemBytes))
                        .toString()
                        .replace("\0", "");
            }
        };
    }

    private long signedAt(ByteBuffer data, int at) {
        return switch (itemBytes) {
            case Byte.BYTES -> data.get(at);
            case Short.BYTES -> data.getShort(at);
            case Integer.BYTES -> data.getInt(at);
            default -> data.getLong(at);
        };
    }

    private String floatAt(ByteBuffer data, int at) {
        if (itemBytes != Short.BYTES) {
            return itemBytes == Double.BYTES ? Double.toString(data.getDouble(at)) : Float.toString(data.getFloat(at));
        }
        // Java 17 has no half precision. Its bits fit those of a float, with the exponent 112 too low.
        int half = data.getShort(at);
        float size = (half & 0x7C00) == 0x7C00 ? Float.NaN : Float.intBitsToFloat((half & 0x7FFF) << 13) * 0x1p112f;
        return Float.toString(half < 0 ? -size : size);
    }

    private ByteBuffer take(int length) {
        if (!bytes.request(length)) {
            throw new BadBoard(ErrorCode.DAMAGED_FILE, "the array is cut short");
        }
        byte[] data = new byte[length];
        bytes.take(data, 0, length);
        return ByteBuffer.wrap(data);
    }
}
