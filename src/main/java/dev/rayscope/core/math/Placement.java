package dev.rayscope.core.math;

import org.joml.Matrix4d;
import org.joml.Quaterniond;

/** Where an object stands: scale first, then rotate about the axis, then move. */
public record Placement(Vec3 position, Vec3 axis, double degrees, Vec3 scale) {
    public static final Placement IDENTITY = new Placement(Vec3.ZERO, Vec3.Y, 0, Vec3.ONE);

    public Placement {
        Checks.requireUsable("position", position);
        Checks.requireUsable("the rotation", axis.x(), axis.y(), axis.z(), degrees);
        Checks.requireUsable("scale", scale);
        Checks.require(axis.length() >= Checks.SMALLEST, "the rotation's axis must not be zero");
        for (int i = 0; i < 3; i++) {
            Checks.require(
                    Math.abs(scale.get(i)) >= Checks.SMALLEST,
                    "scale must not be zero on any axis, since a flattened object's matrix has no inverse");
        }
    }

    public Placement withPosition(Vec3 other) {
        return new Placement(other, axis, degrees, scale);
    }

    public Placement withRotation(Vec3 otherAxis, double otherDegrees) {
        return new Placement(position, otherAxis, otherDegrees, scale);
    }

    public Placement withScale(Vec3 other) {
        return new Placement(position, axis, degrees, other);
    }

    public Quaterniond rotation() {
        double half = Math.toRadians(degrees) / 2;
        Vec3 vector = axis.unit().times(Math.sin(half));
        return new Quaterniond(vector.x(), vector.y(), vector.z(), Math.cos(half));
    }

    /** The world matrix, W. */
    public Matrix4d worldFromLocal() {
        return new Matrix4d().translation(position.toJoml()).rotate(rotation()).scale(scale.toJoml());
    }

    /** The inverse of W: each step undone, in the opposite order. */
    public Matrix4d localFromWorld() {
        return new Matrix4d()
                .scaling(1 / scale.x(), 1 / scale.y(), 1 / scale.z())
                .rotate(rotation().conjugate())
                .translate(position.times(-1).toJoml());
    }

    /** Normals take the inverse transpose, which keeps them square to a stretched or mirrored surface. */
    public Vec3 normalToWorld(Vec3 normalLocal) {
        return normalLocal.asDirection(localFromWorld().transpose3x3()).unit();
    }

    /** The placement that puts the same local point at the mirror image of its world position. */
    public Placement mirroredInZ() {
        Vec3 mirroredAxis = new Vec3(0 - axis.x(), 0 - axis.y(), axis.z());
        return new Placement(position.mirroredInZ(), mirroredAxis, degrees, scale.mirroredInZ());
    }
}
