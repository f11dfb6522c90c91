package dev.rayscope.core.raster;

import dev.rayscope.core.geometry.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the pixels that triangles cover, tile by tile. One thread uses one of these. */
final class TileRasterizer {
    private static final int PIXEL = 1 << ShadedVertices.SUBPIXEL_BITS;

    private final List<Batch> batches;
    private final Framebuffer frame;
    private final Fragment fragment;
    private final @Nullable FragmentStages[] stages;
    private final PixelHistory.@Nullable Recorder recorder;

    TileRasterizer(List<Batch> batches, Framebuffer frame, PixelHistory.@Nullable Recorder recorder) {
        this.batches = batches;
        this.frame = frame;
        this.recorder = recorder;
        fragment = new Fragment(frame.colours.length);
        stages = new FragmentStages[batches.size()];
    }

    void draw(int tileIndex) {
        PixelArea tile = frame.area.tile(tileIndex);
        for (int i = 0; i < batches.size(); i++) {
            Batch batch = batches.get(i);
            IntList entries = batch.inTile(tileIndex);
            if (entries != null) {
                draw(batch, entries, tile, stagesOf(i));
            }
        }
    }

    private FragmentStages stagesOf(int batch) {
        FragmentStages known = stages[batch];
        if (known == null) {
            known = new FragmentStages(batches.get(batch), frame, recorder);
            stages[batch] = known;
        }
        return known;
    }

    private void draw(Batch batch, IntList entries, PixelArea tile, FragmentStages next) {
        int[] indices = batch.draw.mesh().indices();
        for (int i = 0; i < entries.size(); i++) {
            int entry = entries.get(i);
            Batch.Piece piece = entry < 0 ? batch.piece(entry) : null;
            ShadedVertices vertices = piece == null ? batch.vertices : piece.vertices();
            int a = piece == null ? indices[3 * entry] : 0;
            int b = piece == null ? indices[3 * entry + 1] : piece.next() - 1;
            int c = piece == null ? indices[3 * entry + 2] : piece.next();
            long area = vertices.area(a, b, c);
            fragment.triangle = piece == null ? entry : piece.triangle();
            fragment.frontFacing = batch.isFront(area);
            fill(vertices, a, area > 0 ? b : c, area > 0 ? c : b, Math.abs(area), tile, next);
        }
    }

    /** Walks the pixel centres in the triangle's box. The corners run clockwise on the screen. */
    private void fill(ShadedVertices vertices, int a, int b, int c, long area, PixelArea tile, FragmentStages next) {
        int[] xs = vertices.xs;
        int[] ys = vertices.ys;
        int left = Math.max(ShadedVertices.first(xs, a, b, c), tile.left());
        int right = Math.min(ShadedVertices.last(xs, a, b, c), tile.right());
        int top = Math.max(ShadedVertices.first(ys, a, b, c), tile.top());
        int bottom = Math.min(ShadedVertices.last(ys, a, b, c), tile.bottom());

        // A corner's weight is the edge function of the opposite edge, which changes by a constant from pixel to pixel.
        long acrossA = (long) (ys[b] - ys[c]) * PIXEL;
        long acrossB = (long) (ys[c] - ys[a]) * PIXEL;
        long acrossC = -acrossA - acrossB;
        long downA = (long) (xs[c] - xs[b]) * PIXEL;
        long downB = (long) (xs[a] - xs[c]) * PIXEL;
        long downC = -downA - downB;
        long rowA = edge(xs[b], ys[b], xs[c], ys[c], left, top);
        long rowB = edge(xs[c], ys[c], xs[a], ys[a], left, top);
        long rowC = edge(xs[a], ys[a], xs[b], ys[b], left, top);

        float depthPerB = (vertices.depths[b] - vertices.depths[a]) / area;
        float depthPerC = (vertices.depths[c] - vertices.depths[a]) / area;
        float slope = Math.max(
                Math.abs(depthPerB * acrossB + depthPerC * acrossC), Math.abs(depthPerB * downB + depthPerC * downC));
        float depthAtA = vertices.depths[a] + next.slopeBias() * slope;
        float overWA = vertices.inverseWs[a];
        float overWB = vertices.inverseWs[b];
        float overWC = vertices.inverseWs[c];
        fragment.setCorners(vertices, a, b, c);
        fragment.stepX.set(acrossA * overWA, acrossB * overWB, acrossC * overWC);
        fragment.stepY.set(downA * overWA, downB * overWB, downC * overWC);

        for (int y = top; y <= bottom; y++, rowA += downA, rowB += downB, rowC += downC) {
            long weightA = rowA;
            long weightB = rowB;
            long weightC = rowC;
            int pixel = frame.pixel(left, y);
            for (int x = left; x <= right; x++, pixel++, weightA += acrossA, weightB += acrossB, weightC += acrossC) {
                if ((weightA | weightB | weightC) < 0) {
                    continue;
                }
                float depth = frame.rounded(depthAtA + depthPerB * weightB + depthPerC * weightC);
                if (next.needsShading(pixel, depth)) {
                    fragment.x = x;
                    fragment.y = y;
                    fragment.depth = depth;
                    fragment.setWeightsOverW(weightA * overWA, weightB * overWB, weightC * overWC);
                    next.process(fragment, pixel);
                }
            }
        }
    }

    /** The top-left rule: a centre exactly on an edge is inside only for a top or a left edge, so it is drawn once. */
    private static long edge(long fromX, long fromY, long toX, long toY, long column, long row) {
        long dx = toX - fromX;
        long dy = toY - fromY;
        boolean topOrLeft = dy < 0 || (dy == 0 && dx > 0);
        long x = column * PIXEL + ShadedVertices.HALF_PIXEL - fromX;
        long y = row * PIXEL + ShadedVertices.HALF_PIXEL - fromY;
        return dx * y - dy * x - (topOrLeft ? 0 : 1);
    }
}
