package dev.rayscope.core.terrain;

import dev.rayscope.core.math.Vec3;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Each block's level of detail. */
public final class Levels {
    private final int columns;
    private final int rows;
    private final int[] levels;

    /** The function takes a block's column and row. Levels out of range are clamped. */
    public Levels(Terrain terrain, IntBinaryOperator levelOf) {
        columns = terrain.columns();
        rows = terrain.rows();
        levels = IntStream.range(0, columns * rows)
                .map(i -> Math.max(0, Math.min(Block.LEVELS - 1, levelOf.applyAsInt(i % columns, i / columns))))
                .toArray();
    }

    /** Full detail within the range, and one level coarser each time that the distance doubles. */
    public static Levels byDistance(Terrain terrain, Vec3 eye, double range) {
        return new Levels(terrain, (column, row) ->
                (int) Math.floor(1 + Math.log(distance(eye, column, row) / range) / Math.log(2)));
    }

    /** To the block's centre, seen from above, so that an edit to the heights changes no level. */
    public static double distance(Vec3 eye, int column, int row) {
        return Math.hypot((column + 0.5) * Block.CELLS - eye.x(), (row + 0.5) * Block.CELLS - eye.z());
    }

    /** Off the map, that of the nearest block. */
    public int at(int column, int row) {
        return levels[Math.max(0, Math.min(row, rows - 1)) * columns + Math.max(0, Math.min(column, columns - 1))];
    }
}
