package dev.rayscope.core.shading;

import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;

/** A square of heights that tiles, in units of its own width. Rows run from the top. */
public final class HeightField {
    /** How the surface climbs at a texel: to the right, and up the picture. */
    public record Slopes(double left, double right, double below, double above, double across, double upwards) {
        /** A surface that climbs to the right faces left. */
        public Vec3 normal() {
            return new Vec3(-across, -upwards, 1).unit();
        }
    }

    private final int size;
    private final double[] heights;

    /** Samples the function of u and v at each texel's centre. */
    public HeightField(int size, DoubleBinaryOperator height) {
        this.size = size;
        heights = new double[size * size];
        Arrays.setAll(
                heights, i -> height.applyAsDouble((i % size + 0.5) / size, (Math.floorDiv(i, size) + 0.5) / size));
    }

    public int size() {
        return size;
    }

    public double at(int x, int y) {
        return heights[Math.floorMod(y, size) * size + Math.floorMod(x, size)];
    }

    /** Between the texels' centres. */
    public double at(Vec2 uv) {
        double x = uv.x() * size - 0.5;
        double y = uv.y() * size - 0.5;
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        double top = new Interval(at(column, row), at(column + 1, row)).at(x - column);
        return new Interval(top, new Interval(at(column, row + 1), at(column + 1, row + 1)).at(x - column)).at(y - row);
    }

    /** Central differences: the rise between the two neighbours, over a run of two texels. */
    public Slopes slopes(int x, int y) {
        double left = size * at(x - 1, y);
        double right = size * at(x + 1, y);
        double below = size * at(x, y + 1);
        double above = size * at(x, y - 1);
        return new Slopes(left, right, below, above, (right - left) / 2, (above - below) / 2);
    }

    /** The slopes across and upwards that a normal stands for. */
    public static Vec2 slopesOf(Vec3 normal) {
        return new Vec2(-normal.x(), -normal.y()).times(1 / Math.max(normal.z(), 1e-3));
    }

    /** With green up. */
    public Bitmap normalMap() {
        return Bitmap.of(
                size,
                size,
                (x, y) -> 0xFF000000 | EncodedNormal.of(slopes(x, y).normal()).rgb());
    }
}
