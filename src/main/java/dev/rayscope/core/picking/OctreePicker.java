package dev.rayscope.core.picking;

import dev.rayscope.core.geometry.Octree;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Vec2;
import org.jspecify.annotations.Nullable;

/** Picks among thousands of objects, by testing only those that an octree lists along the ray. */
public final class OctreePicker {
    private final Picker picker;
    private final Octree tree;

    public OctreePicker(Scene scene) {
        this(scene, treeOf(scene));
    }

    /** The tree's items are the scene's visible objects, in order. */
    public OctreePicker(Scene scene, Octree tree) {
        this.picker = new Picker(scene);
        this.tree = tree;
    }

    /** The tree holds boxes in world space, so it is only true until something moves. */
    public static Octree treeOf(Scene scene) {
        return new Octree(
                scene.visibleObjects().stream().map(SceneObject::worldBounds).toList());
    }

    public Aabb bounds() {
        return tree.root().bounds();
    }

    /** The picker that tests every object. */
    public Picker withoutTree() {
        return picker;
    }

    public @Nullable Hit pick(Vec2 click, Octree.Listener listener) {
        ClickRay ray = picker.rayThrough(click);
        int nearest = tree.nearest(ray.world(), ray.drawn(), item -> distance(hit(item, ray)), listener);
        return nearest < 0 ? null : hit(nearest, ray);
    }

    private @Nullable Hit hit(int item, ClickRay ray) {
        return picker.test(picker.targets().get(item), ray).hit();
    }

    private static double distance(@Nullable Hit hit) {
        return hit == null ? Double.POSITIVE_INFINITY : hit.distance();
    }
}
