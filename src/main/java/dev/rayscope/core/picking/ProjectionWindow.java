package dev.rayscope.core.picking;

import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;

/**
 * The picture as a rectangle in view space. A perspective camera's is two units high and stands d = cot(α / 2) in front
 * of the eye. An orthographic camera's lies in the eye's plane, at its full size. {@code point} is the click on it.
 */
public record ProjectionWindow(double distance, double halfWidth, double halfHeight, Vec3 point) {
    public static ProjectionWindow of(Scene scene, Vec2 ndc) {
        Lens lens = scene.camera().lens();
        double distance = lens instanceof Lens.Perspective ? 1 / lens.halfHeightAt(1) : 0;
        double halfHeight = lens.halfHeightAt(distance);
        Vec3 point = scene.pointAt(ndc, distance).asPoint(scene.viewFromWorld());
        return new ProjectionWindow(distance, scene.viewport().aspect() * halfHeight, halfHeight, point);
    }
}
