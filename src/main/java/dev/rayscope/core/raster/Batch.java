package dev.rayscope.core.raster;

import dev.rayscope.core.geometry.Clipper;
import dev.rayscope.core.geometry.IntList;
import dev.rayscope.core.geometry.Material;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A run of one draw's triangles, clipped, culled and sorted into the tiles that they touch, in their own order. */
final class Batch {
    /** A triangle of the fan that clipping left of another. Its corners are vertices 0, next - 1 and next. */
    record Piece(int triangle, ShadedVertices vertices, int next) {}

    final Draw draw;
    final Material material;
    final ShadedVertices vertices;
    private final int firstTriangle;
    private final int endTriangle;
    private final PixelArea area;
    private final List<Piece> pieces = new ArrayList<>();

    /** For each tile: a triangle's index or, if negative, the complement of a piece's. */
    private final @Nullable IntList[] tiles;

    Batch(Draw draw, Material material, ShadedVertices vertices, int firstTriangle, int endTriangle, PixelArea area) {
        this.draw = draw;
        this.material = material;
        this.vertices = vertices;
        this.firstTriangle = firstTriangle;
        this.endTriangle = endTriangle;
        this.area = area;
        tiles = new IntList[area.tileCount()];
    }

    @Nullable
    IntList inTile(int tile) {
        return tiles[tile];
    }

    Piece piece(int entry) {
        return pieces.get(~entry);
    }

    void assemble(Pass pass) {
        int[] indices = draw.mesh().indices();
        byte[] outside = vertices.outside;
        for (int triangle = firstTriangle; triangle < endTriangle; triangle++) {
            int a = indices[3 * triangle];
            int b = indices[3 * triangle + 1];
            int c = indices[3 * triangle + 2];
            if ((outside[a] | outside[b] | outside[c]) == 0) {
                sort(triangle, vertices, a, b, c);
            } else if ((outside[a] & outside[b] & outside[c]) == 0) {
                clip(pass, triangle, a, b, c);
            }
        }
    }

    /** Clips before the divide, where everything is still linear and a point behind the eye is still behind it. */
    private void clip(Pass pass, int triangle, int a, int b, int c) {
        int stride = vertices.stride;
        List<float[]> polygon = IntStream.of(a, b, c)
                .mapToObj(i -> Arrays.copyOfRange(vertices.values, i * stride, (i + 1) * stride))
                .toList();
        for (int i = 0; i < ShadedVertices.PLANES; i++) {
            int plane = i;
            polygon = Clipper.above(polygon, corner -> vertices.inside(plane, corner, 0), Batch::between);
        }
        ShadedVertices fan = new ShadedVertices(pass, polygon.size(), stride);
        for (int next = 0; next < polygon.size(); next++) {
            System.arraycopy(polygon.get(next), 0, fan.values, next * stride, stride);
            fan.project(next);
            if (next >= 2) {
                pieces.add(new Piece(triangle, fan, next));
                sort(~(pieces.size() - 1), fan, 0, next - 1, next);
            }
        }
    }

    private static float[] between(float[] from, float[] to, double fraction) {
        float[] result = new float[from.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = (float) (from[i] + fraction * ((double) to[i] - from[i]));
        }
        return result;
    }

    private void sort(int entry, ShadedVertices corners, int a, int b, int c) {
        long signedArea = corners.area(a, b, c);
        RenderState.Cull culled = isFront(signedArea) ? RenderState.Cull.FRONT : RenderState.Cull.BACK;
        if (signedArea == 0 || draw.state().cull() == culled) {
            return;
        }
        int left = Math.max(ShadedVertices.first(corners.xs, a, b, c), area.left()) - area.left();
        int right = Math.min(ShadedVertices.last(corners.xs, a, b, c), area.right()) - area.left();
        int top = Math.max(ShadedVertices.first(corners.ys, a, b, c), area.top()) - area.top();
        int bottom = Math.min(ShadedVertices.last(corners.ys, a, b, c), area.bottom()) - area.top();
        if (left > right || top > bottom) {
            return;
        }
        for (int row = top >> PixelArea.TILE_BITS; row <= bottom >> PixelArea.TILE_BITS; row++) {
            for (int column = left >> PixelArea.TILE_BITS; column <= right >> PixelArea.TILE_BITS; column++) {
                add(row * area.tilesAcross() + column, entry);
            }
        }
    }

    boolean isFront(long signedArea) {
        return (signedArea > 0) == draw.state().mirrored();
    }

    private void add(int tile, int entry) {
        IntList entries = tiles[tile];
        if (entries == null) {
            entries = new IntList();
            tiles[tile] = entries;
        }
        entries.add(entry);
    }
}
