package dev.rayscope.core.image;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import dev.rayscope.core.math.Checks;

/** Pixels as 8-bit ARGB that is not premultiplied, in rows from the top. */
public final class Bitmap {
    private final int width;
    private final int height;
    private final int[] argb;

    /** Takes the array over. */
    public Bitmap(int width, int height, int[] argb) {
        Checks.require(width > 0 && (long) width * height == argb.length, "a bitmap needs width × height pixels");
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    public static Bitmap of(int width, int height, IntBinaryOperator argbAt) {
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> argbAt.applyAsInt(i % width, i / width));
        return new Bitmap(width, height, argb);
    }

    /** The pixel at any position, as if the picture were tiled. */
    public int wrapped(int x, int y) { return get(Math.floorMod(x, width), Math.floorMod(y, height)); }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int get(int x, int y) {
        return argb[y * width + x];
    }

    /** The pixels themselves, not a copy. */
    public int[] argb() {
        return argb;
    }
}
