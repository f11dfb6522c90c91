package dev.rayscope.core.picking;

import dev.rayscope.core.geometry.RayBox;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.geometry.TriangleHit;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import org.jspecify.annotations.Nullable;

/** One object's part in a pick. The local ray has a unit direction; {@code stretch} was its length before that. */
public record ObjectTest(
        Picker.Target target,
        Ray local,
        double stretch,
        RayBox box,
        boolean boxHit,
        @Nullable TriangleHit found) {
    public SceneObject object() {
        return target.object();
    }

    /** The nearest triangle's hit, brought back to world space. */
    public @Nullable Hit hit() {
        if (found == null) {
            return null;
        }
        Vec3 point = local.at(found.t()).asPoint(target.worldFromLocal());
        return new Hit(target.object(), found, found.t() / stretch, point);
    }
}
