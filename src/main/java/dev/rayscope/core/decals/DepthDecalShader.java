package dev.rayscope.core.decals;

import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.core.raster.Fragment;
import dev.rayscope.core.raster.Framebuffer;
import dev.rayscope.core.shading.Light;
import dev.rayscope.core.shading.SurfaceShader;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Ignores the triangle that it is drawn on, and finds the surface behind it in the scene's depth buffer. */
public final class DepthDecalShader extends DecalShader {
    public final Vector3d ndc = new Vector3d();
    public float stored;

    private final Framebuffer depths;
    private final Matrix4dc pixelsFromWorld;
    private final Matrix4dc ndcFromPixels;
    private final Matrix4dc worldFromNdc;
    private final double texelsPerUnit;
    private final Vector3d scratch = new Vector3d();

    DepthDecalShader(Decal decal, DecalSettings settings, Light sun, Scene scene, Framebuffer depths) {
        super(decal, settings, sun, scene.convention());
        this.depths = depths;
        Matrix4d pixelsFromNdc = new Viewport(0, 0, depths.width(), depths.height()).screenFromNdc(scene.convention());
        pixelsFromWorld = pixelsFromNdc.mul(scene.clipFromWorld(), new Matrix4d());
        ndcFromPixels = pixelsFromNdc.invert();
        worldFromNdc = scene.clipFromWorld().invert();
        texelsPerUnit = settings.picture().width() / decal.size();
    }

    /** The buffer holds no normal, so that comes from the steps to the next pixels. */
    @Override
    boolean findSurface(Fragment fragment) {
        pixelsFromWorld.transformProject(scratch.set(fragment.varying(SurfaceShader.POSITION, position)));
        int x = (int) scratch.x;
        int y = (int) scratch.y;
        stored = depthAt(x, y);
        position.set(unproject(x, y, stored, ndc));
        step(x, y, 1, 0, across);
        step(x, y, 0, 1, down);
        normal.set(flatNormal());
        return stored < 1;
    }

    /** From a pixel's centre and a depth to NDC, and through the inverse of the camera's matrices to the world. */
    private Vector3d unproject(int x, int y, float depth, Vector3d inNdc) {
        ndcFromPixels.transformPosition(inNdc.set(x + 0.5, y + 0.5, depth));
        return worldFromNdc.transformProject(inNdc, scratch);
    }

    /** Of the two neighbours, the one nearer in depth is the likelier to be on the same surface. */
    private void step(int x, int y, int dx, int dy, Vector3f out) {
        float after = depthAt(x + dx, y + dy);
        float before = depthAt(x - dx, y - dy);
        int side = Math.abs(after - stored) <= Math.abs(before - stored) ? 1 : -1;
        out.set(unproject(x + side * dx, y + side * dy, side > 0 ? after : before, scratch))
                .sub(position)
                .mul((float) side);
    }

    private float depthAt(int x, int y) {
        return x < 0 || y < 0 || x >= depths.width() || y >= depths.height() ? 1 : depths.depth(x, y);
    }

    @Override
    void sample(Fragment fragment, Vector4f out) {
        float texelsPerPixel = (float) (texelsPerUnit * Math.max(across.length(), down.length()));
        sampler.texture().mipmapped(0.5f + inBox.x, 0.5f - inBox.y, texelsPerPixel, out);
    }
}
