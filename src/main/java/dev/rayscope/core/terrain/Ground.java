package dev.rayscope.core.terrain;

import dev.rayscope.core.geometry.Triangle;
import dev.rayscope.core.geometry.TriangleHit;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The triangles that a terrain is drawn with, at given levels of detail. Meshes and queries both take their corners from
 * here, so a query's answer is always a triangle that is drawn. A triangle's number says which sample its cell starts
 * at, and which half of the cell it is.
 */
public class Ground {
    /** A cell's corners are numbered x + 2z. */
    private static final int[] HALVES = {0, 2, 1, 1, 2, 3};

    private final Terrain terrain;
    private final Levels levels;

    public Ground(Terrain terrain, Levels levels) {
        this.terrain = terrain;
        this.levels = levels;
    }

    public final Terrain terrain() {
        return terrain;
    }

    public final Levels levels() {
        return levels;
    }

    /** Which corners of a cell its two triangles join. */
    protected int[] halves() {
        return HALVES;
    }

    /** A vertex on a block's border is moved onto the edge of a coarser neighbour, which closes the crack. */
    public final float height(Block block, int column, int row, int x, int z) {
        if (!Block.isOnBorder(x, z)) {
            return Terrain.UNIT * block.sample(x, z);
        }
        return Terrain.UNIT * block.onEdge(x, z, levels.at(column + side(x), row + side(z)));
    }

    private static int side(int inBlock) {
        return inBlock == 0 ? -1 : inBlock / Block.CELLS;
    }

    /** The last blocks may reach past the map. */
    final boolean hasCell(int x, int z) {
        return x < terrain.width() - 1 && z < terrain.depth() - 1;
    }

    /** Writes the x, y and z of the four corners of the cell that starts at a sample. */
    final void corners(Block block, int x, int z, int step, float[] out) {
        int column = x / Block.CELLS;
        int row = z / Block.CELLS;
        for (int i = 0; i < 4; i++) {
            int cornerX = x + step * (i & 1);
            int cornerZ = z + step * (i >> 1);
            out[3 * i] = cornerX;
            out[3 * i + 1] = height(block, column, row, cornerX - column * Block.CELLS, cornerZ - row * Block.CELLS);
            out[3 * i + 2] = cornerZ;
        }
    }

    final int firstTriangleOf(int x, int z) {
        return 2 * (z * terrain.width() + x);
    }

    public final int columnOf(int triangle) {
        return triangle / 2 % terrain.width() / Block.CELLS;
    }

    public final int rowOf(int triangle) {
        return triangle / 2 / terrain.width() / Block.CELLS;
    }

    public final Triangle triangle(int triangle) {
        int column = columnOf(triangle);
        int row = rowOf(triangle);
        float[] cell = new float[12];
        corners(
                terrain.block(column, row),
                triangle / 2 % terrain.width(),
                triangle / 2 / terrain.width(),
                1 << levels.at(column, row),
                cell);
        int[] halves = halves();
        int first = 3 * (triangle % 2);
        return new Triangle(
                Vec3.of(cell, 3 * halves[first]),
                Vec3.of(cell, 3 * halves[first + 1]),
                Vec3.of(cell, 3 * halves[first + 2]));
    }

    /** All that a block is drawn with. */
    public final IntStream triangles(int column, int row) {
        int level = levels.at(column, row);
        int cells = Block.CELLS >> level;
        return IntStream.range(0, cells * cells).flatMap(i -> {
            int x = column * Block.CELLS + ((i % cells) << level);
            int z = row * Block.CELLS + ((i / cells) << level);
            return IntStream.range(0, hasCell(x, z) ? 2 : 0).map(half -> firstTriangleOf(x, z) + half);
        });
    }

    public final long triangleCount() {
        long count = 0;
        for (int row = 0; row < terrain.rows(); row++) {
            for (int column = 0; column < terrain.columns(); column++) {
                int level = levels.at(column, row);
                count += 2L * cellsOnMap(terrain.width(), column, level) * cellsOnMap(terrain.depth(), row, level);
            }
        }
        return count;
    }

    private static int cellsOnMap(int samples, int block, int level) {
        return ((Math.min(Block.CELLS, samples - 1 - block * Block.CELLS) - 1) >> level) + 1;
    }

    /** The drawn height at a place, if it is on the map. */
    public final OptionalDouble heightAt(double x, double z) {
        TriangleHit hit = nearest(new Ray(new Vec3(x, 0, z), Vec3.Y), Interval.ALL, QueryListener.NONE);
        return hit == null ? OptionalDouble.empty() : OptionalDouble.of(hit.t());
    }

    /** The nearest hit with t in the interval. The ray is in the terrain's own space. */
    public final @Nullable TriangleHit nearest(Ray ray, Interval within, QueryListener listener) {
        RayDescent descent = new RayDescent(this, listener, ray, within);
        descent.run();
        return descent.nearest;
    }

    /** The triangles whose own boxes touch the volume. */
    public final int[] touching(Aabb volume, QueryListener listener) {
        VolumeDescent descent = new VolumeDescent(this, listener, volume);
        descent.run();
        return descent.found.toArray();
    }
}
