package dev.rayscope.core.shading;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.raster.VertexShader;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;

/** Takes positions to clip space, and hands nothing on. It is all that a depth pass needs. */
public class PositionShader implements VertexShader {
    protected final Mesh mesh;
    private final Matrix4f clipFromLocal;

    public PositionShader(Mesh mesh, Matrix4dc clipFromLocal) {
        this.mesh = mesh;
        this.clipFromLocal = new Matrix4f(clipFromLocal);
    }

    @Override
    public final int vertexCount() {
        return mesh.vertexCount();
    }

    @Override
    public int varyings() {
        return 0;
    }

    @Override
    public void shade(int vertex, float[] out, int offset) {
        float[] positions = mesh.positions();
        transform(clipFromLocal, positions, 3 * vertex, 1, out, offset);
        Matrix4f m = clipFromLocal;
        out[offset + 3] = m.m03() * positions[3 * vertex]
                + m.m13() * positions[3 * vertex + 1]
                + m.m23() * positions[3 * vertex + 2]
                + m.m33();
    }

    /** Writes the x, y and z of the matrix times (three numbers of the input, w). */
    protected static void transform(Matrix4f m, float[] in, int from, float w, float[] out, int to) {
        float x = in[from];
        float y = in[from + 1];
        float z = in[from + 2];
        out[to] = m.m00() * x + m.m10() * y + m.m20() * z + m.m30() * w;
        out[to + 1] = m.m01() * x + m.m11() * y + m.m21() * z + m.m31() * w;
        out[to + 2] = m.m02() * x + m.m12() * y + m.m22() * z + m.m32() * w;
    }
}
