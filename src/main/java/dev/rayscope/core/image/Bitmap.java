package dev.rayscope.core.image;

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
