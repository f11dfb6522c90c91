package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Vec3;

/**
 * How a BVH's boxes are packed into one int array: a centre, half of a size, and what the box holds. A box is known by
 * its offset, and the children of a box stand side by side.
 */
final class BvhBoxes {
    static final int CHILDREN = 4;
    static final int INTS = 7;
    static final int ROOT = 0;
    static final int MOST_IN_LEAF = 4;

    private static final int HALF_SIZE = 3;
    private static final int CONTENT = 6;
    private static final int COUNT_BITS = 3;

    private BvhBoxes() {}

    static float centre(int[] boxes, int box, int axis) {
        return Float.intBitsToFloat(boxes[box + axis]);
    }

    static float halfSize(int[] boxes, int box, int axis) {
        return Float.intBitsToFloat(boxes[box + HALF_SIZE + axis]);
    }

    /** The offset of the first child or, if negative, a run of triangles. */
    static int content(int[] boxes, int box) {
        return boxes[box + CONTENT];
    }

    static boolean isLeaf(int content) {
        return content < 0;
    }

    static int leaf(int firstTriangle, int count) {
        return ~(firstTriangle << COUNT_BITS | count);
    }

    static int firstTriangle(int leaf) {
        return ~leaf >> COUNT_BITS;
    }

    static int triangleCount(int leaf) {
        return ~leaf & ((1 << COUNT_BITS) - 1);
    }

    static void setAxis(int[] boxes, int box, int axis, float centre, float halfSize) {
        boxes[box + axis] = Float.floatToRawIntBits(centre);
        boxes[box + HALF_SIZE + axis] = Float.floatToRawIntBits(halfSize);
    }

    static void setContent(int[] boxes, int box, int content) {
        boxes[box + CONTENT] = content;
    }

    /** Marks a place among the children as unused: a ray leaves a box of negative size before it enters. */
    static void setUnused(int[] boxes, int box) {
        for (int axis = 0; axis < 3; axis++) {
            setAxis(boxes, box, axis, 0, Float.NEGATIVE_INFINITY);
        }
        setContent(boxes, box, leaf(0, 0));
    }

    static boolean isUsed(int[] boxes, int box) {
        return content(boxes, box) != leaf(0, 0);
    }

    static Aabb bounds(int[] boxes, int box) {
        return Aabb.centredOn(
                new Vec3(centre(boxes, box, 0), centre(boxes, box, 1), centre(boxes, box, 2)),
                new Vec3(halfSize(boxes, box, 0), halfSize(boxes, box, 1), halfSize(boxes, box, 2)));
    }
}
