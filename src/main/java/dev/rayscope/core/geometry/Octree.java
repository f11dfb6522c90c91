package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;

/** Space cut into eight, again and again where it is crowded. An item is listed in every leaf that its box touches. */
public final class Octree {
    /** A box of space, with either children or the indices of items. Empty children are left out. */
    public record Cell(Aabb bounds, List<Cell> children, List<Integer> items) {}

    /** Gives the t at which the ray hits an item, or infinity. */
    public interface ItemTest {
        double distance(int item);
    }

    /** Hears what a search does. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void tested(Cell cell, boolean met) {}

        default void entered(Cell cell) {}

        /** The ray meets this cell, but only beyond a hit that was found in the meantime. */
        default void skipped(Cell cell) {}

        default void testedItem(int item, boolean hit) {}
    }

    private record Waiting(Cell cell, double entry) {}

    private static final int MOST_IN_LEAF = 8;
    private static final int DEEPEST = 10;

    /** A cut that lists each item in more children than this, on average, makes work and saves none. */
    private static final int MOST_COPIES = 3;

    private final Cell root;

    public Octree(List<Aabb> boxes) {
        Aabb bounds = boxes.stream().reduce(Aabb.EMPTY, Aabb::union);
        root = cell(bounds, IntStream.range(0, boxes.size()).boxed().toList(), boxes, 0);
    }

    public Cell root() {
        return root;
    }

    private static Cell cell(Aabb bounds, List<Integer> items, List<Aabb> boxes, int level) {
        Cell leaf = new Cell(bounds, List.of(), items);
        if (items.size() <= MOST_IN_LEAF || level == DEEPEST) {
            return leaf;
        }
        List<Cell> octants = new ArrayList<>();
        for (Vec3 corner : bounds.corners()) {
            Aabb octant = Aabb.around(List.of(corner, bounds.centre()));
            List<Integer> inside = items.stream()
                    .filter(item -> boxes.get(item).touches(octant))
                    .toList();
            if (!inside.isEmpty()) {
                octants.add(new Cell(octant, List.of(), inside));
            }
        }
        if (octants.stream().mapToInt(octant -> octant.items.size()).sum() > MOST_COPIES * items.size()) {
            return leaf;
        }
        List<Cell> children = octants.stream()
                .map(octant -> cell(octant.bounds, octant.items, boxes, level + 1))
                .toList();
        return new Cell(bounds, children, List.of());
    }

    /** Visits cells in the order in which the ray enters them, and returns the nearest item, or -1. */
    public int nearest(Ray ray, Interval range, ItemTest test, Listener listener) {
        Queue<Waiting> waiting = new PriorityQueue<>(Comparator.comparingDouble(Waiting::entry));
        queue(root, ray, range, waiting, listener);
        BitSet tested = new BitSet();
        int nearest = -1;
        double nearestDistance = Double.POSITIVE_INFINITY;

        // A hit may lie beyond the cell that found it, so go on until the next cell starts behind the hit.
        while (!waiting.isEmpty() && waiting.element().entry <= nearestDistance) {
            Cell cell = waiting.remove().cell;
            listener.entered(cell);
            cell.children.forEach(child -> queue(child, ray, range, waiting, listener));
            for (int item : cell.items) {
                if (tested.get(item)) {
                    continue;
                }
                tested.set(item);
                double distance = test.distance(item);
                listener.testedItem(item, Double.isFinite(distance));
                if (distance < nearestDistance || (distance == nearestDistance && item < nearest)) {
                    nearest = item;
                    nearestDistance = distance;
                }
            }
        }
        waiting.forEach(left -> listener.skipped(left.cell));
        return nearest;
    }

    private static void queue(Cell cell, Ray ray, Interval range, Queue<Waiting> waiting, Listener listener) {
        RayBox slabs = RayBox.test(ray, cell.bounds);
        listener.tested(cell, slabs.hits(range));
        if (slabs.hits(range)) {
            waiting.add(new Waiting(cell, slabs.inside().min()));
        }
    }
}
