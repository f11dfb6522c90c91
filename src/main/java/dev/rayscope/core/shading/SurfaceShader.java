package dev.rayscope.core.shading;

import dev.rayscope.core.geometry.Mesh;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** The vertex shader for lit surfaces. It hands on position, normal and tangent in world space, and the UV. */
public class SurfaceShader extends PositionShader {
    public static final int POSITION = 0;
    public static final int NORMAL = 3;
    public static final int UV = 6;
    public static final int TANGENT = 8;
    public static final int SIGN = 11;

    private final Matrix4f worldFromLocal;
    private final Matrix4f normalMatrix;
    private final float mirror;

    /** Normals take the inverse transpose of the world matrix, which keeps them square to a stretched surface. */
    public static SurfaceShader of(Mesh mesh, Matrix4dc worldFromLocal, Matrix4dc clipFromWorld) {
        return new SurfaceShader(mesh, worldFromLocal, worldFromLocal.normal(new Matrix4d()), clipFromWorld);
    }

    /** The mesh needs normals and UVs. */
    public SurfaceShader(Mesh mesh, Matrix4dc worldFromLocal, Matrix4dc normalMatrix, Matrix4dc clipFromWorld) {
        super(mesh, clipFromWorld.mul(worldFromLocal, new Matrix4d()));
        this.worldFromLocal = new Matrix4f(worldFromLocal);
        // Only directions matter, and their lengths must survive being squared as floats.
        this.normalMatrix = new Matrix4f(
                normalMatrix.scale(1 / normalMatrix.getScale(new Vector3d()).length(), new Matrix4d()));
        mirror = (float) Math.signum(worldFromLocal.determinant3x3());
    }

    @Override
    public int varyings() {
        return mesh.tangents().length == 0 ? TANGENT : SIGN + 1;
    }

    @Override
    public void shade(int vertex, float[] out, int offset) {
        super.shade(vertex, out, offset);
        int varyings = offset + CLIP;
        transform(worldFromLocal, mesh.positions(), 3 * vertex, 1, out, varyings + POSITION);
        transform(normalMatrix, mesh.normals(), 3 * vertex, 0, out, varyings + NORMAL);
        out[varyings + UV] = mesh.uvs()[2 * vertex];
        out[varyings + UV + 1] = mesh.uvs()[2 * vertex + 1];
        if (mesh.tangents().length > 0) {
            // A tangent lies in the surface, so it stretches with it.
            transform(worldFromLocal, mesh.tangents(), 4 * vertex, 0, out, varyings + TANGENT);
            out[varyings + SIGN] = mirror * mesh.tangents()[4 * vertex + 3];
        }
    }
}
