package dev.rayscope.core.picking;

import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;

/** A click on its way to world space. Both rays have unit directions; {@code drawn} is t from near to far plane. */
public record ClickRay(Vec2 screen, Vec2 ndc, Ray view, Ray world, Interval drawn) {
    /** The point of the view ray that is so far from the eye's plane. */
    public Vec3 viewPointAtDepth(double depth) {
        return view.at(depth / Math.abs(view.direction().z()));
    }
}
