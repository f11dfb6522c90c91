package dev.rayscope.core.shading;

import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.raster.Fragment;
import org.joml.Matrix3f;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * Bends a surface's normal by a tangent-space map. Each stage is one method that a subclass may replace, and the public
 * fields are the working for the last fragment.
 */
public class NormalMapping {
    public final Sampler map;
    public final Vector4f texel = new Vector4f();
    public final Vector3f inTangentSpace = new Vector3f();
    public final Vector3f tangent = new Vector3f();
    public final Vector3f bitangent = new Vector3f();
    public float sign;

    private final float greenUp;

    /** Green points up the picture in glTF's and OpenGL's maps, and down in most that are made for Direct3D. */
    public NormalMapping(Sampler map, boolean greenIsUp) {
        this.map = map;
        this.greenUp = greenIsUp ? 1 : -1;
    }

    public final void apply(Fragment fragment, Vector3fc surfaceNormal, Vector3f out) {
        map.sample(fragment, texel);
        decode(texel, inTangentSpace);
        buildFrame(fragment, surfaceNormal);
        toWorld(surfaceNormal, out);
    }

    /** The unit normal in tangent space at any UV. It leaves the working alone. */
    public final Vec3 normalAt(Vec2 uv) {
        Vector4f colour = new Vector4f();
        Vector3f normal = new Vector3f();
        map.texture().bilinear((float) uv.x(), (float) uv.y(), colour);
        decode(colour, normal);
        return Vec3.of(normal).unitOrZero();
    }

    /** Colours run from 0 to 1, and a normal's components from -1 to 1. */
    protected void decode(Vector4fc colour, Vector3f out) {
        out.set(2 * colour.x() - 1, greenUp * (2 * colour.y() - 1), 2 * colour.z() - 1);
    }

    /** Interpolation leaves the tangent a little off square, so its part along the normal is taken away. */
    private void buildFrame(Fragment fragment, Vector3fc normal) {
        fragment.varying(SurfaceShader.TANGENT, tangent);
        tangent.fma(-tangent.dot(normal), normal).normalize();
        sign = handedness(fragment);
        normal.cross(tangent, bitangent).mul(sign);
    }

    /** Where the UVs are mirrored, the bitangent is -(N × T). The tangent's fourth number says so. */
    protected float handedness(Fragment fragment) {
        return Math.copySign(1, fragment.varying(SurfaceShader.SIGN));
    }

    /** The TBN matrix, written out: so much of the tangent, so much of the bitangent, so much of the normal. */
    protected void toWorld(Vector3fc normal, Vector3f out) {
        out.set(tangent)
                .mul(inTangentSpace.x)
                .fma(inTangentSpace.y, bitangent)
                .fma(inTangentSpace.z, normal)
                .normalize();
    }

    /** For a map that holds normals in the object's own space, and so ignores how the surface is turned. */
    public static final class ObjectSpace extends NormalMapping {
        private final Matrix3f normalMatrix;

        public ObjectSpace(Sampler map, boolean greenIsUp, Matrix4dc worldFromLocal) {
            super(map, greenIsUp);
            normalMatrix = new Matrix4f(worldFromLocal).normal(new Matrix3f());
        }

        @Override
        protected void toWorld(Vector3fc normal, Vector3f out) {
            normalMatrix.transform(inTangentSpace, out).normalize();
        }
    }
}
