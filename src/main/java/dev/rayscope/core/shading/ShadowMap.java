package dev.rayscope.core.shading;

import static java.util.Objects.requireNonNullElse;

import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Camera;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Sphere;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.core.raster.Draw;
import dev.rayscope.core.raster.Framebuffer;
import dev.rayscope.core.raster.Pass;
import dev.rayscope.core.raster.RenderState;
import dev.rayscope.core.raster.Renderer;
import java.util.List;

/** The scene's depths as the light sees them. {@code view} is the scene with the light for its camera. */
public record ShadowMap(Scene view, ShadowSettings settings, Framebuffer depths) {
    /** The depth pass: the ordinary pipeline from the light's place, with no colours and no fragment shader. */
    public static ShadowMap render(Scene view, ShadowSettings settings, Renderer renderer) {
        RenderState.Cull cull = settings.cullFront() ? RenderState.Cull.FRONT : RenderState.Cull.NONE;
        RenderState state = RenderState.OPAQUE.withSlopeBias((float) (settings.slopeBias() * settings.kernel()));
        List<Draw> draws = view.visibleObjects().stream()
                .map(object -> SceneDraws.depthOnly(view, object, state, cull))
                .toList();
        Pass pass =
                new Pass(settings.size(), settings.size(), view.convention(), List.of(), settings.depthBits(), draws);
        return new ShadowMap(view, settings, renderer.render(pass));
    }

    /** Aims a camera from the light at the scene's bounding sphere: orthographic for a sun, perspective for a spot. */
    public static Scene viewFrom(Light light, Scene scene, ShadowSettings settings) {
        Sphere bounds = Sphere.around(scene.bounds());
        double radius = Math.max(bounds.radius(), 1e-6);
        Vec3 eye = requireNonNullElse(
                light.position(), bounds.centre().plus(light.towards().times(2 * radius)));
        double distance = eye.distanceTo(bounds.centre());
        double near = Math.max(distance - radius, radius / 100);
        double halfCone = Math.atan(settings.fit() * Math.tan(Math.toRadians(light.coneDegrees() / 2)));
        Lens lens = light.position() == null
                ? new Lens.Orthographic(2 * radius * settings.fit(), near, distance + radius)
                : new Lens.Perspective(Math.toDegrees(2 * halfCone), near, distance + radius);
        Vec3 up = Math.abs(light.towards().y()) < 0.999
                ? Vec3.Y
                : Vec3.Z.times(scene.convention().forward());
        return scene.withViewport(new Viewport(0, 0, settings.size(), settings.size()))
                .withCamera(new Camera(eye, bounds.centre(), up, lens));
    }

    /** The width of a texel in the world, at the middle of the scene. */
    public double texelSize() {
        return 2 * view.camera().lens().halfHeightAt(view.camera().targetDistance()) / settings.size();
    }

    /** The world point that a place on the map, in texels, and a depth stand for. */
    public Vec3 toWorld(double x, double y, double depth) {
        return new Vec3(x, y, depth).projected(view.screenFromWorld().invert());
    }
}
