package dev.rayscope.core.picking;

import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** A world point sent forwards through the pipeline. A right pick lands on the click that it came from. */
public record Reprojection(Vector4dc clip, Vec3 ndc, Vec3 screen) {
    /** View and projection, the divide by w, then the viewport. */
    public static Reprojection of(Vec3 world, Scene scene) {
        Vector4d clip = world.homogeneous(scene.clipFromWorld());
        Vec3 ndc = new Vec3(clip.x, clip.y, clip.z).times(1 / clip.w);
        return new Reprojection(clip, ndc, ndc.asPoint(scene.screenFromNdc()));
    }

    public Vec2 pixel() {
        return new Vec2(screen.x(), screen.y());
    }
}
