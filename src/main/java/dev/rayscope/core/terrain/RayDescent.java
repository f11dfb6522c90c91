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

    /** The slab test. Each axis gives an interval of t, as a middle and a reach, and they must overlap in every pair. */
    @Override
    boolean meets(int x, int z, int size, int range) {
        double half = 0.5 * size;
        double middleX = (x + half - originX) * inverseX;
        double middleZ = (z + half - originZ) * inverseZ;
        double reachX = (half + PADDING) * Math.abs(inverseX);
        double reachZ = (half + PADDING) * Math.abs(inverseZ);
        if (Math.abs(middleX - middleZ) > reachX + reachZ) {
            return false; // From above, the ray misses the square.
        }
        int low = HeightRange.low(range);
        int high = HeightRange.high(range);
        double middleY = (0.5 * Terrain.UNIT * (low + high) - originY) * inverseY;
        double reachY = (0.5 * Terrain.UNIT * (high - low) + PADDING) * Math.abs(inverseY);
        return Math.abs(middleX - middleY) <= reachX + reachY
                && Math.abs(middleZ - middleY) <= reachZ + reachY
                && isInReach(middleX, reachX)
                && isInReach(middleZ, reachZ)
                && isInReach(middleY, reachY);
    }

    /** Whether an interval overlaps the part of the ray that is left. */
    private boolean isInReach(double middle, double reach) {
        return middle - reach <= to && middle + reach >= from;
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
