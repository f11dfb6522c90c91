package dev.rayscope.core.shading;

import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import org.jspecify.annotations.Nullable;

/** A sun, or a spot light that stands at a position and looks against {@code towards}. Its cone's angle is whole. */
public record Light(Vec3 towards, @Nullable Vec3 position, double coneDegrees) {
    public static Light sun(Vec3 towards) {
        return new Light(towards.unit(), null, 0);
    }

    /** The way from a point to the light. For a spot light, t = 1 is the light itself. */
    public Ray rayFrom(Vec3 point) {
        return new Ray(point, position == null ? towards : position.minus(point));
    }
}
