package dev.rayscope.lesson;

import dev.rayscope.assets.Names;
import dev.rayscope.assets.Numbers;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.math.Camera;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Placement;
import dev.rayscope.core.math.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** The parameters that every lesson has: the convention, camera, viewport, click and objects. */
public final class SceneParams {
    public static final Param CONVENTION = ofScene(
            "convention",
            new Kind.Choice(Names.all(Convention.class)),
            scene -> Names.of(scene.convention()),
            (scene, name) -> scene.rewrittenFor(Names.parse(Convention.class, name)));

    private static final String PERSPECTIVE = "perspective";
    private static final String ORTHOGRAPHIC = "orthographic";
    private static final Kind.Vector VECTOR = new Kind.Vector();

    private SceneParams() {}

    /** In the order in which they should be set: the viewport before the click, for one. */
    public static List<Param> of(Scene scene) {
        List<Param> params = new ArrayList<>(List.of(CONVENTION));
        params.addAll(camera(scene));
        params.addAll(viewport());
        params.add(Param.of("click", Kind.Point.PIXEL, Values::click, Values::withClick));
        for (int i = 0; i < scene.objects().size(); i++) {
            params.addAll(object(scene, i));
        }
        return params;
    }

    public static List<Param> camera(Scene scene) {
        Param size = scene.camera().lens() instanceof Lens.Perspective
                ? ofLens(
                        "fovY",
                        10,
                        120,
                        lens -> ((Lens.Perspective) lens).fovY(),
                        (lens, fovY) -> new Lens.Perspective(fovY, lens.near(), lens.far()))
                : ofLens(
                        "orthoHeight",
                        1,
                        30,
                        lens -> 2 * lens.halfHeightAt(0),
                        (lens, height) -> new Lens.Orthographic(height, lens.near(), lens.far()));
        return List.of(
                ofCamera(
                        "eye",
                        VECTOR,
                        Camera::eye,
                        (camera, eye) -> new Camera(eye, camera.target(), camera.up(), camera.lens())),
                ofCamera(
                        "target",
                        VECTOR,
                        Camera::target,
                        (camera, target) -> new Camera(camera.eye(), target, camera.up(), camera.lens())),
                ofCamera(
                        "up",
                        VECTOR,
                        Camera::up,
                        (camera, up) -> new Camera(camera.eye(), camera.target(), up, camera.lens())),
                ofCamera(
                        "projection",
                        new Kind.Choice(List.of(PERSPECTIVE, ORTHOGRAPHIC)),
                        SceneParams::projection,
                        SceneParams::withProjection),
                size,
                ofLens("near", 0.1, 15, Lens::near, (lens, near) -> lens.clippedTo(near, lens.far())),
                ofLens("far", 5, 60, Lens::far, (lens, far) -> lens.clippedTo(lens.near(), far)));
    }

    private static String projection(Camera camera) {
        return camera.lens() instanceof Lens.Perspective ? PERSPECTIVE : ORTHOGRAPHIC;
    }

    /** Things at the target's distance keep their size. */
    private static Camera withProjection(Camera camera, String projection) {
        if (projection.equals(projection(camera))) {
            return camera;
        }
        Lens lens = camera.lens();
        double halfHeight = lens.halfHeightAt(camera.targetDistance());
        double fovY = Math.toDegrees(2 * Math.atan(halfHeight / camera.targetDistance()));
        return camera.withLens(
                projection.equals(PERSPECTIVE)
                        ? new Lens.Perspective(
                                tidy(fovY), lens.near() > 0 ? lens.near() : lens.far() / 1000, lens.far())
                        : new Lens.Orthographic(2 * halfHeight, lens.near(), lens.far()));
    }

    /** Going there and back should give 45 again, and not 44.99999999999999. */
    private static double tidy(double value) {
        return Numbers.parse(Numbers.brief(value, 12));
    }

    public static List<Param> viewport() {
        return List.of(
                ofViewport(
                        "x",
                        0,
                        400,
                        Viewport::x,
                        (v, x) -> new Viewport(x, v.y(), v.width(), v.height(), v.minDepth(), v.maxDepth())),
                ofViewport(
                        "y",
                        0,
                        400,
                        Viewport::y,
                        (v, y) -> new Viewport(v.x(), y, v.width(), v.height(), v.minDepth(), v.maxDepth())),
                ofViewport(
                        "width",
                        100,
                        1920,
                        Viewport::width,
                        (v, width) -> new Viewport(v.x(), v.y(), width, v.height(), v.minDepth(), v.maxDepth())),
                ofViewport(
                        "height",
                        100,
                        1080,
                        Viewport::height,
                        (v, height) -> new Viewport(v.x(), v.y(), v.width(), height, v.minDepth(), v.maxDepth())),
                ofViewport(
                        "minDepth",
                        0,
                        1,
                        Viewport::minDepth,
                        (v, depth) -> new Viewport(v.x(), v.y(), v.width(), v.height(), depth, v.maxDepth())),
                ofViewport(
                        "maxDepth",
                        0,
                        1,
                        Viewport::maxDepth,
                        (v, depth) -> new Viewport(v.x(), v.y(), v.width(), v.height(), v.minDepth(), depth)));
    }

    public static List<Param> object(Scene scene, int index) {
        return Stream.of(
                        ofPlacement(index, "position", VECTOR, Placement::position, Placement::withPosition),
                        ofPlacement(
                                index,
                                "axis",
                                VECTOR,
                                Placement::axis,
                                (placement, axis) -> placement.withRotation(axis, placement.degrees())),
                        ofPlacement(
                                index,
                                "degrees",
                                new Kind.Real(-180, 180),
                                Placement::degrees,
                                (placement, degrees) -> placement.withRotation(placement.axis(), degrees)),
                        ofPlacement(index, "scale", VECTOR, Placement::scale, Placement::withScale),
                        ofObject(index, "visible", new Kind.Flag(), SceneObject::visible, SceneObject::withVisible))
                .map(param -> param.ownedBy(scene.objects().get(index).name()))
                .toList();
    }

    private static <T> Param ofScene(
            String name, Kind<T> kind, Function<Scene, T> get, BiFunction<Scene, T, Scene> set) {
        return Param.of(
                name,
                kind,
                values -> get.apply(values.scene()),
                (values, value) -> values.withScene(set.apply(values.scene(), value)));
    }

    private static <T> Param ofCamera(
            String name, Kind<T> kind, Function<Camera, T> get, BiFunction<Camera, T, Camera> set) {
        return ofScene(
                name,
                kind,
                scene -> get.apply(scene.camera()),
                (scene, value) -> scene.withCamera(set.apply(scene.camera(), value)));
    }

    private static Param ofLens(
            String name, double min, double max, Function<Lens, Double> get, BiFunction<Lens, Double, Lens> set) {
        return ofCamera(
                name,
                new Kind.Real(min, max),
                camera -> get.apply(camera.lens()),
                (camera, value) -> camera.withLens(set.apply(camera.lens(), value)));
    }

    private static Param ofViewport(
            String name,
            double min,
            double max,
            Function<Viewport, Double> get,
            BiFunction<Viewport, Double, Viewport> set) {
        return ofScene(
                "viewport." + name,
                new Kind.Real(min, max),
                scene -> get.apply(scene.viewport()),
                (scene, value) -> scene.withViewport(set.apply(scene.viewport(), value)));
    }

    private static <T> Param ofObject(
            int index,
            String name,
            Kind<T> kind,
            Function<SceneObject, T> get,
            BiFunction<SceneObject, T, SceneObject> set) {
        return ofScene(
                name,
                kind,
                scene -> get.apply(scene.objects().get(index)),
                (scene, value) ->
                        scene.withObject(index, set.apply(scene.objects().get(index), value)));
    }

    private static <T> Param ofPlacement(
            int index, String name, Kind<T> kind, Function<Placement, T> get, BiFunction<Placement, T, Placement> set) {
        return ofObject(
                index,
                name,
                kind,
                object -> get.apply(object.placement()),
                (object, value) -> object.withPlacement(set.apply(object.placement(), value)));
    }
}
