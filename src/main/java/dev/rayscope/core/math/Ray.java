package dev.rayscope.core.math;

import org.joml.Matrix4dc;

/** The points origin + t · direction. */
public record Ray(Vec3 origin, Vec3 direction) {
    public Vec3 at(double t) {
        return origin.plus(direction.times(t));
    }

    /** The same ray in another space. The origin is a point (w = 1); the direction is not (w = 0). */
    public Ray transformed(Matrix4dc affine) {
        return new Ray(origin.asPoint(affine), direction.asDirection(affine));
    }

    /** The same line with a unit direction, so that t is a distance. */
    public Ray unit() {
        return new Ray(origin, direction.unit());
    }
}
