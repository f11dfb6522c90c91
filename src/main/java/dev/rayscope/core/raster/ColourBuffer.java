package dev.rayscope.core.raster;

import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.image.Srgb;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** One render target's pixels. Values go in and come out linear, however they are stored. */
public final class ColourBuffer {
    private final int width;
    private final int height;
    private final int[] argb;
    private final float[] floats;

    ColourBuffer(int width, int height, Pass.Target target) {
        this.width = width;
        this.height = height;
        argb = new int[target.floats() ? 0 : width * height];
        floats = new float[target.floats() ? 4 * width * height : 0];
        write(0, target.clear());
        if (!target.floats()) {
            Arrays.fill(argb, argb[0]);
        } else if (!target.clear().equals(0, 0, 0, 0)) {
            IntStream.range(1, width * height).forEach(pixel -> write(pixel, target.clear()));
        }
    }

    /** Pixels are counted along the rows, from the top. */
    public Vector4f read(int pixel, Vector4f out) {
        if (argb.length == 0) {
            return out.set(floats[4 * pixel], floats[4 * pixel + 1], floats[4 * pixel + 2], floats[4 * pixel + 3]);
        }
        int stored = argb[pixel];
        return out.set(
                Srgb.decode(stored >> 16), Srgb.decode(stored >> 8), Srgb.decode(stored), (stored >>> 24) / 255f);
    }

    void write(int pixel, Vector4fc colour) {
        if (argb.length == 0) {
            floats[4 * pixel] = colour.x();
            floats[4 * pixel + 1] = colour.y();
            floats[4 * pixel + 2] = colour.z();
            floats[4 * pixel + 3] = colour.w();
        } else {
            int alpha = Math.max(0, Math.min(255, (int) (255 * colour.w() + 0.5f)));
            argb[pixel] = alpha << 24 | Srgb.encodeColour(colour.x(), colour.y(), colour.z());
        }
    }

    /** For an sRGB target only. It shares the pixels. */
    public Bitmap bitmap() {
        return new Bitmap(width, height, argb);
    }
}
