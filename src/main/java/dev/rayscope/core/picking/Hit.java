package dev.rayscope.core.picking;

import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.geometry.TriangleHit;
import dev.rayscope.core.math.Vec3;
import org.jspecify.annotations.Nullable;

/** What a ray struck. The distance and the point are in world space; {@code local} holds the local ray's t. */
public record Hit(SceneObject object, TriangleHit local, double distance, Vec3 point) {
    public int triangle() {
        return local.triangle();
    }

    /** Whether two answers name the same triangle of the same object, or are both misses. */
    public static boolean sameAnswer(@Nullable Hit a, @Nullable Hit b) {
        if (a == null || b == null) {
            return a == null && b == null;
        }
        return a.triangle() == b.triangle() && a.object.name().equals(b.object.name());
    }
}
