package dev.rayscope.core.terrain;

import dev.rayscope.core.geometry.TriangleHit;
import dev.rayscope.core.geometry.WatertightRay;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import org.jspecify.annotations.Nullable;

/** Takes a node's quarters from near to far, so that a hit rules out those that are still to come. */
final class RayDescent extends Descent {
    /** Boxes are grown by this much, which is far more than rounding, so that flat ones and seams lose no ray. */
    private static final double PADDING = 1e-6;

    /** Stands in for zero in a direction: over the whole terrain it drifts far less than the padding. */
    private static final double NEARLY_PARALLEL = 0x1p-60;

    @Nullable
    TriangleHit nearest;

    private final WatertightRay exact;
    private final double from;
    private double to;
    private final double originX, originY, originZ;
    private final double inverseX, inverseY, inverseZ;

    RayDescent(Ground ground, QueryListener listener, Ray ray, Interval within) {
        super(
                ground,
                listener,
                (ray.direction().x() < 0 ? 1 : 0) + (ray.direction().z() < 0 ? 2 : 0));
        exact = new WatertightRay(ray);
        from = within.min();
        to = within.max();
        originX = ray.origin().x();
        originY = ray.origin().y();
        originZ = ray.origin().z();
        double least = NEARLY_PARALLEL * ray.direction().largestMagnitude();
        inverseX = inverse(ray.direction().x(), least);
        inverseY = inverse(ray.direction().y(), least);
        inverseZ = inverse(ray.direction().z(), least);
    }

    private static double inverse(double component, double least) {
        return 1 / (Math.abs(component) < least ? least : component);
    }

    /** The slab test: the three intervals of t, and the part of the ray that is left, must overlap in every pair. */
    @Override
    boolean meets(int x, int z, int size, int range) {
        double half = 0.5 * size;
        double middleX = (x + half - originX) * inverseX;
        double middleZ = (z + half - originZ) * inverseZ;
        double reachX = (half + PADDING) * Math.abs(inverseX);
        double reachZ = (half + PADDING) * Math.abs(inverseZ);
        double low = Terrain.UNIT * HeightRange.low(range);
        double high = Terrain.UNIT * HeightRange.high(range);
        double middleY = (0.5 * (low + high) - originY) * inverseY;
        double reachY = (0.5 * (high - low) + PADDING) * Math.abs(inverseY);
        double enter = Math.max(Math.max(middleX - reachX, middleZ - reachZ), Math.max(middleY - reachY, from));
        double leave = Math.min(Math.min(middleX + reachX, middleZ + reachZ), Math.min(middleY + reachY, to));
        return enter <= leave;
    }

    @Override
    boolean test(int triangle, int a, int b, int c) {
        TriangleHit hit = exact.hit(triangle, cell, a, b, c);
        if (hit == null || hit.t() < from || hit.t() > to || !hit.isNearerThan(nearest)) {
            return false;
        }
        nearest = hit;
        to = hit.t();
        return true;
    }
}
