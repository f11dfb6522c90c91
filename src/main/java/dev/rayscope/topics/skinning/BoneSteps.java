package dev.rayscope.topics.skinning;

import dev.rayscope.assets.Numbers;
import dev.rayscope.core.geometry.CrossSection;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.DualQuaternion;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.skinning.Blender;
import dev.rayscope.core.skinning.JointPose;
import dev.rayscope.core.skinning.Limb;
import dev.rayscope.core.skinning.Rig;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.ShownMatrix;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Mark;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.lesson.figure.SceneMarks;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Style;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector4d;

/** The steps about one bone: from the vertex's weights to that bone's move as a screw. */
final class BoneSteps {
    private static final int MOST_ROWS = 6;

    private BoneSteps() {}

    static Step weights(Stance stance) {
        List<Blender.Term> terms = stance.blend().terms();
        Map<String, Double> weights = new LinkedHashMap<>();
        terms.forEach(term -> weights.merge(stance.name(term), term.influence().weight(), Double::sum));
        return stance.step("weights")
                .given("vertex", Role.RAY, stance.vertex())
                .put("bind", Role.RAY, stance.bind().position())
                .put(
                        "joint",
                        Role.BOUNDS,
                        stance.skeleton().boneNames.get(stance.controls().joint(stance.values())))
                .put("bones", terms.size())
                .put("weights", Role.HIT, weights)
                .put(
                        "weightSum",
                        Role.HIT,
                        terms.stream()
                                .mapToDouble(term -> term.influence().weight())
                                .sum())
                .drawnBy(studio -> new SkinViews(stance, studio.words())
                        .figures(
                                true,
                                SkinViews.NOTHING,
                                bars(weights, 0, studio.words().get("diagram.weights")),
                                Map.of()));
    }

    /** Named numbers as bars, on an axis from the lowest value to 1, or as far as they reach. */
    private static Diagram bars(Map<String, Double> values, double lowest, String title) {
        double reach = Math.max(
                1, values.values().stream().mapToDouble(Math::abs).max().orElse(1));
        Plot plot =
                new Plot(new Vec2(128, 0), new Vec2(330, 1), new Interval(lowest * reach, reach), new Interval(0, 1));
        double spacing = Math.min(44, 216.0 / values.size());
        Sketch sketch = new Sketch();
        int row = 0;
        for (Map.Entry<String, Double> entry : values.entrySet()) {
            double height = 122 + spacing * (row++ - (values.size() - 1) / 2.0);
            Role role = entry.getKey().startsWith("ε") ? Role.Y : Role.HIT;
            sketch.rectangle(
                            new Vec2(plot.x(0), height - 0.3 * spacing),
                            new Vec2(plot.x(entry.getValue()), height + 0.3 * spacing),
                            Style.thin(role).filled(0.45))
                    .label(new Vec2(120, height), entry.getKey(), Role.INK, Anchor.LEFT)
                    .label(new Vec2(396, height), Quantity.text(entry.getValue()), role, Anchor.LEFT);
        }
        plot.axis(sketch, 238, "");
        return sketch.diagram(title);
    }

    static Step hierarchy(Stance stance) {
        Rig rig = stance.rig();
        int node = rig.bones().get(stance.bone()).node();
        List<Integer> chain = new ArrayList<>();
        for (int link = node; link >= 0; link = rig.nodes().get(link).parent()) {
            chain.add(0, link);
        }
        return stance.step("hierarchy")
                .put("bone", Role.BOUNDS, stance.skeleton().boneNames.get(stance.bone()))
                .put("links", chain.size())
                .put("boneMatrix", shown(stance, stance.nodes().get(node)))
                .drawnBy(studio -> {
                    SkinViews views = new SkinViews(stance, studio.words());
                    return views.figures(
                            (sketch, method, posed) -> {
                                Matrix4dc matrix = stance.nodes().get(node);
                                sketch.add(SceneMarks.axes(
                                        matrix,
                                        Vec3.ZERO,
                                        Vec3.ONE.times(views.unit()
                                                / Math.max(1e-9, Math.cbrt(Math.abs(matrix.determinant3x3()))))));
                            },
                            chain(stance, chain, studio.words()));
                });
    }

    private static ShownMatrix shown(Stance stance, Matrix4dc matrix) {
        return new ShownMatrix(
                matrix,
                stance.values().scene().convention(),
                (row, column) -> row == 3 ? Role.FAINT : column == 3 ? Role.BOUNDS : Role.ofAxis(column));
    }

    private static Diagram chain(Stance stance, List<Integer> chain, Words words) {
        List<Integer> shown = chain.subList(Math.max(0, chain.size() - MOST_ROWS), chain.size());
        double spacing = Math.min(76, 252.0 / shown.size());
        Sketch sketch = new Sketch();
        for (int i = 0; i < shown.size(); i++) {
            JointPose pose = stance.poses().get(shown.get(i));
            Vec2 at = new Vec2(22 + 12 * i, 135 + spacing * (i - (shown.size() - 1) / 2.0));
            Role role = i == shown.size() - 1 ? Role.BOUNDS : Role.INK;
            if (i > 0) {
                sketch.arrow(at.plus(-12, 8 - spacing), at.plus(0, -7), Style.line(Role.MUTED));
            }
            sketch.dot(at, role, Mark.Symbol.DISC)
                    .label(
                            at.plus(6, -8),
                            stance.rig().nodes().get(shown.get(i)).name(),
                            role,
                            Anchor.RIGHT)
                    .label(
                            at.plus(6, 9),
                            words.get(
                                    "diagram.link",
                                    Numbers.decimals(
                                            DualQuaternion.of(pose.rotation(), Vec3.ZERO)
                                                    .screw()
                                                    .degrees(),
                                            0),
                                    pose.translation()),
                            Role.MUTED,
                            Anchor.RIGHT);
        }
        return sketch.diagram(words.get("diagram.hierarchy"));
    }

    static Step transform(Stance stance) {
        int bone = stance.bone();
        Matrix4dc matrix = stance.shown().moves().get(bone).matrix();
        Vec3 inBone =
                stance.bind().position().asPoint(stance.rig().bones().get(bone).inverseBind());
        Vec3 alone = stance.bind().position().asPoint(matrix);
        return stance.step("transform")
                .put("inBone", inBone)
                .put("skinning", shown(stance, matrix))
                .put("alone", Role.BOUNDS, alone)
                .drawnBy(studio -> {
                    Words words = studio.words();
                    return new SkinViews(stance, words)
                            .figures(
                                    (sketch, method, posed) ->
                                            sketch.point(alone, words.get("figure.alone"), Role.BOUNDS),
                                    carried(stance, words));
                });
    }

    /** The bone and the vertex, before and after, from the side on which they move most. */
    private static Diagram carried(Stance stance, Words words) {
        Limb limb = stance.skeleton().limb(stance.bone());
        Matrix4dc matrix = stance.shown().moves().get(stance.bone()).matrix();
        List<Vec3> before = List.of(limb.joint(), limb.tip(), stance.bind().position());
        List<Vec3> after = before.stream().map(point -> point.asPoint(matrix)).toList();
        List<Vec3> all = Stream.concat(before.stream(), after.stream()).toList();
        Vec3 size = Aabb.around(all).size();
        Function<Vec3, Vec2> flat = point -> size.x() <= Math.min(size.y(), size.z())
                ? new Vec2(point.z(), point.y())
                : new Vec2(point.x(), size.z() <= size.y() ? point.y() : point.z());
        Plot plot = Plot.fitting(all.stream().map(flat).toList(), new Vec2(60, 36), new Vec2(340, 234));
        Sketch sketch = new Sketch();
        for (int pose = 0; pose < 2; pose++) {
            List<Vec2> at = (pose == 0 ? before : after)
                    .stream().map(flat).map(plot::at).toList();
            Role role = pose == 0 ? Role.MUTED : Role.BOUNDS;
            sketch.shape(at, Style.area(role, 0.14))
                    .arrow(at.get(0), at.get(1), Style.bold(role))
                    .dot(at.get(0), role, Mark.Symbol.RING)
                    .point(
                            at.get(2),
                            words.get(pose == 0 ? "diagram.bindPose" : "diagram.thisPose"),
                            pose == 0 ? Role.RAY : role);
        }
        return sketch.diagram(words.get("diagram.transform"));
    }

    static Step dual(Stance stance) {
        Blender.Move move = stance.shown().moves().get(stance.bone());
        Vector4d real = Stance.numbers(move.rigid().real());
        Vector4d dual = Stance.numbers(move.rigid().dual());
        Map<String, Double> eight = new LinkedHashMap<>();
        IntStream.range(0, 8)
                .forEach(i -> eight.put((i < 4 ? "" : "ε ") + "xyzw".charAt(i % 4), (i < 4 ? real : dual).get(i % 4)));
        return stance.step("dual")
                .put("scaled", move.split().isScaled())
                .put("scale", move.split().scale().m00())
                .put("real", Role.HIT, real)
                .put("translation", Role.BOUNDS, move.split().translation())
                .put("dual", Role.Y, dual)
                .drawnBy(studio -> new SkinViews(stance, studio.words())
                        .figures(
                                SkinViews.NOTHING,
                                bars(eight, -1, studio.words().get("diagram.dual"))));
    }

    static Step screw(Stance stance) {
        Blender.Move move = stance.shown().moves().get(stance.bone());
        DualQuaternion.Screw screw = move.rigid().screw();
        Vec3 start = stance.bind().position().asPoint(move.split().scale());
        List<Vec3> path = IntStream.rangeClosed(0, 32)
                .mapToObj(i -> screw.carry(start, i / 32.0))
                .toList();
        return stance.step("screw")
                .put("axis", Role.Z, screw.axis())
                .put("through", Role.Z, screw.through())
                .put("degrees", Role.HIT, screw.degrees())
                .put("slide", Role.Y, screw.slide())
                .drawnBy(studio -> {
                    SkinViews views = new SkinViews(stance, studio.words());
                    Vec3 foot = screw.through()
                            .plus(screw.axis()
                                    .times(start.minus(screw.through()).dot(screw.axis())));
                    return views.figures(
                            (sketch, method, posed) -> {
                                sketch.arrow(
                                        foot.minus(screw.axis().times(3 * views.unit())),
                                        foot.plus(screw.axis().times(3 * views.unit())),
                                        Style.bold(Role.Z));
                                sketch.add(List.of(new Mark.Path(path, false, false, Style.bold(Role.HIT))));
                            },
                            alongTheAxis(screw, foot, path, studio.words()));
                });
    }

    private static Diagram alongTheAxis(DualQuaternion.Screw screw, Vec3 foot, List<Vec3> path, Words words) {
        if (screw.degrees() == 0 || foot.distanceTo(path.get(0)) == 0) {
            return Sketch.message(words.get("diagram.noTurn"));
        }
        Vec3 outwards = path.get(0).minus(foot).unit();
        CrossSection plane = new CrossSection(foot, outwards, screw.axis().cross(outwards));
        double radius = foot.distanceTo(path.get(0));
        Plot plot = Plot.fitting(
                List.of(new Vec2(-radius, -radius), new Vec2(radius, radius)), new Vec2(20, 26), new Vec2(380, 240));
        List<Vec2> arc = path.stream().map(plane::flatten).map(plot::at).toList();
        Vec2 centre = plot.at(0, 0);
        return new Sketch()
                .circle(
                        centre,
                        arc.get(0).minus(centre).length(),
                        Style.thin(Role.FAINT).dash())
                .shape(Stream.concat(Stream.of(centre), arc.stream()).toList(), Style.area(Role.HIT, 0.14))
                .curve(arc, Style.bold(Role.HIT))
                .point(centre, words.get("diagram.axis"), Role.Z)
                .point(arc.get(0), words.get("diagram.bindPose"), Role.RAY)
                .point(arc.get(32), words.get("diagram.thisPose"), Role.BOUNDS)
                .label(arc.get(16), Numbers.decimals(screw.degrees(), 1) + "°", Role.HIT, Anchor.NEAR)
                .diagram(words.get("diagram.screw"));
    }
}
