package dev.rayscope.core.math;

/** A bounding sphere. */
public record Sphere(Vec3 centre, double radius) {
    public static Sphere around(Aabb box) {
        return new Sphere(box.centre(), box.radius());
    }
}
