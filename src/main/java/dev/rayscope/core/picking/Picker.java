package dev.rayscope.core.picking;

import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.RayBox;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.geometry.TriangleHit;
import dev.rayscope.core.geometry.TriangleSearch;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec2;
import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * Finds the triangle under a click. Each stage is one small method that a subclass may replace, which is how the
 * lessons make their mistakes. It is safe to share between threads.
 */
public class Picker {
    /** Hears the intermediate results of a pick. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void builtRay(ClickRay ray) {}

        default void testedObject(ObjectTest test) {}
    }

    /** A visible object with its two matrices, which are worked out once and not for each click. */
    public record Target(SceneObject object, Matrix4dc worldFromLocal, Matrix4dc localFromWorld) {
        public Target(SceneObject object) {
            this(object, object.placement().worldFromLocal(), object.placement().localFromWorld());
        }
    }

    protected final Scene scene;
    protected final Matrix4dc clipFromView;
    protected final Matrix4dc worldFromView;
    private final List<Target> targets;
    private final TriangleSearch search;

    public Picker(Scene scene) {
        this(scene, TriangleSearch.BVH);
    }

    public Picker(Scene scene, TriangleSearch search) {
        this.scene = scene;
        this.search = search;
        clipFromView = scene.clipFromView();
        worldFromView = scene.worldFromView();
        targets = scene.visibleObjects().stream().map(Target::new).toList();
    }

    public final List<Target> targets() {
        return targets;
    }

    /** The click is in window pixels from the top left; the centre of the first pixel is (0.5, 0.5). */
    public final @Nullable Hit pick(Vec2 click) {
        return pick(click, Listener.NONE);
    }

    public final @Nullable Hit pick(Vec2 click, Listener listener) {
        ClickRay ray = rayThrough(click);
        listener.builtRay(ray);
        return nearestObject(ray, listener);
    }

    /** From the window to the world, one space at a time. */
    public final ClickRay rayThrough(Vec2 click) {
        Vec2 ndc = toNdc(click);
        Ray view = viewRay(ndc).unit();
        Ray world = worldRay(view);
        return new ClickRay(click, ndc, view, world, drawnRange(view));
    }

    /** One nearest hit is kept across all the objects. */
    private @Nullable Hit nearestObject(ClickRay ray, Listener listener) {
        Hit nearest = null;
        for (int i = 0; i < targets.size(); i++) {
            ObjectTest test = test(targets.get(i), ray);
            listener.testedObject(test);
            Hit hit = test.hit();
            if (hit != null && (nearest == null || beats(hit, nearest))) {
                nearest = hit;
            }
        }
        return nearest;
    }

    /** Moves the ray into one object's space, then tries its box and, only if that is hit, its triangles. */
    public final ObjectTest test(Target target, ClickRay ray) {
        // Scale stretches the direction: one world unit along the ray is this many local units.
        Ray stretched = localRay(ray.world(), target);
        double stretch = stretched.direction().length();
        Ray local = stretched.unit();

        Model model = target.object().model();
        RayBox box = RayBox.test(local, model.mesh().bounds());
        boolean boxHit = meetsBounds(box, local, model);
        TriangleHit found = boxHit ? nearestTriangle(model, local, ray.drawn().times(stretch)) : null;
        return new ObjectTest(target, local, stretch, box, boxHit, found);
    }

    protected Vec2 toNdc(Vec2 click) {
        return scene.viewport().toNdc(click, scene.convention());
    }

    protected Ray viewRay(Vec2 ndc) {
        return scene.camera().lens().viewRay(ndc, clipFromView.m00(), clipFromView.m11(), scene.convention());
    }

    protected Ray worldRay(Ray view) {
        return view.transformed(worldFromView);
    }

    /** Near and far are depths. A slanted ray travels farther than that to reach each plane. */
    protected Interval drawnRange(Ray view) {
        Lens lens = scene.camera().lens();
        return new Interval(lens.near(), lens.far())
                .times(1 / Math.abs(view.direction().z()));
    }

    /** Every object starts again from the world ray. */
    protected Ray localRay(Ray world, Target target) {
        return world.transformed(target.localFromWorld());
    }

    /** A box behind the ray's origin does not count; a box round it does. */
    protected boolean meetsBounds(RayBox box, Ray local, Model model) {
        return box.hits(Interval.AHEAD);
    }

    protected @Nullable TriangleHit nearestTriangle(Model model, Ray local, Interval range) {
        return search.nearest(model, local, range);
    }

    /** Only world distances can be compared, since each local space has its own unit of length. */
    protected boolean beats(Hit hit, Hit nearest) {
        return hit.distance() < nearest.distance();
    }
}
