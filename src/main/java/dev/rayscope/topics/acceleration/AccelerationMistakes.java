package dev.rayscope.topics.acceleration;

import dev.rayscope.core.geometry.Bvh;
import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.TriangleHit;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.picking.OctreePicker;
import dev.rayscope.core.picking.Picker;
import org.jspecify.annotations.Nullable;

/** The wrong code that this lesson's mistakes put in place of the right. */
final class AccelerationMistakes {
    private AccelerationMistakes() {}

    static final class FirstLeafWins extends Picker {
        FirstLeafWins(Scene scene) {
            super(scene);
        }

        @Override
        protected @Nullable TriangleHit nearestTriangle(Model model, Ray local, Interval range) {
            return firstLeaf(model.bvh(), local, range, Bvh.Listener.NONE);
        }
    }

    /** Wrong: this search stops at the first leaf with a hit. It suits a shadow ray, and not a pick. */
    static @Nullable TriangleHit firstLeaf(Bvh bvh, Ray local, Interval range, Bvh.Listener listener) {
        return bvh.any(local, range, listener);
    }

    /** Wrong: the objects have moved, and the tree still lists them where they were. */
    static OctreePicker withStaleBounds(Scene before, Scene after) {
        return new OctreePicker(after, OctreePicker.treeOf(before));
    }
}
