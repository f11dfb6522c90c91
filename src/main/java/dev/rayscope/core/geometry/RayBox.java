package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;

/** A ray against a box: for each axis, the t during which the ray is between that axis's two faces. */
public record RayBox(Interval x, Interval y, Interval z) {
    /** Each t carries two roundings, so a ray that just touches the box can seem to leave before it enters. */
    private static final double ROUNDING = 0x1p-50;

    /** The slab test (Kay and Kajiya, 1986). */
    public static RayBox test(Ray ray, Aabb box) {
        Vec3 q = ray.origin();
        Vec3 u = ray.direction();
        return new RayBox(
                slab(q.x(), u.x(), box.min().x(), box.max().x()),
                slab(q.y(), u.y(), box.min().y(), box.max().y()),
                slab(q.z(), u.z(), box.min().z(), box.max().z()));
    }

    /** A ray parallel to a slab is inside it always or never. Dividing would give 0 / 0 on a face. */
    private static Interval slab(double origin, double direction, double min, double max) {
        if (direction == 0) {
            return min <= origin && origin <= max ? Interval.ALL : Interval.EMPTY;
        }
        return Interval.between((min - origin) / direction, (max - origin) / direction);
    }

    public Interval along(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    /** Inside the box means inside all three slabs: from the last entry to the first exit. */
    public Interval inside() {
        return x.overlap(y).overlap(z);
    }

    /** Whether the ray is in the box, or on its boundary, at any t of the range. */
    public boolean hits(Interval range) {
        Interval shared = inside().overlap(range);
        return shared.min() <= shared.max() + ROUNDING * Math.abs(shared.max());
    }
}
