package dev.rayscope.core.geometry;

import org.jspecify.annotations.Nullable;

/** Where a ray meets a mesh: the triangle, the ray's t, and the weights of the second and third corners. */
public record TriangleHit(int triangle, double t, double u, double v) {
    /** On a shared edge the lower index wins, so that the order of the tests never changes the answer. */
    public boolean isNearerThan(@Nullable TriangleHit other) {
        return other == null || t < other.t || (t == other.t && triangle < other.triangle);
    }
}
