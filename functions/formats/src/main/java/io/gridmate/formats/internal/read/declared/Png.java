package io.gridmate.formats.internal.read.declared;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Sheet;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a PNG picture, with a cell for each pixel. A colour counts as its grey value on white paper. */
public final class Png {
    public static final String MAGIC = "\211PNG";

    private static final int FIRST_CHUNK = 8;
    private static final int CHUNK_FRAME = 12;

    /** "IEND". */
    private static final int LAST_CHUNK = 0x49454E44;

    private Png() {}

    public static void read(byte[] file, ReadOptions options, BoardSink sink) {
        sink.table(shadesOf(decode(file, options.limits()), options)::toBoard);
    }

    private static BufferedImage decode(byte[] file, SizeLimits limits) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            checkChunks(ByteBuffer.wrap(file));
            reader.setInput(in, true, true);
            limits.checkGrid(reader.getHeight(0), reader.getWidth(0), 1);
            long bits = reader.getImageTypes(0).next().getColorModel().getPixelSize();
            if (bits * reader.getHeight(0) * reader.getWidth(0) / Byte.SIZE > limits.mostText()) {
                throw limits.tooLittleHeap("the picture", 1);
            }
            return reader.read(0);
        } catch (BadBoard tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException damage) {
            throw new BadBoard(ErrorCode.DAMAGED_FILE, "the PNG picture is damaged (" + damage.getMessage() + ")");
        } finally {
            reader.dispose();
        }
    }

    /** ImageIO passes over the checksums. */
    private static void checkChunks(ByteBuffer file) throws IOException {
        for (int at = FIRST_CHUNK; at + CHUNK_FRAME <= file.limit(); at += CHUNK_FRAME + file.getInt(at)) {
            int length = file.getInt(at);
            if (length < 0 || length > file.limit() - at - CHUNK_FRAME) {
                break;
            }
            CRC32 checksum = new CRC32();
            checksum.update(file.slice(at + Integer.BYTES, Integer.BYTES + length));
            if ((int) checksum.getValue() != file.getInt(at + 2 * Integer.BYTES + length)) {
                throw new IOException("a checksum does not match");
            } else if (file.getInt(at + Integer.BYTES) == LAST_CHUNK) {
                return;
            }
        }
        throw new EOFException("it is cut short");
    }

    /** The samples are taken as stored, since the JDK's own conversion would change the greys by a gamma. */
    private static Shades shadesOf(BufferedImage image, ReadOptions options) {
        ColorModel model = image.getColorModel();
        int white = model instanceof IndexColorModel ? 0xFF : (1 << model.getComponentSize(0)) - 1;
        Sheet pixels = new Sheet(options);
        Set<List<Integer>> colours = new HashSet<>();
        int[] samples = new int[4];
        for (int y = 0; y < image.getHeight(); y++) {
            Sheet.RowWriter row = pixels.newRow(y + 1);
            for (int x = 0; x < image.getWidth(); x++) {
                int[] rgba = rgba(image.getRaster().getPixel(x, y, samples), model, white);
                double grey = 0.299 * rgba[0] + 0.587 * rgba[1] + 0.114 * rgba[2];
                row.add(Long.toString(Math.round(white + (grey - white) * rgba[3] / white)));
                if (colours.size() <= 2) {
                    colours.add(rgba[3] == 0 ? List.of() : List.of(rgba[0], rgba[1], rgba[2], rgba[3]));
                }
            }
            row.end();
        }
        if (pixels.values().size() < colours.size()) {
            throw new BadBoard(
                    ErrorCode.AMBIGUOUS_SYMBOLS, "two of the picture's colours are equally dark; save it in greys");
        }
        return new Shades(pixels, white);
    }

    private static int[] rgba(int[] samples, ColorModel model, int white) {
        int first = samples[0];
        if (model instanceof IndexColorModel palette) {
            return new int[] {
                palette.getRed(first), palette.getGreen(first), palette.getBlue(first), palette.getAlpha(first)
            };
        }
        int alpha = model.hasAlpha() ? samples[model.getNumColorComponents()] : white;
        return model.getNumColorComponents() == 1
                ? new int[] {first, first, first, alpha}
                : new int[] {first, samples[1], samples[2], alpha};
    }
}
