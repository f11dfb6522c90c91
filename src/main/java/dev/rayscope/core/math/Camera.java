package dev.rayscope.core.math;

import org.joml.Matrix4d;

/** Where the viewer stands and looks, in world space. */
public record Camera(Vec3 eye, Vec3 target, Vec3 up, Lens lens) {
    /** The sine of the smallest angle between up and the line of sight that still tells which way is right. */
    private static final double SMALLEST_TILT = 1e-9;

    public Camera {
        Checks.requireUsable("eye", eye);
        Checks.requireUsable("target", target);
        Checks.requireUsable("up", up);
        Checks.require(
                eye.distanceTo(target) >= Checks.SMALLEST, "eye equals target, so the camera looks in no direction");
        Checks.require(
                target.minus(eye).unit().cross(up.unit()).length() > SMALLEST_TILT,
                "up must not be zero, nor lie along the line from eye to target");
    }

    public Vec3 forward() {
        return target.minus(eye).unit();
    }

    public double targetDistance() {
        return eye.distanceTo(target);
    }

    /** The view matrix, V. */
    public Matrix4d viewFromWorld(Convention convention) {
        return convention.isLeftHanded()
                ? new Matrix4d().setLookAtLH(eye.toJoml(), target.toJoml(), up.toJoml())
                : new Matrix4d().setLookAt(eye.toJoml(), target.toJoml(), up.toJoml());
    }

    /** The inverse of V. It holds the camera's three axes and its position. */
    public Matrix4d worldFromView(Convention convention) {
        return viewFromWorld(convention).invertAffine();
    }

    public Camera withLens(Lens other) {
        return new Camera(eye, target, up, other);
    }

    /** Moves eye and target together, along the camera's own right, up and forward directions. */
    public Camera flown(Vec3 rightUpForward, Convention convention) {
        Vec3 step = rightUpForward.times(new Vec3(1, 1, convention.forward())).asDirection(worldFromView(convention));
        return new Camera(eye.plus(step), target.plus(step), up, lens);
    }

    /** Swings the eye round the target, about up and then about the camera's right, and scales its distance. */
    public Camera orbited(double rightDegrees, double upDegrees, double distanceFactor, Convention convention) {
        double hand = -convention.forward();
        Vec3 offset = eye.minus(target);
        double fromTop = offset.degreesTo(up);
        double lift = fromTop - new Interval(2, 178).clamp(fromTop - upDegrees);
        Matrix4d swing = new Matrix4d()
                .rotate(Math.toRadians(hand * rightDegrees), up.unit().toJoml())
                .rotate(Math.toRadians(lift), offset.cross(up).unit().toJoml());
        return new Camera(target.plus(offset.asDirection(swing).times(distanceFactor)), target, up, lens);
    }

    public Camera mirroredInZ() {
        return new Camera(eye.mirroredInZ(), target.mirroredInZ(), up.mirroredInZ(), lens);
    }
}
