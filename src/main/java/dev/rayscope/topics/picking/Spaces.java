package dev.rayscope.topics.picking;

import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.core.picking.ObjectTest;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.CameraFigure;
import dev.rayscope.lesson.figure.Mark;
import dev.rayscope.lesson.figure.Orbit;
import dev.rayscope.lesson.figure.SceneMarks;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Space;
import dev.rayscope.lesson.figure.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** The spaces that a pick passes through, each framed on what its stage is about. */
record Spaces(Pick pick, Words words) {
    private static final Orbit FROM_THE_FRONT = new Orbit(38, 16);
    private static final Orbit FROM_THE_SIDE = new Orbit(42, 30);

    /** Depth runs from 0 to 1 and x over hundreds of pixels, so depth is shown this many viewport heights long. */
    private static final double DEPTH_SHOWN = 0.8;

    Space screen() {
        Scene scene = pick.scene();
        Viewport viewport = scene.viewport();
        Viewport window = CameraFigure.windowOf(viewport);
        Matrix4d worldFromScreen = scene.screenFromWorld().invert();
        List<Vec3> frame = Stream.of(new Vec2(0, 0), new Vec2(1, 0), new Vec2(1, 1), new Vec2(0, 1))
                .map(corner -> Sketch.flat(window.at(corner))
                        .with(2, viewport.minDepth())
                        .projected(worldFromScreen))
                .toList();
        Sketch marks = new Sketch()
                .polygon(frame, Style.thin(Role.MUTED))
                .add(SceneMarks.axes(
                        worldFromScreen,
                        new Vec3(0, 0, viewport.minDepth()),
                        new Vec3(
                                0.45 * viewport.width(),
                                0.45 * viewport.height(),
                                0.6 * (viewport.maxDepth() - viewport.minDepth()))));
        planeLabels(
                marks,
                words.get("space.minDepth", Quantity.brief(viewport.minDepth())),
                words.get("space.maxDepth", Quantity.brief(viewport.maxDepth())));
        List<Vec3> subject = Stream.concat(frame.stream(), SceneMarks.frustumCorners(scene).stream())
                .toList();
        return Space.of(
                        words.get("space.screen"),
                        scene.screenFromWorld(),
                        new Vec3(1, -1, -DEPTH_SHOWN * viewport.height()),
                        subject,
                        FROM_THE_FRONT,
                        marks.marks())
                .afterClipping();
    }

    Space ndc() {
        Scene scene = pick.scene();
        Interval depth = pick.convention().ndcDepth();
        Sketch marks =
                new Sketch().add(SceneMarks.axes(scene.clipFromWorld().invert(), Vec3.ZERO, new Vec3(1, 1, 0.6)));
        planeLabels(marks, "z = " + Quantity.brief(depth.min()), "z = " + Quantity.brief(depth.max()));
        return Space.of(
                        words.get("space.ndc"),
                        scene.clipFromWorld(),
                        new Vec3(1, pick.convention().ndcUp(), -1),
                        SceneMarks.frustumCorners(scene),
                        FROM_THE_FRONT,
                        marks.marks())
                .afterClipping();
    }

    private void planeLabels(Sketch marks, String near, String far) {
        Scene scene = pick.scene();
        Vec2 corner = new Vec2(1, -pick.convention().ndcUp());
        marks.label(scene.pointAt(corner, scene.camera().lens().near()), near, Role.CAMERA);
        marks.label(scene.pointAt(corner, scene.camera().lens().far()), far, Role.CAMERA);
    }

    Space view() {
        return affine("space.view", pick.scene().viewFromWorld(), overview(), FROM_THE_SIDE, 0.16);
    }

    Space world() {
        return affine("space.world", new Matrix4d(), overview(), FROM_THE_SIDE, 0.22);
    }

    /** The followed object, with room round it. */
    Space local(ObjectTest test, double room) {
        Aabb box = test.object().mesh().bounds();
        return local(
                test, Aabb.centredOn(box.centre(), box.size().times(room / 2)).corners(), obliquely(test), 0.65 / room);
    }

    /** From beside the ray, so that it shows its length, and from between two axes, so that a box shows three faces. */
    Orbit obliquely(ObjectTest test) {
        Orbit aside = besideRay(test, 48);
        return new Orbit(Math.floor(aside.yaw() / 45) * 45 + 22.5, Math.copySign(24, aside.pitch()));
    }

    Orbit besideRay(ObjectTest test, double degrees) {
        Orbit along = Orbit.from(test.local()
                .direction()
                .times(-1)
                .times(Space.unmirrored(test.target().localFromWorld(), pick.convention())));
        return new Orbit(along.yaw() + degrees, new Interval(-70, 70).clamp(along.pitch() + 12));
    }

    /** Framed on some points of local space. */
    Space local(ObjectTest test, List<Vec3> points, Orbit viewpoint, double axisLength) {
        Matrix4dc localFromWorld = test.target().localFromWorld();

        return affine(
                "space.local",
                localFromWorld,
                points.stream()
                        .map(point -> point.asPoint(test.target().worldFromLocal()))
                        .toList(),
                viewpoint,
                axisLength);
    }

    /** The eye, the near plane and the objects. */
    private List<Vec3> overview() {
        Scene scene = pick.scene();
        List<Vec3> points = new ArrayList<>(SceneMarks.corners(scene.visibleObjects()));
        points.addAll(SceneMarks.slice(scene, 0));
        points.addAll(SceneMarks.slice(scene, scene.camera().lens().near()));
        points.add(scene.camera().target());
        return points;
    }

    /** The axes' length is a share of the subject's size. */
    private Space affine(String name, Matrix4dc fromWorld, List<Vec3> subject, Orbit viewpoint, double axisLength) {
        double size = Aabb.around(
                        subject.stream().map(point -> point.asPoint(fromWorld)).toList())
                .size()
                .largestMagnitude();
        List<Mark> axes = axisLength == 0
                ? List.of()
                : SceneMarks.axes(fromWorld.invertAffine(new Matrix4d()), Vec3.ZERO, Vec3.ONE.times(axisLength * size));
        return Space.of(
                words.get(name), fromWorld, Space.unmirrored(fromWorld, pick.convention()), subject, viewpoint, axes);
    }
}
