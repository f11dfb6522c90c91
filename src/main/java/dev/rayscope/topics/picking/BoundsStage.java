package dev.rayscope.topics.picking;

import dev.rayscope.core.geometry.RayBox;
import dev.rayscope.core.geometry.RaySphere;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Sphere;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.picking.ObjectTest;
import dev.rayscope.core.picking.PickTrace;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Setting;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Figures;
import dev.rayscope.lesson.figure.SceneMarks;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Space;
import dev.rayscope.lesson.figure.Style;
import dev.rayscope.lesson.figure.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4dc;

/** Stage 6: the ray against the object's box, or against a sphere in its place. */
final class BoundsStage {
    static final Setting<String> VOLUME = Setting.choice("volume", "box", "sphere");
    static final Setting<String> SLABS = Setting.choice("slabs", "all", "x", "y", "z");
    static final double ROOM = 1.35;

    private static final int MOST_ROWS = 8;

    private BoundsStage() {}

    static Step step(Pick pick) {
        ObjectTest test = pick.followed(pick.shown());
        ObjectTest right = pick.followed(pick.right());
        if (test == null || right == null) {
            return Step.named("aabb").drawnBy(studio -> new PickViews(pick, studio.words()).nothingVisible());
        }
        Aabb bounds = test.object().mesh().bounds();
        RayBox box = test.box();
        Sphere sphere = test.object().model().sphere();
        RaySphere quadratic = RaySphere.test(test.local(), sphere);
        return Step.named("aabb")
                .put("boxMin", Role.BOUNDS, bounds.min())
                .put("boxMax", Role.BOUNDS, bounds.max())
                .put("slabX", Role.X, box.x())
                .put("slabY", Role.Y, box.y())
                .put("slabZ", Role.Z, box.z())
                .put("tEnter", Role.BOUNDS, box.inside().min())
                .put("tExit", Role.BOUNDS, box.inside().max())
                .put("boxHit", test.boxHit())
                .put(
                        "boxesHit",
                        pick.shown().objects().stream()
                                .filter(ObjectTest::boxHit)
                                .map(each -> each.object().name())
                                .toList())
                .put("centre", Role.BOUNDS, sphere.centre())
                .put("radius", Role.BOUNDS, sphere.radius())
                .put("a", quadratic.a())
                .put("b", quadratic.b())
                .put("c", quadratic.c())
                .put("discriminant", quadratic.discriminant())
                .put("roots", Role.BOUNDS, quadratic.inside())
                .put("sphereHit", quadratic.hits(Interval.AHEAD))
                .drawnBy(studio -> figures(new PickViews(pick, studio.words()), right));
    }

    private static Figures figures(PickViews views, ObjectTest test) {
        Values values = views.pick().values();
        boolean sphere = VOLUME.in(values).equals("sphere");
        SceneObject object = test.object();
        Sketch marks = sphere ? sphere(test) : slabs(test, SLABS.in(values));
        Sphere around = object.model().sphere();
        List<Vec3> poles = IntStream.range(0, 6)
                .mapToObj(i -> around.centre().plus(Vec3.ZERO.with(i % 3, (i < 3 ? 1.15 : -1.15) * around.radius())))
                .toList();
        Space to = views.localSpaces().withRays(test, sphere ? poles : framed(test), 0);
        return views.figures(
                sphere ? SceneMarks.sphere(object, Role.BOUNDS) : SceneMarks.box(object, Style.thin(Role.BOUNDS)),
                views.closeUp(test, marks, views.localSpaces().local(test, LocalStage.ROOM), to),
                sphere ? BoundsDiagrams.quadratic(test, views.words()) : BoundsDiagrams.intervals(test, views.words()),
                Map.of("boxes", boxes(views.pick().right(), views.words())));
    }

    /** The box, with room for the slabs' faces to reach past it. */
    static List<Vec3> framed(ObjectTest test) {
        return withRoom(test.object().mesh().bounds()).corners();
    }

    private static Aabb withRoom(Aabb box) {
        return box.grown((ROOM - 1) * box.radius() / 2);
    }

    /** Each slab as its two faces, and a dot where the ray crosses each. */
    private static Sketch slabs(ObjectTest test, String chosen) {
        Aabb box = test.object().mesh().bounds();
        Matrix4dc toWorld = test.target().worldFromLocal();
        Sketch sketch = new Sketch();
        Sketch crossings = new Sketch();
        for (int axis = 0; axis < 3; axis++) {
            String name = "xyz".substring(axis, axis + 1);
            if (!chosen.equals("all") && !chosen.equals(name)) {
                continue;
            }
            Role role = Role.ofAxis(axis);
            Style style = chosen.equals(name)
                    ? Style.line(role).filled(0.14)
                    : Style.thin(role).faded(0.55).filled(0.045);
            sketch.polygon(face(withRoom(box), axis, box.min().get(axis), toWorld), style)
                    .polygon(face(withRoom(box), axis, box.max().get(axis), toWorld), style);
            Interval slab = test.box().along(axis);
            if (Double.isFinite(slab.length())) {
                crossings.point(
                        test.local().at(slab.min()).asPoint(toWorld), name + " " + Quantity.text(slab.min()), role);
                crossings.point(
                        test.local().at(slab.max()).asPoint(toWorld), name + " " + Quantity.text(slab.max()), role);
            }
        }
        sketch.add(SceneMarks.box(test.object(), Style.line(Role.BOUNDS)));
        return inside(sketch, test, test.box().inside()).add(crossings.marks());
    }

    private static List<Vec3> face(Aabb extent, int axis, double position, Matrix4dc toWorld) {
        int first = 1 << ((axis + 1) % 3);
        int second = 1 << ((axis + 2) % 3);
        return Stream.of(0, first, first | second, second)
                .map(corner -> extent.corner(corner).with(axis, position).asPoint(toWorld))
                .toList();
    }

    private static Sketch sphere(ObjectTest test) {
        Interval roots =
                RaySphere.test(test.local(), test.object().model().sphere()).inside();
        Sketch sketch = inside(
                new Sketch()
                        .add(SceneMarks.sphere(test.object(), Role.BOUNDS))
                        .add(SceneMarks.box(
                                test.object(), Style.thin(Role.MUTED).dash())),
                test,
                roots);
        if (!roots.isEmpty()) {
            List.of(roots.min(), roots.max())
                    .forEach(t -> sketch.point(
                            test.local().at(t).asPoint(test.target().worldFromLocal()),
                            "t = " + Quantity.text(t),
                            Role.BOUNDS));
        }
        return sketch;
    }

    private static Sketch inside(Sketch sketch, ObjectTest test, Interval inside) {
        Ray ray = test.local().transformed(test.target().worldFromLocal());
        return inside.isEmpty()
                ? sketch
                : sketch.line(ray.at(inside.min()), ray.at(inside.max()), Style.bold(Role.BOUNDS));
    }

    private static Table boxes(PickTrace trace, Words words) {
        return Table.of(
                words.get("table.boxes"),
                trace.objects().stream()
                        .sorted(Comparator.comparing(test -> !test.boxHit()))
                        .limit(MOST_ROWS)
                        .map(test -> Table.Row.of(
                                test.boxHit() ? Role.INK : Role.REJECTED,
                                test.object().name(),
                                test.box().inside().min(),
                                test.box().inside().max(),
                                verdict(test, words)))
                        .toList());
    }

    static String verdict(ObjectTest test, Words words) {
        return words.get(test.boxHit() ? "box.hit" : test.box().hits(Interval.ALL) ? "box.behind" : "box.missed");
    }
}
