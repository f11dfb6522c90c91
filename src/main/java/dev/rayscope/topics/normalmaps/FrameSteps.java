package dev.rayscope.topics.normalmaps;

import dev.rayscope.assets.Numbers;
import dev.rayscope.core.geometry.CrossSection;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.Triangle;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.shading.UvBasis;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.ShownMatrix;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.PixelTables;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Style;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The steps about the tangent frame: where it comes from, its matrix, and lighting on either side of it. */
final class FrameSteps {
    private FrameSteps() {}

    private static UvBasis basis(Probe.Point point) {
        return UvBasis.of(
                point.fragment().draw().mesh(),
                point.fragment().triangle(),
                point.object().placement().worldFromLocal());
    }

    static Step tangents(Probe probe) {
        return probe.step(
                "tangents",
                (point, step) -> {
                    UvBasis basis = basis(point);
                    step.given("triangle", Role.HIT, point.fragment().triangle())
                            .put("e1", basis.e1())
                            .put("e2", basis.e2())
                            .put("uv1", basis.uv1())
                            .put("uv2", basis.uv2())
                            .small("det", Role.INK, basis.det())
                            .put("faceTangent", Role.X, basis.tangent())
                            .put("faceBitangent", Role.Y, basis.bitangent());
                },
                (views, point) -> {
                    Triangle triangle = point.fragment()
                            .draw()
                            .mesh()
                            .triangle(point.fragment().triangle())
                            .transformed(point.object().placement().worldFromLocal());
                    return views.figures(
                            point,
                            new Sketch()
                                    .polygon(
                                            triangle.corners(),
                                            Style.line(Role.HIT).filled(0.3))
                                    .add(views.frame(point).marks()),
                            twoTriangles(point, views));
                });
    }

    /** The triangle on the map and on the surface. The surface is seen from the front, the way up that the camera is. */
    private static Diagram twoTriangles(Probe.Point point, NormalViews views) {
        UvBasis basis = basis(point);
        Scene scene = views.right().shot().scene();
        Vec3 normal = point.frame().normal();
        CrossSection upright =
                CrossSection.along(new Ray(Vec3.ZERO, normal), scene.camera().up());
        CrossSection front = new CrossSection(
                Vec3.ZERO, normal.cross(upright.up()).times(scene.convention().forward()), upright.up());
        Sketch sketch = new Sketch();
        UnaryOperator<Vec2> vDown = uv -> new Vec2(uv.x(), -uv.y());
        panel(
                sketch,
                14,
                views.words().get("diagram.onTheMap"),
                vDown.apply(basis.uv1()),
                vDown.apply(basis.uv2()),
                List.of("Δuv₁", "Δuv₂", "u", "−v"),
                new Vec2(1, 0),
                new Vec2(0, 1));
        panel(
                sketch,
                214,
                views.words().get("diagram.onTheSurface"),
                front.flatten(basis.e1()),
                front.flatten(basis.e2()),
                List.of("e₁", "e₂", "T", "B"),
                front.flatten(basis.tangent()),
                front.flatten(basis.bitangent()));
        return sketch.diagram(views.words().get("diagram.tangents"));
    }

    private static void panel(
            Sketch sketch,
            double left,
            String name,
            Vec2 first,
            Vec2 second,
            List<String> labels,
            Vec2 tangent,
            Vec2 bitangent) {
        Vec2 origin = new Vec2(0, 0);
        Plot plot = Plot.fitting(List.of(origin, first, second), new Vec2(left + 30, 70), new Vec2(left + 142, 216));
        Vec2 centre = plot.at(first.plus(second).times(1.0 / 3));
        sketch.rectangle(new Vec2(left, 34), new Vec2(left + 172, 252), Style.thin(Role.FAINT))
                .label(new Vec2(left + 86, 32), name, Role.INK, Anchor.ABOVE)
                .shape(
                        List.of(plot.at(origin), plot.at(first), plot.at(second)),
                        Style.thin(Role.HIT).filled(0.2))
                .arrow(plot.at(origin), plot.at(first), Style.line(Role.INK))
                .arrow(plot.at(origin), plot.at(second), Style.line(Role.INK))
                .label(plot.at(first), labels.get(0), Role.INK, Anchor.NEAR)
                .label(plot.at(second), labels.get(1), Role.INK, Anchor.NEAR)
                .vector(
                        Sketch.flat(centre),
                        new Vec3(tangent.x(), -tangent.y(), 0).times(44),
                        labels.get(2),
                        Style.bold(Role.X))
                .vector(
                        Sketch.flat(centre),
                        new Vec3(bitangent.x(), -bitangent.y(), 0).times(44),
                        labels.get(3),
                        Style.bold(Role.Y));
    }

    static Step tbn(Probe probe) {
        Convention convention = probe.values().scene().convention();
        return probe.step(
                "tbn",
                (point, step) -> step.put("surfaceNormal", Role.Z, point.frame().normal())
                        .put("tangent", Role.X, point.frame().tangent())
                        .given("sign", Role.Y, (double) point.mapping().sign)
                        .put("bitangent", Role.Y, point.frame().bitangent())
                        .put(
                                "tbn",
                                new ShownMatrix(
                                        point.frame().worldFromTangent(),
                                        convention,
                                        (row, column) -> row == 3 || column == 3 ? Role.FAINT : Role.ofAxis(column)))
                        .put("normal", Role.HIT, point.normal()),
                (views, point) -> views.figures(point, views.withNormal(point), sum(point, views.words())));
    }

    /** The normal as a walk: so far along T, so far along B, so far along N. */
    private static Diagram sum(Probe.Point point, Words words) {
        Oblique view = new Oblique(new Vec2(180, 196), 160);
        Vec3 mapped = point.mapped();
        Sketch sketch = new Sketch()
                .shape(
                        Stream.of(
                                        new Vec3(-0.75, -0.6, 0),
                                        new Vec3(0.75, -0.6, 0),
                                        new Vec3(0.75, 0.75, 0),
                                        new Vec3(-0.75, 0.75, 0))
                                .map(view::at)
                                .toList(),
                        Style.area(Role.MUTED, 0.12));
        view.axes(sketch, "TBN", 1);
        Vec3 reached = Vec3.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            Vec3 next = reached.with(axis, mapped.get(axis));
            sketch.line(
                    view.at(reached),
                    view.at(next),
                    Style.bold(Role.ofAxis(axis)).dash());
            sketch.label(
                    view.at(reached.towards(next, 0.5)),
                    Quantity.text(mapped.get(axis)) + " " + "TBN".charAt(axis),
                    Role.ofAxis(axis),
                    Anchor.NEAR);
            reached = next;
        }
        view.vector(sketch, mapped, "n", Role.HIT);
        return sketch.diagram(words.get("diagram.tbn"));
    }

    static Step lighting(Probe probe) {
        return probe.step(
                "lighting",
                (point, step) -> {
                    Vec3 inTangentSpace = point.frame().toTangent(point.toLight());
                    step.put("toLight", Role.RAY, point.toLight())
                            .put("worldDot", Role.HIT, point.normal().dot(point.toLight()))
                            .put("toLightInTangent", Role.RAY, inTangentSpace)
                            .put("unitMapped", Role.HIT, point.mapped().unit())
                            .put("tangentDot", Role.HIT, point.mapped().unit().dot(inTangentSpace))
                            .put("flatDot", Role.Z, point.frame().normal().dot(point.toLight()))
                            .put("specular", (double) point.shader().specular)
                            .put("pixelColour", PixelTables.colour(point.fragment()));
                },
                (views, point) -> views.figures(
                        point,
                        views.withNormal(point)
                                .vector(
                                        point.position(),
                                        point.toLight().times(1.2 * views.unit()),
                                        "L",
                                        Style.bold(Role.RAY)),
                        twoSpaces(point, views)));
    }

    private static Diagram twoSpaces(Probe.Point point, NormalViews views) {
        Words words = views.words();
        // On the sheet y is up, so world vectors are passed as (x, depth, y).
        double depth = views.values().scene().convention().forward();
        UnaryOperator<Vec3> upright = world -> new Vec3(world.x(), depth * world.z(), world.y());
        Sketch sketch = new Sketch();
        Oblique world = new Oblique(new Vec2(100, 150), 92);
        Oblique tangent = new Oblique(new Vec2(296, 150), 92);
        for (int axis = 0; axis < 3; axis++) {
            sketch.vector(
                    Sketch.flat(world.origin),
                    Sketch.flat(
                            world.at(upright.apply(Vec3.ZERO.with(axis, 0.8))).minus(world.origin)),
                    "xyz".substring(axis, axis + 1),
                    Style.thin(Role.MUTED));
        }
        tangent.axes(sketch, "TBN", 0.8);
        pair(sketch, world, upright.apply(point.normal()), upright.apply(point.toLight()), words.get("space.world"));
        pair(
                sketch,
                tangent,
                point.mapped().unit(),
                point.frame().toTangent(point.toLight()),
                words.get("diagram.tangentSpace"));
        return sketch.diagram(words.get("diagram.lighting"));
    }

    private static void pair(Sketch sketch, Oblique view, Vec3 normal, Vec3 toLight, String name) {
        sketch.shape(
                Stream.concat(
                                Stream.of(view.origin),
                                IntStream.rangeClosed(0, 16)
                                        .mapToObj(i -> view.at(normal.towards(toLight, i / 16.0)
                                                .unitOrZero()
                                                .times(0.6))))
                        .toList(),
                Style.area(Role.HIT, 0.25));
        view.vector(sketch, normal, "n", Role.HIT);
        view.vector(sketch, toLight, "L", Role.RAY);
        sketch.label(new Vec2(view.origin.x(), 14), name, Role.INK, Anchor.BELOW)
                .label(
                        new Vec2(view.origin.x(), 240),
                        Numbers.decimals(normal.degreesTo(toLight), 2) + "°",
                        Role.HIT,
                        Anchor.BELOW);
    }

    /** Three dimensions on the sheet: x to the right, y slanting away, and z up. */
    private record Oblique(Vec2 origin, double unit) {
        Vec2 at(Vec3 vector) {
            return origin.plus(new Vec2(vector.x() + 0.45 * vector.y(), -vector.z() - 0.4 * vector.y()).times(unit));
        }

        void vector(Sketch sketch, Vec3 vector, String name, Role role) {
            sketch.vector(Sketch.flat(origin), Sketch.flat(at(vector).minus(origin)), name, Style.bold(role));
        }

        void axes(Sketch sketch, String names, double length) {
            for (int axis = 0; axis < 3; axis++) {
                sketch.vector(
                        Sketch.flat(origin),
                        Sketch.flat(at(Vec3.ZERO.with(axis, length)).minus(origin)),
                        names.substring(axis, axis + 1),
                        Style.thin(Role.ofAxis(axis)));
            }
        }
    }
}
