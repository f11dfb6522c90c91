package dev.rayscope.lesson.figure;

import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Sphere;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.picking.Hit;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Mark.Symbol;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** The furniture that 3D figures share: the ground, axes, the camera's frustum, rays and hits. All in world space. */
public final class SceneMarks {
    private static final List<Vec2> NDC_CORNERS =
            List.of(new Vec2(-1, -1), new Vec2(1, -1), new Vec2(1, 1), new Vec2(-1, 1));
    private static final int MOST_SHADOWS = 24;

    private SceneMarks() {}

    /** A round grid under the objects that fades out at its rim, and a soft shadow under each object. */
    public static List<Mark> ground(Scene scene) {
        Aabb bounds = scene.bounds();
        double reach = 1.7 * bounds.radius();
        double step = Plot.roundStep(Math.max(reach, Checks.SMALLEST) / 11);
        double height = bounds.min().y();
        Vec3 centre = new Vec3(
                Math.rint(bounds.centre().x() / step) * step,
                height,
                Math.rint(bounds.centre().z() / step) * step);
        Sketch sketch = new Sketch();
        for (double radius : new double[] {reach, 0.85 * reach, 0.7 * reach}) {
            int lines = (int) (radius / step);
            for (int i = -lines; i <= lines; i++) {
                double half = Math.sqrt(Math.max(0, radius * radius - i * step * i * step));
                Style style = Style.thin(Role.MUTED).faded(0.1);
                sketch.line(centre.plus(new Vec3(i * step, 0, -half)), centre.plus(new Vec3(i * step, 0, half)), style);
                sketch.line(centre.plus(new Vec3(-half, 0, i * step)), centre.plus(new Vec3(half, 0, i * step)), style);
            }
        }
        scene.visibleObjects().stream().limit(MOST_SHADOWS).forEach(object -> shadow(sketch, object, height));
        return sketch.marks();
    }

    private static void shadow(Sketch sketch, SceneObject object, double height) {
        Matrix4d worldFromLocal = object.placement().worldFromLocal();
        Aabb box = object.mesh().bounds();
        Vec3 centre = box.centre().asPoint(worldFromLocal).with(1, height);
        Vec3 first = Vec3.X.times(box.size().x()).asDirection(worldFromLocal).with(1, 0);
        Vec3 second = Vec3.Z.times(box.size().z()).asDirection(worldFromLocal).with(1, 0);
        for (int ring = 0; ring < 6; ring++) {
            double size = 0.68 - 0.05 * ring;
            sketch.ellipse(centre, first.times(size), second.times(size), Style.area(Role.SHADOW, 0.05));
        }
    }

    /** Arrows along a space's three axes, from a point of that space. */
    public static List<Mark> axes(Matrix4dc worldFromSpace, Vec3 origin, Vec3 lengths) {
        Sketch sketch = new Sketch();
        for (int axis = 0; axis < 3; axis++) {
            Vec3 tip = origin.with(axis, origin.get(axis) + lengths.get(axis)).projected(worldFromSpace);
            sketch.arrow(origin.projected(worldFromSpace), tip, Style.line(Role.ofAxis(axis)));
            sketch.label(tip, "xyz".substring(axis, axis + 1), Role.ofAxis(axis));
        }
        return sketch.marks();
    }

    /** The corners of the picture at a distance in front of the eye. */
    public static List<Vec3> slice(Scene scene, double depth) {
        return NDC_CORNERS.stream().map(ndc -> scene.pointAt(ndc, depth)).toList();
    }

    public static List<Vec3> frustumCorners(Scene scene) {
        Lens lens = scene.camera().lens();
        return Stream.concat(slice(scene, lens.near()).stream(), slice(scene, lens.far()).stream())
                .toList();
    }

    public static List<Mark> frustum(Scene scene) {
        Lens lens = scene.camera().lens();
        List<Vec3> near = slice(scene, lens.near());
        List<Vec3> far = slice(scene, lens.far());
        Sketch sketch =
                new Sketch().polygon(near, Style.thin(Role.CAMERA).filled(0.06)).polygon(far, Style.thin(Role.CAMERA));
        for (int i = 0; i < 4; i++) {
            sketch.line(near.get(i), far.get(i), Style.thin(Role.CAMERA));
            sketch.polygon(
                    List.of(near.get(i), far.get(i), far.get((i + 1) % 4), near.get((i + 1) % 4)),
                    Style.area(Role.CAMERA, 0.03));
        }
        return sketch.marks();
    }

    /** The eye, with the lines that join it to the near plane. */
    public static List<Mark> eye(Scene scene, Words words) {
        Sketch sketch = new Sketch();
        List<Vec3> near = slice(scene, scene.camera().lens().near());
        List<Vec3> start = slice(scene, 0);
        for (int i = 0; i < 4; i++) {
            sketch.line(start.get(i), near.get(i), Style.thin(Role.CAMERA).faded(0.5));
        }
        return sketch.point(scene.camera().eye(), words.get("figure.eye"), Role.CAMERA)
                .marks();
    }

    /** How far along the ray to draw: to the far plane, or a little past the last object if that comes sooner. */
    public static double drawnLength(Scene scene, Ray ray) {
        Aabb bounds = scene.bounds();
        return Math.min(
                1.1 * scene.camera().lens().far(), bounds.centre().distanceTo(ray.origin()) + 1.1 * bounds.radius());
    }

    /** A ray that is bold as far as its hit, and faint from there on. A wrong ray is dashed. */
    public static List<Mark> ray(Ray ray, @Nullable Hit hit, double length, Role role) {
        Style style = role == Role.WRONG ? Style.bold(role).dash() : Style.bold(role);
        if (hit == null) {
            return new Sketch().arrow(ray.origin(), ray.at(length), style).marks();
        }
        Vec3 end = ray.at(Math.max(length, hit.distance()));
        return new Sketch()
                .arrow(hit.point(), end, Style.thin(role).dash().faded(0.7))
                .line(ray.origin(), hit.point(), style)
                .marks();
    }

    /** The hit's triangle, taken from the full mesh. */
    public static List<Mark> triangle(@Nullable Hit hit, Role role) {
        return hit == null
                ? List.of()
                : new Sketch()
                        .polygon(
                                hit.object().worldTriangle(hit.triangle()).corners(),
                                role == Role.WRONG
                                        ? Style.line(role).dash().filled(0.15)
                                        : Style.line(role).filled(0.8))
                        .marks();
    }

    public static List<Mark> hit(@Nullable Hit hit, Role role) {
        return hit == null
                ? List.of()
                : new Sketch()
                        .add(triangle(hit, role))
                        .dot(hit.point(), role, role == Role.WRONG ? Symbol.CROSS : Symbol.SMALL_DISC)
                        .marks();
    }

    public static List<Mark> box(SceneObject object, Style style) {
        return new Sketch()
                .box(object.mesh().bounds().corners(object.placement().worldFromLocal()), style)
                .marks();
    }

    /** An object's bounding sphere, as rings. The object's scale may make it an ellipsoid. */
    public static List<Mark> sphere(SceneObject object, Role role) {
        Sphere sphere = object.model().sphere();
        Matrix4d matrix = object.placement()
                .worldFromLocal()
                .translate(sphere.centre().toJoml())
                .scale(sphere.radius());
        Sketch sketch = new Sketch();
        for (int i = 0; i < 6; i++) {
            Vec3 around = new Vec3(Math.cos(i * Math.PI / 6), 0, Math.sin(i * Math.PI / 6));
            sketch.ellipse(
                    Vec3.ZERO.asPoint(matrix),
                    around.asDirection(matrix),
                    Vec3.Y.asDirection(matrix),
                    Style.thin(role).faded(0.35).filled(0.015));
        }
        return sketch.ellipse(
                        Vec3.ZERO.asPoint(matrix),
                        Vec3.X.asDirection(matrix),
                        Vec3.Z.asDirection(matrix),
                        Style.line(role))
                .marks();
    }

    /** A line under the camera's picture if any model in it is drawn simplified; else nothing. */
    public static String simplifiedNote(Scene scene, Words words) {
        return scene.visibleObjects().stream()
                .map(SceneObject::model)
                .filter(Model::isDrawnSimplified)
                .findFirst()
                .map(model -> words.get(
                        "figure.simplified",
                        model.drawn().triangleCount(),
                        model.mesh().triangleCount()))
                .orElse("");
    }

    /** The corners of the objects' boxes, for framing. */
    public static List<Vec3> corners(List<SceneObject> objects) {
        return objects.stream()
                .flatMap(object ->
                        object.mesh().bounds().corners(object.placement().worldFromLocal()).stream())
                .toList();
    }
}
