package dev.rayscope.core.brushes;

import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Interval;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.IntStream;

/** A mask from a picture. It is small, so that it can be saved with the strokes that use it. */
public final class ImageMask implements Mask {
    private static final int SIDE = 64;

    private final byte[] greys;

    private ImageMask(byte[] greys) {
        Checks.require(greys.length == SIDE * SIDE, "a mask must have " + SIDE + " by " + SIDE + " bytes");
        this.greys = greys;
    }

    /** White is 1; black and transparent are 0. The picture is stretched to a square. */
    public static ImageMask of(Bitmap picture) {
        byte[] greys = new byte[SIDE * SIDE];
        for (int i = 0; i < greys.length; i++) {
            greys[i] = (byte) Math.round(meanGrey(picture, i % SIDE, i / SIDE));
        }
        Checks.require(
                !Arrays.equals(greys, new byte[greys.length]),
                "it is all black or transparent, so as a mask it would do nothing; the brush acts where it is white");
        return new ImageMask(greys);
    }

    private static double meanGrey(Bitmap picture, int column, int row) {
        int left = column * picture.width() / SIDE;
        int top = row * picture.height() / SIDE;
        int width = Math.max(1, (column + 1) * picture.width() / SIDE - left);
        int height = Math.max(1, (row + 1) * picture.height() / SIDE - top);
        return IntStream.range(0, width * height)
                .map(i -> picture.get(left + i % width, top + i / width))
                .mapToDouble(
                        argb -> ((argb >> 16 & 0xFF) + (argb >> 8 & 0xFF) + (argb & 0xFF)) / 3.0 * (argb >>> 24) / 255)
                .average()
                .orElseThrow();
    }

    /** The inverse of {@link #text}. */
    public static ImageMask parse(String text) {
        return new ImageMask(Base64.getDecoder().decode(text));
    }

    public String text() {
        return Base64.getEncoder().encodeToString(greys);
    }

    @Override
    public double at(double u, double v) {
        Interval texels = new Interval(0, SIDE - 1);
        double x = texels.clamp((u + 1) * SIDE / 2 - 0.5);
        double y = texels.clamp((v + 1) * SIDE / 2 - 0.5);
        int row = Math.min((int) y, SIDE - 2);
        return new Interval(inRow(x, row), inRow(x, row + 1)).at(y - row) / 255;
    }

    private double inRow(double x, int row) {
        int column = Math.min((int) x, SIDE - 2);
        return new Interval(greys[row * SIDE + column] & 0xFF, greys[row * SIDE + column + 1] & 0xFF).at(x - column);
    }
}
