package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;

/**
 * A ray made ready for the slab test against a BVH's packed boxes, in floats and without branches. It starts where the
 * real ray enters the tree, so its rounding errors depend on the mesh alone and the boxes' padding covers them.
 *
 * <p>Distances are kept as the bits of floats. Those order like the floats when they are not negative, and the minimum
 * of two ints takes a fraction of the instructions that Java's minimum of two floats does.
 */
final class BoxRay {
    /** Stands in for zero in a direction of length 1: over the whole mesh it drifts far less than the padding. */
    private static final double NEARLY_PARALLEL = 0x1p-40;

    private final double start;
    private final double speed;
    private final float originX;
    private final float originY;
    private final float originZ;
    private final float inverseX;
    private final float inverseY;
    private final float inverseZ;

    BoxRay(Ray ray, double start) {
        this.start = start;
        Vec3 origin = ray.at(start);
        Vec3 direction = ray.direction();
        speed = Math.abs(direction.x()) + Math.abs(direction.y()) + Math.abs(direction.z());
        originX = (float) origin.x();
        originY = (float) origin.y();
        originZ = (float) origin.z();
        inverseX = inverse(direction.x());
        inverseY = inverse(direction.y());
        inverseZ = inverse(direction.z());
    }

    private float inverse(double component) {
        return (float) (Math.abs(component) < NEARLY_PARALLEL * speed ? 1 / NEARLY_PARALLEL : speed / component);
    }

    /** A t of the real ray, as a distance along this one. */
    int distance(double t) {
        return Float.floatToRawIntBits((float) Math.max(0, (t - start) * speed));
    }

    /** The distance at which the ray enters the box, or a negative number if it does not within the limit. */
    int entry(int[] boxes, int box, int limit) {
        float middleX = (BvhBoxes.centre(boxes, box, 0) - originX) * inverseX;
        float middleY = (BvhBoxes.centre(boxes, box, 1) - originY) * inverseY;
        float middleZ = (BvhBoxes.centre(boxes, box, 2) - originZ) * inverseZ;
        float halfX = BvhBoxes.halfSize(boxes, box, 0) * Math.abs(inverseX);
        float halfY = BvhBoxes.halfSize(boxes, box, 1) * Math.abs(inverseY);
        float halfZ = BvhBoxes.halfSize(boxes, box, 2) * Math.abs(inverseZ);
        // Half in floats and half in ints keeps both kinds of the processor's units busy.
        int enter = Math.max(bits(Math.max(middleX - halfX, middleY - halfY)), Math.max(bits(middleZ - halfZ), 0));
        int exit = Math.min(bits(Math.min(middleX + halfX, middleY + halfY)), Math.min(bits(middleZ + halfZ), limit));
        return enter | ((exit | (exit - enter)) >> 31);
    }

    private static int bits(float value) {
        return Float.floatToRawIntBits(value);
    }
}
