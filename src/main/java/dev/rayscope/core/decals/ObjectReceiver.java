package dev.rayscope.core.decals;

import dev.rayscope.core.geometry.IntList;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.geometry.TriangleHit;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scene's visible objects, as they are drawn. Each is one piece, and its BVH answers the queries. */
public final class ObjectReceiver implements Receiver {
    private final List<SceneObject> objects;

    public ObjectReceiver(Scene scene) {
        objects = scene.asDrawn().visibleObjects();
    }

    public List<Piece> pieces() {
        return objects.stream().map(ObjectReceiver::piece).toList();
    }

    private static Piece piece(SceneObject object) {
        return new Piece(
                object.name(), object.model().drawn(), object.placement().worldFromLocal());
    }

    @Override
    public @Nullable Spot pick(Ray ray, Interval within) {
        Spot nearest = null;
        for (SceneObject object : objects) {
            TriangleHit hit = object.model()
                    .bvh()
                    .nearest(ray.transformed(object.placement().localFromWorld()), within);
            if (hit != null && (nearest == null || hit.t() < nearest.t())) {
                nearest = piece(object).spot(hit.triangle(), hit, ray);
            }
        }
        return nearest;
    }

    @Override
    public List<Touched> touching(Decal decal) {
        List<Touched> touched = new ArrayList<>();
        for (SceneObject object : objects) {
            IntList found = new IntList();
            for (int triangle : object.model()
                    .bvh()
                    .touching(decal.boundsIn(object.placement().worldFromLocal()))) {
                found.add(triangle);
            }
            if (found.size() > 0) {
                touched.add(new Touched(piece(object), found));
            }
        }
        return touched;
    }
}
