package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A bounding volume hierarchy: each box holds up to four smaller boxes, or a few triangles. Safe to share. */
public final class Bvh {
    /** Hears what a search does. Boxes are named by the numbers that {@link #bounds} takes. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void tested(int box, boolean met) {}

        default void entered(int box) {}

        /** The ray meets this box, but only beyond a hit that was found in the meantime. */
        default void skipped(int box) {}

        default void testedTriangle(int triangle, @Nullable TriangleHit hit) {}
    }

    private enum Goal {
        NEAREST,
        ANY,
        ALL
    }

    private final int[] boxes;
    private final float[] corners;
    private final int[] triangles;
    private final int depth;
    private final Aabb rootBounds;

    /** The corners are a copy, nine floats to a triangle, in the order of the leaves. */
    Bvh(int[] boxes, float[] corners, int[] triangles, int depth) {
        this.boxes = boxes;
        this.corners = corners;
        this.triangles = triangles;
        this.depth = depth;
        this.rootBounds = bounds(BvhBoxes.ROOT);
    }

    public static Bvh of(Mesh mesh) {
        return new BvhBuilder(mesh).build();
    }

    public @Nullable TriangleHit nearest(Ray ray, Interval range) {
        return nearest(ray, range, Listener.NONE);
    }

    public @Nullable TriangleHit nearest(Ray ray, Interval range, Listener listener) {
        return search(ray, range, Goal.NEAREST, listener);
    }

    /** Some hit, from the first leaf that has one. That is enough for a shadow ray, and may not be the nearest. */
    public @Nullable TriangleHit any(Ray ray, Interval range, Listener listener) {
        return search(ray, range, Goal.ANY, listener);
    }

    /** Tells the listener of every triangle in every leaf that the ray's whole line meets. */
    public void everyLeaf(Ray ray, Listener listener) {
        search(ray, Interval.ALL, Goal.ALL, listener);
    }

    private @Nullable TriangleHit search(Ray ray, Interval range, Goal goal, Listener listener) {
        RayBox root = RayBox.test(ray, rootBounds);
        boolean met = root.hits(range);
        listener.tested(BvhBoxes.ROOT, met);
        if (!met) {
            return null;
        }
        return walk(
                new BoxRay(ray, Math.max(root.inside().min(), range.min())),
                new WatertightRay(ray),
                range,
                goal,
                listener);
    }

    /** Walks the tree nearest box first. Each hit shortens the ray, so boxes beyond it are never opened. */
    private @Nullable TriangleHit walk(
            BoxRay boxRay, WatertightRay triangleRay, Interval range, Goal goal, Listener listener) {
        TriangleHit nearest = null;
        int limit = boxRay.distance(range.max());
        long[] waiting = new long[(BvhBoxes.CHILDREN - 1) * depth + 2];
        int count = 1; // the root, at distance zero
        while (count > 0) {
            long next = waiting[--count];
            int box = (int) next;
            if ((int) (next >> 32) > limit) {
                listener.skipped(box);
                continue;
            }
            listener.entered(box);
            int content = BvhBoxes.content(boxes, box);
            if (!BvhBoxes.isLeaf(content)) {
                count = queueChildren(content, boxRay, limit, waiting, count, listener);
                continue;
            }
            nearest = nearestInLeaf(content, triangleRay, range, nearest, listener);
            if (nearest != null && goal == Goal.ANY) {
                break;
            } else if (nearest != null && goal == Goal.NEAREST) {
                limit = boxRay.distance(nearest.t());
            }
        }
        return nearest;
    }

    /** Stacks the children that the ray meets, nearest on top. An entry is a distance above a box's number. */
    private int queueChildren(int firstChild, BoxRay ray, int limit, long[] waiting, int count, Listener listener) {
        int top = count;
        for (int child = 0; child < BvhBoxes.CHILDREN; child++) {
            int box = firstChild + child * BvhBoxes.INTS;
            int entry = ray.entry(boxes, box, limit);
            if (listener != Listener.NONE && BvhBoxes.isUsed(boxes, box)) {
                listener.tested(box, entry >= 0);
            }
            // A miss is written too, and then overwritten: that is cheaper than a branch that cannot be predicted.
            waiting[top] = (long) entry << 32 | box;
            top += 1 + (entry >> 31);
        }
        for (int i = count + 1; i < top; i++) {
            long entry = waiting[i];
            int place = i;
            for (; place > count && waiting[place - 1] < entry; place--) {
                waiting[place] = waiting[place - 1];
            }
            waiting[place] = entry;
        }
        return top;
    }

    private @Nullable TriangleHit nearestInLeaf(
            int leaf, WatertightRay ray, Interval range, @Nullable TriangleHit soFar, Listener listener) {
        TriangleHit nearest = soFar;
        int first = BvhBoxes.firstTriangle(leaf);
        for (int i = first; i < first + BvhBoxes.triangleCount(leaf); i++) {
            TriangleHit hit = ray.hit(triangles[i], corners, 9 * i, 9 * i + 3, 9 * i + 6);
            listener.testedTriangle(triangles[i], hit);
            if (hit != null && range.contains(hit.t()) && hit.isNearerThan(nearest)) {
                nearest = hit;
            }
        }
        return nearest;
    }

    /** The triangles whose own boxes touch the volume. */
    public int[] touching(Aabb volume) {
        IntList found = new IntList();
        collect(BvhBoxes.ROOT, volume, found);
        return found.toArray();
    }

    private void collect(int box, Aabb volume, IntList found) {
        if (!BvhBoxes.isUsed(boxes, box) || !bounds(box).touches(volume)) {
            return;
        }
        int content = BvhBoxes.content(boxes, box);
        if (!BvhBoxes.isLeaf(content)) {
            for (int child = 0; child < BvhBoxes.CHILDREN; child++) {
                collect(content + child * BvhBoxes.INTS, volume, found);
            }
            return;
        }
        int first = BvhBoxes.firstTriangle(content);
        for (int i = first; i < first + BvhBoxes.triangleCount(content); i++) {
            List<Vec3> points =
                    List.of(Vec3.of(corners, 9 * i), Vec3.of(corners, 9 * i + 3), Vec3.of(corners, 9 * i + 6));
            if (Aabb.around(points).touches(volume)) {
                found.add(triangles[i]);
            }
        }
    }

    /** A box as it is tested: padded by about a millionth of the mesh's largest coordinate. */
    public Aabb bounds(int box) {
        return BvhBoxes.bounds(boxes, box);
    }

    public boolean isLeaf(int box) {
        return BvhBoxes.isLeaf(BvhBoxes.content(boxes, box));
    }

    /** The number of levels below the root. */
    public int depth() {
        return depth;
    }

    public int boxCount() {
        return (int) IntStream.range(0, boxes.length / BvhBoxes.INTS)
                .filter(i -> BvhBoxes.isUsed(boxes, i * BvhBoxes.INTS))
                .count();
    }

    /** The memory that the tree takes beyond the mesh. */
    public long bytes() {
        return 4L * ((long) boxes.length + corners.length + triangles.length);
    }
}
