package dev.rayscope.core.decals;

import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.shading.SurfaceShader;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Projects the decal's picture onto each vertex, and pulls the vertex's depth towards the eye. */
final class DecalVertexShader extends SurfaceShader {
    private final Matrix4dc decalFromLocal;
    private final float bias;

    DecalVertexShader(Scene scene, Piece piece, Decal decal, double biasSteps) {
        super(
                piece.mesh(),
                piece.worldFromLocal(),
                piece.worldFromLocal().normal(new Matrix4d()),
                scene.clipFromWorld());
        decalFromLocal = decal.decalFromWorld().mul(piece.worldFromLocal());
        bias = (float) (biasSteps
                * DecalSettings.DEPTH_STEP
                * scene.convention().ndcDepth().length());
    }

    /** The bias is multiplied by w, so that it is the same everywhere after the divide. */
    @Override
    public void shade(int vertex, float[] out, int offset) {
        super.shade(vertex, out, offset);
        out[offset + 2] -= bias * out[offset + 3];
        Vec2 uv = Decal.uv(mesh.position(vertex).asPoint(decalFromLocal));
        out[offset + CLIP + UV] = (float) uv.x();
        out[offset + CLIP + UV + 1] = (float) uv.y();
    }
}
