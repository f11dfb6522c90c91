package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Camera;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.math.Viewport;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;

/** Everything that decides a picture's geometry. Its numbers are read in its own convention. */
public record Scene(Convention convention, Viewport viewport, Camera camera, List<SceneObject> objects) {
    public Scene {
        objects = List.copyOf(objects);
    }

    public Matrix4d viewFromWorld() {
        return camera.viewFromWorld(convention);
    }

    public Matrix4d worldFromView() {
        return camera.worldFromView(convention);
    }

    public Matrix4d clipFromView() {
        return camera.lens().clipFromView(convention, viewport.aspect());
    }

    public Matrix4d clipFromWorld() {
        return clipFromView().mul(viewFromWorld());
    }

    public Matrix4d screenFromNdc() {
        return viewport.screenFromNdc(convention);
    }

    /** Gives window pixels and depth, after the divide by w. */
    public Matrix4d screenFromWorld() {
        return screenFromNdc().mul(clipFromWorld());
    }

    /** The world position that is drawn at a point of NDC, at the given distance in front of the eye. */
    public Vec3 pointAt(Vec2 ndc, double depth) {
        Matrix4d projection = clipFromView();
        Ray view = camera.lens().viewRay(ndc, projection.m00(), projection.m11(), convention);
        return view.at(depth).asPoint(worldFromView());
    }

    public List<SceneObject> visibleObjects() {
        return objects.stream().filter(SceneObject::visible).toList();
    }

    /** The box round the visible objects, or a small one round the camera's target when there are none. */
    public Aabb bounds() {
        return visibleObjects().stream()
                .map(SceneObject::worldBounds)
                .reduce(Aabb::union)
                .orElseGet(() -> Aabb.centredOn(camera.target(), Vec3.ONE));
    }

    /** With each model's simplified copy, if it has one, in its place. */
    public Scene asDrawn() {
        return withObjects(objects.stream()
                .map(object ->
                        new SceneObject(object.name(), object.model().asDrawn(), object.placement(), object.visible()))
                .toList());
    }

    public Scene withViewport(Viewport other) {
        return new Scene(convention, other, camera, objects);
    }

    public Scene withCamera(Camera other) {
        return new Scene(convention, viewport, other, objects);
    }

    public Scene withObjects(List<SceneObject> others) {
        return new Scene(convention, viewport, camera, others);
    }

    public Scene withObject(int index, SceneObject other) {
        List<SceneObject> changed = new ArrayList<>(objects);
        changed.set(index, other);
        return withObjects(changed);
    }

    /** The same picture in another convention. A change of handedness mirrors z; local space stays as it is. */
    public Scene rewrittenFor(Convention other) {
        if (other.isLeftHanded() == convention.isLeftHanded()) {
            return new Scene(other, viewport, camera, objects);
        }
        List<SceneObject> mirrored = objects.stream()
                .map(object -> object.withPlacement(object.placement().mirroredInZ()))
                .toList();
        return new Scene(other, viewport, camera.mirroredInZ(), mirrored);
    }
}
