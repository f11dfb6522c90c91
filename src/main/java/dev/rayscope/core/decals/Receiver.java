package dev.rayscope.core.decals;

import dev.rayscope.core.geometry.IntList;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What decals land on. Rays, decals and answers are in world space. */
public interface Receiver {
    /** Where a ray lands, the unit normal there, and the ray's t. */
    record Spot(Vec3 point, Vec3 normal, double t) {}

    /** A piece, and those of its triangles that a query found. */
    record Touched(Piece piece, IntList triangles) {}

    @Nullable
    Spot pick(Ray ray, Interval within);

    /** Every triangle that reaches into the decal's box, and some that are only near it. */
    List<Touched> touching(Decal decal);
}
