package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Aabb;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A search through a tree of boxes, recorded visit by visit. The tree's items are triangles or objects. */
public final class TreeWalk {
    /** A box that was tested, and whether the ray meets it. */
    public record Child(Aabb bounds, boolean met) {}

    /**
     * A box taken from those waiting. It was opened, to test its children or its items, or else skipped because it
     * starts beyond the nearest hit. {@code parent} is the index of the visit that found it, or -1.
     */
    public record Visit(
            Aabb bounds,
            int parent,
            int level,
            boolean skipped,
            List<Child> children,
            List<Integer> items,
            List<Integer> itemsHit) {}

    private final List<Visit> visits = new ArrayList<>();
    private final Map<Object, Integer> foundBy = new HashMap<>();
    private int boxTests;

    public List<Visit> visits() {
        return visits;
    }

    public int boxTests() {
        return boxTests;
    }

    public int itemTests() {
        return visits.stream().mapToInt(visit -> visit.items.size()).sum();
    }

    /** Records a BVH's search. */
    public Bvh.Listener of(Bvh bvh) {
        return new Bvh.Listener() {
            @Override
            public void tested(int box, boolean met) {
                recordTest(box, bvh.bounds(box), met);
            }

            @Override
            public void entered(int box) {
                recordVisit(box, bvh.bounds(box), false);
            }

            @Override
            public void skipped(int box) {
                recordVisit(box, bvh.bounds(box), true);
            }

            @Override
            public void testedTriangle(int triangle, @Nullable TriangleHit hit) {
                recordItem(triangle, hit != null);
            }
        };
    }

    /** Records an octree's search. */
    public Octree.Listener ofOctree() {
        return new Octree.Listener() {
            @Override
            public void tested(Octree.Cell cell, boolean met) {
                recordTest(cell.bounds(), cell.bounds(), met);
            }

            @Override
            public void entered(Octree.Cell cell) {
                recordVisit(cell.bounds(), cell.bounds(), false);
            }

            @Override
            public void skipped(Octree.Cell cell) {
                recordVisit(cell.bounds(), cell.bounds(), true);
            }

            @Override
            public void testedItem(int item, boolean hit) {
                recordItem(item, hit);
            }
        };
    }

    private void recordTest(Object box, Aabb bounds, boolean met) {
        boxTests++;
        foundBy.put(box, visits.size() - 1);
        if (!visits.isEmpty()) {
            latest().children.add(new Child(bounds, met));
        }
    }

    private void recordVisit(Object box, Aabb bounds, boolean skipped) {
        int parent = foundBy.getOrDefault(box, -1);
        int level = parent < 0 ? 0 : visits.get(parent).level + 1;
        visits.add(new Visit(bounds, parent, level, skipped, new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
    }

    private void recordItem(int item, boolean hit) {
        latest().items.add(item);
        if (hit) {
            latest().itemsHit.add(item);
        }
    }

    private Visit latest() {
        return visits.get(visits.size() - 1);
    }
}
