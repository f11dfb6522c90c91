package dev.rayscope.core.math;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4d;

/** An immutable point or direction, so that code can read like the formula. Axes 0, 1 and 2 are x, y and z. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 ONE = new Vec3(1, 1, 1);
    public static final Vec3 X = new Vec3(1, 0, 0);
    public static final Vec3 Y = new Vec3(0, 1, 0);
    public static final Vec3 Z = new Vec3(0, 0, 1);

    public static Vec3 of(Vector3dc vector) {
        return new Vec3(vector.x(), vector.y(), vector.z());
    }

    public static Vec3 of(Vector3fc vector) {
        return new Vec3(vector.x(), vector.y(), vector.z());
    }

    /** The three values that start at {@code offset}. */
    public static Vec3 of(float[] values, int offset) {
        return new Vec3(values[offset], values[offset + 1], values[offset + 2]);
    }

    public void store(float[] values, int offset) {
        values[offset] = (float) x;
        values[offset + 1] = (float) y;
        values[offset + 2] = (float) z;
    }

    public Vector3d toJoml() {
        return new Vector3d(x, y, z);
    }

    public Vector3f toFloats() {
        return new Vector3f((float) x, (float) y, (float) z);
    }

    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vec3 with(int axis, double value) {
        return new Vec3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public Vec3 times(Vec3 factors) {
        return new Vec3(x * factors.x, y * factors.y, z * factors.z);
    }

    public Vec3 towards(Vec3 other, double fraction) {
        return plus(other.minus(this).times(fraction));
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(Vec3 other) {
        return minus(other).length();
    }

    public Vec3 unit() {
        return times(1 / length());
    }

    /** As {@link #unit}, but a zero vector stays zero. */
    public Vec3 unitOrZero() {
        return length() > 0 ? unit() : ZERO;
    }

    /** The angle between two directions. */
    public double degreesTo(Vec3 other) {
        return Math.toDegrees(Math.atan2(cross(other).length(), dot(other)));
    }

    /** Some unit vector at right angles to this one. */
    public Vec3 perpendicular() {
        return cross(longestAxis() == 1 ? X : Y).unit();
    }

    public Vec3 min(Vec3 other) {
        return new Vec3(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
    }

    public Vec3 max(Vec3 other) {
        return new Vec3(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
    }

    /** The axis of the component with the largest magnitude. */
    public int longestAxis() {
        int ofXAndY = Math.abs(x) >= Math.abs(y) ? 0 : 1;
        return Math.abs(get(ofXAndY)) >= Math.abs(z) ? ofXAndY : 2;
    }

    public double largestMagnitude() {
        return Math.abs(get(longestAxis()));
    }

    public Vec3 mirroredInZ() {
        return new Vec3(x, y, 0 - z);
    }

    /** Transforms with w = 1, so the matrix's translation applies. */
    public Vec3 asPoint(Matrix4dc affine) {
        return of(affine.transformPosition(toJoml()));
    }

    /** Transforms with w = 0, so the matrix's translation drops out. */
    public Vec3 asDirection(Matrix4dc affine) {
        return of(affine.transformDirection(toJoml()));
    }

    /** Transforms with w = 1 and keeps the resulting w. */
    public Vector4d homogeneous(Matrix4dc matrix) {
        return matrix.transform(new Vector4d(x, y, z, 1));
    }

    /** Transforms with w = 1, then divides by the resulting w. */
    public Vec3 projected(Matrix4dc matrix) {
        return of(matrix.transformProject(toJoml()));
    }
}
