package dev.rayscope.topics.picking;

import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Style;
import java.util.List;

/** A space seen from above, in a rectangle of a diagram. {@code zUp} is 1 if z runs up the sheet, and -1 if down. */
record PlanView(Sketch sketch, Plot plot, double zUp) {
    static PlanView fitting(Sketch sketch, List<Vec3> points, double zUp, Vec2 topLeft, Vec2 bottomRight) {
        return new PlanView(
                sketch,
                Plot.fitting(points.stream().map(point -> flatten(point, zUp)).toList(), topLeft, bottomRight),
                zUp);
    }

    private static Vec2 flatten(Vec3 point, double zUp) {
        return new Vec2(point.x(), zUp * point.z());
    }

    Vec2 at(Vec3 point) {
        return plot.at(flatten(point, zUp));
    }

    void box(List<Vec3> corners, Style style) {
        sketch.box(corners.stream().map(corner -> Sketch.flat(at(corner))).toList(), style);
    }

    void ray(Ray ray, Style style) {
        plot.ray(sketch, flatten(ray.origin(), zUp), flatten(ray.direction(), zUp), style);
    }

    /** An arrow of a fixed length on the sheet for each unit of the direction. Returns its tip. */
    Vec2 arrow(Vec2 from, Vec3 direction, double length, Style style) {
        Vec2 tip = from.plus(new Vec2(direction.x(), -zUp * direction.z()).times(length));
        sketch.arrow(from, tip, style);
        return tip;
    }

    void axes(Vec2 from, double length) {
        sketch.label(arrow(from, Vec3.X, length, Style.line(Role.X)), "x", Role.X, Anchor.RIGHT);
        sketch.label(arrow(from, Vec3.Z, length, Style.line(Role.Z)), "z", Role.Z, Anchor.LEFT);
    }
}
