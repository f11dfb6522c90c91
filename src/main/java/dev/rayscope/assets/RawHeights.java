package dev.rayscope.assets;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A RAW height map has no header, so its size comes from its name or, if it is square, from its length. */
final class RawHeights {
    static final List<String> EXTENSIONS = List.of("raw", "r16");

    private static final Pattern SIZE_IN_NAME = Pattern.compile("(?<!\\d)(\\d{1,4})[xX×](\\d{1,4})(?!\\d)");

    private RawHeights() {}

    /** Samples are 8-bit, or 16-bit and little-endian. */
    static BufferedImage decode(byte[] bytes, String name) throws IOException {
        Matcher named = SIZE_IN_NAME.matcher(name);
        boolean hasSize = named.find();
        for (int bytesEach = 1; bytesEach <= 2; bytesEach++) {
            int side = (int) Math.sqrt((double) bytes.length / bytesEach);
            int width = hasSize ? Integer.parseInt(named.group(1)) : side;
            int height = hasSize ? Integer.parseInt(named.group(2)) : side;
            if (bytes.length > 0 && width * height * bytesEach == bytes.length) {
                return image(bytes, width, height, bytesEach == 2);
            }
        }
        throw new IOException("its " + Numbers.grouped(bytes.length) + " bytes are not "
                + (hasSize ? named.group() : "a square of")
                + " 8-bit or 16-bit samples; give its width and height in its name, as in hills_640x480.raw");
    }

    private static BufferedImage image(byte[] bytes, int width, int height, boolean wide) {
        BufferedImage image =
                new BufferedImage(width, height, wide ? BufferedImage.TYPE_USHORT_GRAY : BufferedImage.TYPE_BYTE_GRAY);
        short[] words = new short[wide ? width * height : 0];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(words);
        image.getRaster().setDataElements(0, 0, width, height, wide ? words : bytes);
        return image;
    }
}
