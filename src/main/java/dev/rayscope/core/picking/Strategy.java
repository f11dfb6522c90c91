package dev.rayscope.core.picking;

import dev.rayscope.core.geometry.Bvh;
import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.RayBox;
import dev.rayscope.core.geometry.RaySphere;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.TreeWalk;
import dev.rayscope.core.geometry.TriangleSearch;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec2;
import org.jspecify.annotations.Nullable;

/** The ways to spare a ray from triangles that it cannot hit. They all find the same one, at very different costs. */
public enum Strategy {
    TRIANGLES,
    SPHERE,
    BOX,
    BVH;

    /** The tests that one click took, and its answer. */
    public record Cost(
            long volumeTests, long triangleTests, @Nullable Hit hit) {
        public long tests() {
            return volumeTests + triangleTests;
        }
    }

    public Picker picker(Scene scene) {
        return new Picker(scene, this == BVH ? TriangleSearch.BVH : TriangleSearch.BRUTE) {
            @Override
            protected boolean meetsBounds(RayBox box, Ray local, Model model) {
                return letsThrough(local, model);
            }
        };
    }

    /** Whether a ray in local space goes on to the triangles. A BVH's root is its own first test. */
    public boolean letsThrough(Ray local, Model model) {
        return switch (this) {
            case SPHERE -> RaySphere.test(local, model.sphere()).hits(Interval.AHEAD);
            case BOX -> RayBox.test(local, model.mesh().bounds()).hits(Interval.AHEAD);
            case TRIANGLES, BVH -> true;
        };
    }

    public Cost cost(Scene scene, Vec2 click) {
        PickTrace trace = PickTrace.of(picker(scene), click);
        long volumes = 0;
        long triangles = 0;
        for (ObjectTest test : trace.objects()) {
            if (this == BVH) {
                TreeWalk walk = new TreeWalk();
                Bvh bvh = test.object().model().bvh();
                bvh.nearest(test.local(), trace.ray().drawn().times(test.stretch()), walk.of(bvh));
                volumes += walk.boxTests();
                triangles += walk.itemTests();
            } else {
                volumes += this == TRIANGLES ? 0 : 1;
                triangles += test.boxHit() ? test.object().mesh().triangleCount() : 0;
            }
        }
        return new Cost(volumes, triangles, trace.hit());
    }
}
