package dev.rayscope.core.decals;

import dev.rayscope.core.math.Convention;
import dev.rayscope.core.raster.Fragment;
import dev.rayscope.core.raster.FragmentShader;
import dev.rayscope.core.shading.Light;
import dev.rayscope.core.shading.LitShader;
import dev.rayscope.core.shading.Sampler;
import dev.rayscope.core.shading.SurfaceShader;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Paints a decal's picture, lit by a sun, on what is in its box. The public fields are the last fragment's working. */
public class DecalShader implements FragmentShader {
    public final Vector3f position = new Vector3f();
    public final Vector3f normal = new Vector3f();
    public final Vector3f inBox = new Vector3f();

    /** How far the surface runs on the way to the next pixel. */
    final Vector3f across = new Vector3f();

    final Vector3f down = new Vector3f();
    final Sampler sampler;
    private final Vector3f flat = new Vector3f();
    private final float hand;
    private final Matrix4f decalFromWorld;
    private final Vector3f axis;
    private final Vector3f toSun;
    private final DecalSettings settings;

    DecalShader(Decal decal, DecalSettings settings, Light sun, Convention convention) {
        hand = (float) convention.forward();
        this.settings = settings;
        sampler = Sampler.ofColours(settings.picture());
        decalFromWorld = new Matrix4f(decal.decalFromWorld());
        axis = decal.axis().toFloats();
        toSun = sun.towards().toFloats();
    }

    @Override
    public final void shade(Fragment fragment) {
        Vector4f colour = fragment.colour(0).zero();
        if (!findSurface(fragment)) {
            return;
        }
        decalFromWorld.transformPosition(position, inBox);
        if (Math.abs(inBox.get(inBox.maxComponent())) <= 0.5f) {
            sample(fragment, colour);
            float light = LitShader.AMBIENT + Math.max(normal.dot(toSun), 0);
            colour.mul(light, light, light, (float) settings.fade(normal.dot(axis)));
        }
    }

    /** Sets the position and the normal, and says whether there is a surface at all. */
    boolean findSurface(Fragment fragment) {
        fragment.varying(SurfaceShader.POSITION, position);
        fragment.varying(SurfaceShader.NORMAL, normal);
        for (int i = 0; i < 3; i++) {
            across.setComponent(i, fragment.changeAcross(SurfaceShader.POSITION + i));
            down.setComponent(i, fragment.changeDown(SurfaceShader.POSITION + i));
        }
        // Some files' normals disagree with their winding, so neither says which side is seen.
        normal.normalize(normal.dot(flatNormal()) < 0 ? -1 : 1);
        return true;
    }

    /** The unit normal of the two steps, on the side that the camera sees. */
    final Vector3f flatNormal() {
        return across.cross(down, flat).normalize(hand);
    }

    void sample(Fragment fragment, Vector4f out) {
        sampler.sample(fragment, out);
    }
}
