package dev.rayscope.lesson.figure;

import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import java.util.List;
import org.joml.Matrix4d;

/** Where the observer stands, as angles in degrees about the subject. At a yaw of zero it looks down display -z. */
public record Orbit(double yaw, double pitch) {
    public static final double FIELD_OF_VIEW = 28;

    private static final Interval PITCHES = new Interval(-89, 89);

    /** From the given direction in display space. */
    public static Orbit from(Vec3 direction) {
        return new Orbit(
                Math.toDegrees(Math.atan2(direction.x(), direction.z())),
                Math.toDegrees(Math.atan2(direction.y(), Math.hypot(direction.x(), direction.z()))));
    }

    public Orbit turned(double byYaw, double byPitch) {
        return new Orbit(yaw + byYaw, PITCHES.clamp(pitch + byPitch));
    }

    /** The short way round. */
    public Orbit towards(Orbit other, double fraction) {
        return turned(Math.IEEEremainder(other.yaw - yaw, 360) * fraction, (other.pitch - pitch) * fraction);
    }

    /** Turns display space so that the observer is on its +z axis. */
    public Matrix4d rotation() {
        return new Matrix4d().rotationX(Math.toRadians(pitch)).rotateY(Math.toRadians(-yaw));
    }

    /** The observer's position, after {@link #rotation}, that just takes in all the points. */
    public Vec3 positionToFit(List<Vec3> points, double aspect) {
        double slopeY = Math.tan(Math.toRadians(FIELD_OF_VIEW) / 2) * 0.86;
        double slopeX = slopeY * aspect;
        Matrix4d rotation = rotation();
        List<Vec3> turned =
                points.stream().map(point -> point.asPoint(rotation)).toList();
        Vec2 across = fit(turned, 0, slopeX);
        Vec2 upwards = fit(turned, 1, slopeY);
        return new Vec3(across.x(), upwards.x(), Math.max(1.2, Math.max(across.y(), upwards.y())));
    }

    /** The tip of the narrowest wedge of the given slope that holds the points, as (offset on the axis, z). */
    private static Vec2 fit(List<Vec3> points, int axis, double slope) {
        double high = points.stream()
                .mapToDouble(point -> point.get(axis) + slope * point.z())
                .max()
                .orElse(1);
        double low = points.stream()
                .mapToDouble(point -> point.get(axis) - slope * point.z())
                .min()
                .orElse(-1);
        return new Vec2((high + low) / 2, (high - low) / (2 * slope));
    }
}
