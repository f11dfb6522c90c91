package dev.rayscope.core.shading;

import dev.rayscope.core.math.Interval;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/**
 * Asks a shadow map whether the light reaches a point. Each stage is one method that a subclass may replace, and the
 * public fields are the working for the last point.
 */
public class ShadowLookup {
    public final ShadowMap map;
    public final Vector4f clip = new Vector4f();
    public final Vector3f ndc = new Vector3f();
    public final Vector2f uv = new Vector2f();
    public int column;
    public int row;
    public float depth;
    public float biased;

    protected final float ndcUp;
    protected final int reach;
    private final Matrix4f clipFromWorld;
    private final float[] depths;
    private final int size;
    private final float offset;
    private final float bias;
    private final float nearZ;
    private final float depthScale;
    private final float weight;

    public ShadowLookup(ShadowMap map) {
        this.map = map;
        ShadowSettings settings = map.settings();
        Interval ndcDepth = map.view().convention().ndcDepth();
        clipFromWorld = new Matrix4f(map.view().clipFromWorld());
        depths = map.depths().depths();
        size = settings.size();
        reach = settings.kernel() / 2;
        weight = 1f / (settings.kernel() * settings.kernel());
        offset = (float) (settings.normalOffset() * map.texelSize());
        bias = (float) settings.bias();
        ndcUp = (float) map.view().convention().ndcUp();
        nearZ = (float) ndcDepth.min();
        depthScale = (float) (1 / ndcDepth.length());
    }

    /** From 0 in shadow to 1 in full light. */
    public final float visibility(Vector3fc position, Vector3fc normal) {
        toLightSpace(position, normal);
        toUv(ndc, uv);
        column = (int) Math.floor(uv.x * size);
        row = (int) Math.floor(uv.y * size);
        biased = depth - bias;
        return filter();
    }

    /** The light's view and projection, then the divide by w. */
    private void toLightSpace(Vector3fc position, Vector3fc normal) {
        clip.set(
                position.x() + offset * normal.x(),
                position.y() + offset * normal.y(),
                position.z() + offset * normal.z(),
                1);
        clip.mul(clipFromWorld);
        ndc.set(clip.x, clip.y, clip.z).mul(1 / clip.w);
        depth = (ndc.z - nearZ) * depthScale;
    }

    /** NDC runs from -1 to 1. UV runs from 0 to 1, and v runs down. */
    protected void toUv(Vector3fc from, Vector2f out) {
        out.set(0.5f + 0.5f * from.x(), 0.5f - 0.5f * ndcUp * from.y());
    }

    /** Percentage-closer filtering (Reeves, Salesin and Cook, 1987): compare at each texel, then average the answers. */
    protected float filter() {
        int lit = 0;
        for (int y = row - reach; y <= row + reach; y++) {
            for (int x = column - reach; x <= column + reach; x++) {
                lit += isLit(stored(x, y)) ? 1 : 0;
            }
        }
        return lit * weight;
    }

    /** The point is lit unless the light saw something nearer. */
    public final boolean isLit(float stored) {
        return biased <= stored;
    }

    public final float stored(int x, int y) {
        return x >= 0 && x < size && y >= 0 && y < size ? depths[y * size + x] : outside();
    }

    /** The map knows of nothing beyond its edges, so nothing there casts a shadow. */
    protected float outside() {
        return Float.POSITIVE_INFINITY;
    }
}
