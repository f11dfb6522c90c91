package dev.rayscope.core.raster;

/** What the vertex shader wrote, and where each vertex lands on the screen. */
final class ShadedVertices {
    /** Screen positions are snapped to 1/256 of a pixel, as on graphics cards, so that coverage is exact in integers. */
    static final int SUBPIXEL_BITS = 8;

    static final int HALF_PIXEL = 1 << (SUBPIXEL_BITS - 1);
    static final int PLANES = 6;

    /** Triangles may reach this far out in NDC before they are cut. It keeps the integers small, and clipping rare. */
    private static final float GUARD_BAND = 8;

    final int stride;
    final float[] values;
    final int[] xs;
    final int[] ys;
    final float[] depths;
    final float[] inverseWs;

    /** A bit for each clip plane that the vertex is outside. */
    final byte[] outside;

    private final double scaleX;
    private final double scaleY;
    private final double up;
    private final float nearZ;

    ShadedVertices(Pass pass, int count, int stride) {
        this.stride = stride;
        values = new float[count * stride];
        xs = new int[count];
        ys = new int[count];
        depths = new float[count];
        inverseWs = new float[count];
        outside = new byte[count];
        scaleX = (double) pass.width() * HALF_PIXEL;
        scaleY = (double) pass.height() * HALF_PIXEL;
        up = pass.convention().ndcUp();
        nearZ = (float) pass.convention().ndcDepth().min();
    }

    int varyingsOf(int vertex) {
        return vertex * stride + VertexShader.CLIP;
    }

    /** How far inside a clip plane a clip position is. Near and far come first. */
    float inside(int plane, float[] clip, int offset) {
        float w = clip[offset + 3];
        return switch (plane) {
            case 0 -> clip[offset + 2] - nearZ * w;
            case 1 -> w - clip[offset + 2];
            case 2 -> GUARD_BAND * w + clip[offset];
            case 3 -> GUARD_BAND * w - clip[offset];
            case 4 -> GUARD_BAND * w + clip[offset + 1];
            default -> GUARD_BAND * w - clip[offset + 1];
        };
    }

    /** The divide by w, and the viewport. It means nothing for a vertex that is outside a plane. */
    void project(int vertex) {
        int offset = vertex * stride;
        int planes = 0;
        for (int plane = 0; plane < PLANES; plane++) {
            planes |= inside(plane, values, offset) >= 0 ? 0 : 1 << plane;
        }
        outside[vertex] = (byte) planes;
        double inverseW = 1.0 / values[offset + 3];
        xs[vertex] = (int) Math.rint((1 + values[offset] * inverseW) * scaleX);
        ys[vertex] = (int) Math.rint((1 - up * values[offset + 1] * inverseW) * scaleY);
        depths[vertex] = (float) ((values[offset + 2] * inverseW - nearZ) / (1 - nearZ));
        inverseWs[vertex] = (float) inverseW;
    }

    /** Twice the triangle's area, which is positive when it runs clockwise on the screen. */
    long area(int a, int b, int c) {
        return (long) (xs[b] - xs[a]) * (ys[c] - ys[a]) - (long) (ys[b] - ys[a]) * (xs[c] - xs[a]);
    }

    /** The first column or row whose centre the corners' extent reaches. */
    static int first(int[] positions, int a, int b, int c) {
        return (Math.min(positions[a], Math.min(positions[b], positions[c])) + HALF_PIXEL - 1) >> SUBPIXEL_BITS;
    }

    static int last(int[] positions, int a, int b, int c) {
        return (Math.max(positions[a], Math.max(positions[b], positions[c])) - HALF_PIXEL) >> SUBPIXEL_BITS;
    }
}
