package dev.rayscope.core.raster;

import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** What one triangle offers one pixel. A thread reuses one instance for all its fragments. */
public final class Fragment {
    private final Vector4f[] colours;

    int x;
    int y;
    int triangle;
    boolean frontFacing;
    float depth;

    private float[] values = new float[0];
    private int first;
    private int second;
    private int third;

    // Each corner's weight over w, which is linear on the screen, and how that changes from pixel to pixel.
    final Vector3f overW = new Vector3f();
    final Vector3f stepX = new Vector3f();
    final Vector3f stepY = new Vector3f();
    private float u;
    private float v;

    Fragment(int targets) {
        colours = Stream.generate(Vector4f::new).limit(Math.max(1, targets)).toArray(Vector4f[]::new);
    }

    void setCorners(ShadedVertices vertices, int a, int b, int c) {
        values = vertices.values;
        first = vertices.varyingsOf(a);
        second = vertices.varyingsOf(b);
        third = vertices.varyingsOf(c);
    }

    /** Perspective correction: weights on the screen, each divided by its corner's w, then made to sum to 1 again. */
    void setWeightsOverW(float a, float b, float c) {
        overW.set(a, b, c);
        float w = 1 / (a + b + c);
        u = b * w;
        v = c * w;
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    public int triangle() {
        return triangle;
    }

    public boolean isFrontFacing() {
        return frontFacing;
    }

    /** From 0 at the near plane to 1 at the far one. */
    public float depth() {
        return depth;
    }

    public float varying(int index) {
        return interpolate(index, u, v);
    }

    /** Three varyings in a row. */
    public Vector3f varying(int index, Vector3f out) {
        return out.set(varying(index), varying(index + 1), varying(index + 2));
    }

    /** How much a varying grows on the way to the next pixel to the right. */
    public float changeAcross(int index) {
        return change(index, stepX);
    }

    public float changeDown(int index) {
        return change(index, stepY);
    }

    private float change(int index, Vector3f step) {
        float w = 1 / (overW.x + step.x + overW.y + step.y + overW.z + step.z);
        return interpolate(index, (overW.y + step.y) * w, (overW.z + step.z) * w) - varying(index);
    }

    private float interpolate(int index, float towardsSecond, float towardsThird) {
        float start = values[first + index];
        return start
                + towardsSecond * (values[second + index] - start)
                + towardsThird * (values[third + index] - start);
    }

    public int targetCount() {
        return colours.length;
    }

    /** Where the shader writes its result for a render target: linear red, green and blue, and alpha. */
    public Vector4f colour(int target) {
        return colours[target];
    }
}
