package dev.rayscope.core.math;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** An axis-aligned bounding box. Its boundary counts as inside, and it may be flat. */
public record Aabb(Vec3 min, Vec3 max) {
    public static final Aabb EMPTY =
            new Aabb(Vec3.ONE.times(Double.POSITIVE_INFINITY), Vec3.ONE.times(Double.NEGATIVE_INFINITY));

    public static Aabb around(Iterable<Vec3> points) {
        Aabb box = EMPTY;
        for (Vec3 point : points) {
            box = box.union(new Aabb(point, point));
        }
        return box;
    }

    public static Aabb centredOn(Vec3 centre, Vec3 halfSize) {
        return new Aabb(centre.minus(halfSize), centre.plus(halfSize));
    }

    public boolean isEmpty() {
        return min.x() > max.x() || min.y() > max.y() || min.z() > max.z();
    }

    public Vec3 centre() {
        return min.towards(max, 0.5);
    }

    public Vec3 size() {
        return max.minus(min);
    }

    /** Half of the diagonal. */
    public double radius() {
        return size().length() / 2;
    }

    /** The largest magnitude of any coordinate in the box, which sets the size of rounding errors there. */
    public double reach() {
        return Math.max(min.largestMagnitude(), max.largestMagnitude());
    }

    public Aabb union(Aabb other) {
        return new Aabb(min.min(other.min), max.max(other.max));
    }

    public Aabb grown(double margin) {
        return new Aabb(min.minus(Vec3.ONE.times(margin)), max.plus(Vec3.ONE.times(margin)));
    }

    public boolean touches(Aabb other) {
        Vec3 low = min.max(other.min);
        Vec3 high = max.min(other.max);
        return !new Aabb(low, high).isEmpty();
    }

    /** Corner 0 to 7: bits 0, 1 and 2 of the index choose max over min for x, y and z. */
    public Vec3 corner(int index) {
        return new Vec3(
                ((index & 1) == 0 ? min : max).x(),
                ((index & 2) == 0 ? min : max).y(),
                ((index & 4) == 0 ? min : max).z());
    }

    public List<Vec3> corners() {
        return IntStream.range(0, 8).mapToObj(this::corner).toList();
    }

    /** The eight corners in another space, where they need not form an aligned box. */
    public List<Vec3> corners(Matrix4dc matrix) {
        return corners().stream().map(corner -> corner.projected(matrix)).toList();
    }

    /** The smallest aligned box that holds this one in another space. */
    public Aabb transformed(Matrix4dc affine) {
        Vector3d low = new Vector3d();
        Vector3d high = new Vector3d();
        affine.transformAab(min.toJoml(), max.toJoml(), low, high);
        return new Aabb(Vec3.of(low), Vec3.of(high));
    }
}
