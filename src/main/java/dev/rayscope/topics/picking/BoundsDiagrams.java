package dev.rayscope.topics.picking;

import dev.rayscope.core.geometry.RayBox;
import dev.rayscope.core.geometry.RaySphere;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Sphere;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.picking.ObjectTest;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Style;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The bounding-volume tests, drawn along the ray's t. */
final class BoundsDiagrams {
    private static final double AXIS_HEIGHT = 222;
    private static final double BAR = 7;

    private BoundsDiagrams() {}

    /** The three slabs as intervals, and what they share. */
    static Diagram intervals(ObjectTest test, Words words) {
        RayBox box = test.box();
        Interval inside = box.inside();
        Plot plot = new Plot(new Vec2(70, 0), new Vec2(366, 1), fitting(test), new Interval(0, 1));
        Sketch sketch = new Sketch();
        if (plot.xs().min() < 0) {
            sketch.rectangle(
                    new Vec2(plot.start().x(), 28),
                    new Vec2(plot.x(plot.xs().clamp(0)), AXIS_HEIGHT),
                    Style.area(Role.REJECTED, 0.14));
        }
        for (int axis = 0; axis < 3; axis++) {
            bar(
                    sketch,
                    plot,
                    56 + 42 * axis,
                    words.get("diagram.slab", "xyz".substring(axis, axis + 1)),
                    box.along(axis),
                    Role.ofAxis(axis));
        }
        bar(sketch, plot, 192, words.get("diagram.allThree"), inside, Role.BOUNDS);
        guide(
                sketch,
                plot,
                inside.min(),
                words.get("diagram.lastEntry"),
                inside.isEmpty() ? Anchor.RIGHT : Anchor.LEFT);
        guide(
                sketch,
                plot,
                inside.max(),
                words.get("diagram.firstExit"),
                inside.isEmpty() ? Anchor.LEFT : Anchor.RIGHT);
        if (inside.isEmpty()) {
            sketch.label(new Vec2(218, 190), words.get("diagram.noOverlap"), Role.MUTED, Anchor.ABOVE);
        }
        plot.axis(sketch, AXIS_HEIGHT, "t");
        return sketch.diagram(words.get("diagram.aabb"));
    }

    private static void bar(Sketch sketch, Plot plot, double height, String name, Interval interval, Role role) {
        sketch.label(new Vec2(plot.start().x() - 4, height), name, role, Anchor.LEFT);
        sketch.line(
                new Vec2(plot.start().x(), height),
                new Vec2(plot.end().x(), height),
                Style.thin(Role.FAINT).faded(0.5));
        Interval shown = interval.overlap(plot.xs());
        if (!shown.isEmpty()) {
            sketch.rectangle(
                    new Vec2(plot.x(shown.min()), height - BAR),
                    new Vec2(plot.x(shown.max()), height + BAR),
                    Style.line(role).filled(0.35));
        }
        if (!interval.isEmpty()) {
            // An arrow says that the interval goes on, or lies altogether, beyond the axis.
            if (interval.min() < plot.xs().min()) {
                sketch.arrow(
                        new Vec2(plot.start().x() + 22, height),
                        new Vec2(plot.start().x() - 5, height),
                        Style.bold(role));
            }
            if (interval.max() > plot.xs().max()) {
                sketch.arrow(
                        new Vec2(plot.end().x() - 14, height),
                        new Vec2(plot.end().x() + 14, height),
                        Style.bold(role));
            }
            double middle = new Interval(130, 310).clamp(plot.x(plot.xs().clamp(shown.at(0.5))));
            sketch.label(new Vec2(middle, height - BAR + 1), Quantity.text(interval), role, Anchor.ABOVE);
        }
    }

    private static void guide(Sketch sketch, Plot plot, double t, String name, Anchor side) {
        if (plot.xs().contains(t)) {
            sketch.line(
                    new Vec2(plot.x(t), 8),
                    new Vec2(plot.x(t), AXIS_HEIGHT),
                    Style.thin(Role.BOUNDS).dash().faded(0.7));
            sketch.label(new Vec2(plot.x(t), 14), name, Role.BOUNDS, side);
        }
    }

    /** The sphere's quadratic, which dips below zero while the ray is inside. */
    static Diagram quadratic(ObjectTest test, Words words) {
        Sphere sphere = test.object().model().sphere();
        RaySphere quadratic = RaySphere.test(test.local(), sphere);
        Interval ts = range(test, 1.5);
        double depth = Math.max(sphere.radius() * sphere.radius(), Checks.SMALLEST);
        Plot plot = new Plot(
                new Vec2(30, 250),
                new Vec2(366, 34),
                ts,
                new Interval(-1.15 * depth, Math.max(quadratic.valueAt(ts.min()), depth)));
        Interval roots = quadratic.inside();
        Sketch sketch = new Sketch();
        if (!roots.isEmpty()) {
            sketch.shape(curve(plot, quadratic, roots), Style.area(Role.BOUNDS, 0.2));
            List.of(roots.min(), roots.max()).forEach(t -> sketch.point(plot.at(t, 0), Quantity.text(t), Role.BOUNDS));
        }
        plot.axis(sketch, plot.y(0), "t");
        return sketch.curve(curve(plot, quadratic, ts), Style.bold(Role.RAY))
                .label(
                        new Vec2(198, 18),
                        words.get(roots.isEmpty() ? "diagram.noRoots" : "diagram.twoRoots"),
                        Role.INK,
                        Anchor.CENTRE)
                .diagram(words.get("diagram.sphere"));
    }

    private static List<Vec2> curve(Plot plot, RaySphere quadratic, Interval ts) {
        return IntStream.rangeClosed(0, 48)
                .mapToDouble(i -> ts.at(i / 48.0))
                .mapToObj(t -> plot.at(t, quadratic.valueAt(t)))
                .toList();
    }

    /** Round the object, and far enough to take in the last entry, the first exit and, if they are behind it, zero. */
    private static Interval fitting(ObjectTest test) {
        Interval around = range(test, 1.5);
        Interval inside = test.box().inside();
        DoubleSummaryStatistics wanted = DoubleStream.of(
                        around.min(), around.max(), inside.min(), inside.max(), around.max() < 0 ? 0 : around.max())
                .filter(t -> Math.abs(t - around.at(0.5)) < 12 * around.length())
                .summaryStatistics();
        double margin = (wanted.getMax() - wanted.getMin()) / 16;
        return new Interval(wanted.getMin() - margin, wanted.getMax() + margin);
    }

    /** Some radii either side of where the ray passes the object. */
    private static Interval range(ObjectTest test, double radii) {
        Aabb box = test.object().mesh().bounds();
        double closest =
                box.centre().minus(test.local().origin()).dot(test.local().direction());
        double half = Math.max(radii * box.radius(), 1e-9 * (1 + Math.abs(closest)));
        return new Interval(closest - half, closest + half);
    }
}
