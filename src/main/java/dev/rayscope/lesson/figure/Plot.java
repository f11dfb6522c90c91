package dev.rayscope.lesson.figure;

import dev.rayscope.core.geometry.RayBox;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Role;
import java.util.List;

/** A rectangle of a diagram that shows a range of x and of y. The second corner is where both ranges end. */
public record Plot(Vec2 start, Vec2 end, Interval xs, Interval ys) {
    /** Fits the points into a rectangle, at one scale for both axes and with y running up. */
    public static Plot fitting(List<Vec2> points, Vec2 topLeft, Vec2 bottomRight) {
        Aabb box = Aabb.around(points.stream().map(Sketch::flat).toList());
        Vec2 size = bottomRight.minus(topLeft);
        double unitsPerPixel =
                Math.max(Math.max(box.size().x() / size.x(), box.size().y() / size.y()), Checks.SMALLEST);
        Vec2 half = size.times(unitsPerPixel / 2);
        Vec3 centre = box.centre();
        return new Plot(
                new Vec2(topLeft.x(), bottomRight.y()), new Vec2(bottomRight.x(), topLeft.y()),
                new Interval(centre.x() - half.x(), centre.x() + half.x()),
                        new Interval(centre.y() - half.y(), centre.y() + half.y()));
    }

    public double x(double value) {
        return start.x() + xs.fractionOf(value) * (end.x() - start.x());
    }

    public double y(double value) {
        return start.y() + ys.fractionOf(value) * (end.y() - start.y());
    }

    public Vec2 at(double x, double y) {
        return new Vec2(x(x), y(y));
    }

    public Vec2 at(Vec2 point) {
        return at(point.x(), point.y());
    }

    public boolean shows(Vec2 point) {
        return xs.contains(point.x()) && ys.contains(point.y());
    }

    /** Draws as much of a ray as lies in the rectangle, with an arrowhead where it leaves. */
    public void ray(Sketch sketch, Vec2 origin, Vec2 direction, Style style) {
        Interval inside = inside(origin, direction).overlap(Interval.AHEAD);
        if (!inside.isEmpty() && Double.isFinite(inside.max())) {
            sketch.arrow(
                    at(origin.plus(direction.times(inside.min()))),
                    at(origin.plus(direction.times(inside.max()))),
                    style);
        }
    }

    /** Draws as much of a line as lies in the rectangle. */
    public void line(Sketch sketch, Vec2 from, Vec2 to, Style style) {
        Interval inside = inside(from, to.minus(from)).overlap(new Interval(0, 1));
        if (!inside.isEmpty()) {
            sketch.line(at(from.towards(to, inside.min())), at(from.towards(to, inside.max())), style);
        }
    }

    private Interval inside(Vec2 origin, Vec2 direction) {
        Aabb area = new Aabb(new Vec3(xs.min(), ys.min(), 0), new Vec3(xs.max(), ys.max(), 0));
        return RayBox.test(new Ray(Sketch.flat(origin), Sketch.flat(direction)), area)
                .inside();
    }

    /** Draws the rectangle under its name, with the values at its sides. */
    public void square(Sketch sketch, String name, Interval across, double atTop, double atBottom) {
        Interval down = Interval.between(start.y(), end.y());
        sketch.rectangle(start, end, Style.thin(Role.CAMERA).filled(0.1))
                .label(new Vec2((start.x() + end.x()) / 2, down.min() - 10), name, Role.INK, Mark.Anchor.ABOVE)
                .label(new Vec2(start.x(), down.min() + 2), Quantity.brief(atTop), Role.Y, Mark.Anchor.LEFT)
                .label(new Vec2(start.x(), down.max() - 6), Quantity.brief(atBottom), Role.Y, Mark.Anchor.LEFT)
                .label(new Vec2(start.x() + 4, down.max()), Quantity.brief(across.min()), Role.X, Mark.Anchor.BELOW)
                .label(new Vec2(end.x() - 4, down.max()), Quantity.brief(across.max()), Role.X, Mark.Anchor.BELOW);
    }

    /** The inverse of {@link #at}. */
    public Vec2 valueAt(Vec2 sheet) {
        return new Vec2(
                xs.at((sheet.x() - start.x()) / (end.x() - start.x())),
                ys.at((sheet.y() - start.y()) / (end.y() - start.y())));
    }

    /** Draws the x range as an axis at a height on the sheet, with round ticks. */
    public void axis(Sketch sketch, double height, String name) {
        sketch.arrow(new Vec2(start.x(), height), new Vec2(end.x() + 10, height), Style.thin(Role.MUTED));
        sketch.label(new Vec2(end.x() + 8, height), name, Role.MUTED, Mark.Anchor.RIGHT);
        double step = roundStep(xs.length() / 5);
        for (int i = 0; i < 12; i++) {
            double tick = (Math.ceil(xs.min() / step) + i) * step;
            if (tick <= xs.max()) {
                sketch.line(new Vec2(x(tick), height), new Vec2(x(tick), height + 4), Style.thin(Role.MUTED));
                sketch.label(new Vec2(x(tick), height + 1), Quantity.brief(tick), Role.MUTED, Mark.Anchor.BELOW);
            }
        }
    }

    /** The smallest 1, 2 or 5 times a power of ten that is at least the given size. */
    public static double roundStep(double size) {
        double power = Math.pow(10, Math.floor(Math.log10(size)));
        return power * (size <= power ? 1 : size <= 2 * power ? 2 : size <= 5 * power ? 5 : 10);
    }
}
