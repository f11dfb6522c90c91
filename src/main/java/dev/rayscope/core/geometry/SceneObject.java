package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Placement;
import dev.rayscope.core.math.Vec3;

/** A named model, placed in the world. */
public record SceneObject(String name, Model model, Placement placement, boolean visible) {
    public Mesh mesh() {
        return model.mesh();
    }

    public Aabb worldBounds() {
        return mesh().bounds().transformed(placement.worldFromLocal());
    }

    public Triangle worldTriangle(int triangle) {
        return mesh().triangle(triangle).transformed(placement.worldFromLocal());
    }

    /** The unit normal of a triangle's plane, on the side that its winding gives it in local space. */
    public Vec3 worldNormal(int triangle) {
        return placement.normalToWorld(mesh().triangle(triangle).areaNormal());
    }

    public SceneObject withPlacement(Placement other) {
        return new SceneObject(name, model, other, visible);
    }

    public SceneObject withVisible(boolean other) {
        return new SceneObject(name, model, placement, other);
    }
}
