package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import org.jspecify.annotations.Nullable;

/** The ways to find the nearest triangle of a model along a ray. They always give the same answer. */
public enum TriangleSearch {
    BVH,
    BRUTE;

    public @Nullable TriangleHit nearest(Model model, Ray ray, Interval range) {
        return this == BVH ? model.bvh().nearest(ray, range) : everyTriangle(model.mesh(), ray, range);
    }

    /** Tests them all, and keeps the nearest hit within the range. */
    public static @Nullable TriangleHit everyTriangle(Mesh mesh, Ray ray, Interval range) {
        WatertightRay watertight = new WatertightRay(ray);
        TriangleHit nearest = null;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            TriangleHit hit = watertight.hit(mesh, triangle);
            if (hit != null && range.contains(hit.t()) && hit.isNearerThan(nearest)) {
                nearest = hit;
            }
        }
        return nearest;
    }
}
