package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Vec3;
import java.util.Arrays;

/** A growing array of floats, without the boxing of a List. */
public final class FloatList {
    private float[] values = new float[48];
    private int size;

    public int size() {
        return size;
    }

    /** Grows as far as the index, with zeros. */
    public void set(int index, double value) {
        if (index >= values.length) {
            values = Arrays.copyOf(values, 2 * index);
        }
        values[index] = (float) value;
        size = Math.max(size, index + 1);
    }

    public void add(Vec3 vector) {
        set(size, vector.x());
        set(size, vector.y());
        set(size, vector.z());
    }

    /** The values taken three at a time. */
    public Vec3 vector(int index) {
        return Vec3.of(values, 3 * index);
    }

    public float[] toArray(int length) {
        return Arrays.copyOf(values, length);
    }
}
