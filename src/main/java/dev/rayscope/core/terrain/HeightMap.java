package dev.rayscope.core.terrain;

import dev.rayscope.core.math.Checks;
import java.util.function.IntBinaryOperator;

/** A grid of 16-bit heights, row by row. */
public final class HeightMap {
    public static final int HIGHEST = 0xFFFF;
    private static final int LONGEST_SIDE = 4097;

    private final int width;
    private final int depth;
    private final char[] samples;

    /** Heights out of range are clamped. */
    public HeightMap(int width, int depth, IntBinaryOperator heights) {
        Checks.require(
                Math.min(width, depth) >= 2 && Math.max(width, depth) <= LONGEST_SIDE,
                "a height map's sides must be from 2 to " + LONGEST_SIDE + " samples, and this one is " + width + " by "
                        + depth);
        this.width = width;
        this.depth = depth;
        samples = new char[width * depth];
        for (int z = 0; z < depth; z++) {
            for (int x = 0; x < width; x++) {
                samples[z * width + x] = clamped(heights.applyAsInt(x, z));
            }
        }
    }

    static char clamped(int height) {
        return (char) Math.max(0, Math.min(HIGHEST, height));
    }

    public int width() {
        return width;
    }

    public int depth() {
        return depth;
    }

    /** Past the far edges, the last sample repeats. */
    public int at(int x, int z) {
        return samples[Math.min(z, depth - 1) * width + Math.min(x, width - 1)];
    }
}
