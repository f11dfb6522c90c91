package dev.rayscope.lesson.figure;

import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** The spaces that a camera takes a scene through, each framed on what happens there. */
public record SceneSpaces(Scene scene, Words words) {
    private static final Orbit FROM_THE_FRONT = new Orbit(38, 16);
    private static final Orbit FROM_THE_SIDE = new Orbit(42, 30);

    /** Depth runs from 0 to 1 and x over hundreds of pixels, so depth is shown this many viewport heights long. */
    private static final double DEPTH_SHOWN = 0.8;

    public Space screen() {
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

    public Space ndc() {
        Interval depth = scene.convention().ndcDepth();
        Sketch marks =
                new Sketch().add(SceneMarks.axes(scene.clipFromWorld().invert(), Vec3.ZERO, new Vec3(1, 1, 0.6)));
        planeLabels(marks, "z = " + Quantity.brief(depth.min()), "z = " + Quantity.brief(depth.max()));
        return Space.of(
                        words.get("space.ndc"),
                        scene.clipFromWorld(),
                        new Vec3(1, scene.convention().ndcUp(), -1),
                        SceneMarks.frustumCorners(scene),
                        FROM_THE_FRONT,
                        marks.marks())
                .afterClipping();
    }

    private void planeLabels(Sketch marks, String near, String far) {
        Vec2 corner = new Vec2(1, -scene.convention().ndcUp());
        marks.label(scene.pointAt(corner, scene.camera().lens().near()), near, Role.CAMERA);
        marks.label(scene.pointAt(corner, scene.camera().lens().far()), far, Role.CAMERA);
    }

    public Space view() {
        List<Vec3> subject = overview();
        // A frustum that is many times the scene's size would leave the scene a speck.
        if (scene.camera().lens().far() < 2.5 * scene.camera().targetDistance()) {
            subject.addAll(SceneMarks.frustumCorners(scene));
        }
        return affine("space.view", scene.viewFromWorld(), subject, new Orbit(58, 24), 0.1);
    }

    public Space world() {
        return affine("space.world", new Matrix4d(), overview(), FROM_THE_SIDE, 0.22);
    }

    /** The eye, the near plane and the objects. */
    private List<Vec3> overview() {
        List<Vec3> points = new ArrayList<>(SceneMarks.corners(scene.visibleObjects()));
        points.addAll(SceneMarks.slice(scene, 0));
        points.addAll(SceneMarks.slice(scene, scene.camera().lens().near()));
        points.add(scene.camera().target());
        return points;
    }

    /** The axes' length is a share of the subject's size. */
    public Space affine(String name, Matrix4dc fromWorld, List<Vec3> subject, Orbit viewpoint, double axisLength) {
        double size = Aabb.around(
                        subject.stream().map(point -> point.asPoint(fromWorld)).toList())
                .size()
                .largestMagnitude();
        List<Mark> axes = axisLength == 0
                ? List.of()
                : SceneMarks.axes(fromWorld.invertAffine(new Matrix4d()), Vec3.ZERO, Vec3.ONE.times(axisLength * size));
        return Space.of(
                words.get(name), fromWorld, Space.unmirrored(fromWorld, scene.convention()), subject, viewpoint, axes);
    }

    /** Part of the world, seen from so many degrees to the side of the scene's camera and from the given height. */
    public Space around(String name, List<Vec3> subject, double degreesAside, double pitch) {
        Vec3 flips = Space.unmirrored(new Matrix4d(), scene.convention());
        Orbit behindCamera = Orbit.from(scene.camera().forward().times(-1).times(flips));
        return Space.of(
                words.get(name),
                new Matrix4d(),
                flips,
                subject,
                new Orbit(behindCamera.yaw() + degreesAside, pitch),
                List.of());
    }
}
