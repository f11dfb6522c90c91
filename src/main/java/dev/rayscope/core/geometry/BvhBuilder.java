package dev.rayscope.core.geometry;

import dev.rayscope.core.geometry.SahSplitter.Halves;
import dev.rayscope.core.geometry.SahSplitter.Run;
import dev.rayscope.core.math.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds a {@link Bvh} from the top down, and fits each box to its contents on the way back up. */
final class BvhBuilder {
    /** The float slab test rounds a handful of numbers up to twice the mesh's reach, each by up to 2⁻²⁴ of itself. */
    private static final double PADDING = 0x1p-20;

    private final Mesh mesh;
    private final SahSplitter splitter;
    private final float[] corners;
    private final int[] triangles;
    private final double padding;
    private int[] boxes;
    private int boxesEnd = BvhBoxes.INTS;
    private int depth;

    BvhBuilder(Mesh mesh) {
        Checks.require(mesh.triangleCount() > 0, "a BVH needs at least one triangle");
        this.mesh = mesh;
        splitter = new SahSplitter(mesh);
        corners = new float[9 * mesh.triangleCount()];
        triangles = new int[mesh.triangleCount()];
        boxes = new int[BvhBoxes.INTS * (mesh.triangleCount() * 2 / 3 + BvhBoxes.CHILDREN + 1)];
        padding = PADDING * mesh.bounds().reach() + Float.MIN_NORMAL;
    }

    Bvh build() {
        fill(BvhBoxes.ROOT, new Run(0, mesh.triangleCount(), 0), 0, emptyExtent());
        return new Bvh(Arrays.copyOf(boxes, boxesEnd), corners, triangles, depth);
    }

    /** Makes a box of a run, and widens its parent's extent (min, then max) to hold it. */
    private void fill(int box, Run run, int level, float[] parent) {
        depth = Math.max(depth, level);
        float[] extent = emptyExtent();
        int content = run.count() <= BvhBoxes.MOST_IN_LEAF ? leaf(run, extent) : children(run, level, extent);
        BvhBoxes.setContent(boxes, box, content);
        for (int axis = 0; axis < 3; axis++) {
            double min = extent[axis];
            double max = extent[3 + axis];
            BvhBoxes.setAxis(boxes, box, axis, (float) ((min + max) / 2), (float) ((max - min) / 2 + padding));
            widen(parent, axis, extent[axis], extent[3 + axis]);
        }
    }

    private int leaf(Run run, float[] extent) {
        for (int place = run.start(); place < run.end(); place++) {
            triangles[place] = splitter.triangleAt(place);
            for (int corner = 0; corner < 3; corner++) {
                int vertex = mesh.vertexOf(triangles[place], corner);
                for (int axis = 0; axis < 3; axis++) {
                    float value = mesh.positions()[3 * vertex + axis];
                    corners[9 * place + 3 * corner + axis] = value;
                    widen(extent, axis, value, value);
                }
            }
        }
        return BvhBoxes.leaf(run.start(), run.count());
    }

    /** Splits the widest run again and again, until there are four or all are small enough for leaves. */
    private int children(Run whole, int level, float[] extent) {
        List<Run> runs = new ArrayList<>(BvhBoxes.CHILDREN);
        runs.add(whole);
        for (int widest = 0; widest >= 0 && runs.size() < BvhBoxes.CHILDREN; widest = widestToSplit(runs)) {
            Halves halves = splitter.split(runs.get(widest));
            runs.set(widest, halves.first());
            runs.add(halves.second());
        }
        int first = boxesEnd;
        boxesEnd += BvhBoxes.CHILDREN * BvhBoxes.INTS;
        if (boxesEnd > boxes.length) {
            boxes = Arrays.copyOf(boxes, 2 * boxesEnd);
        }
        for (int child = 0; child < BvhBoxes.CHILDREN; child++) {
            int box = first + child * BvhBoxes.INTS;
            if (child < runs.size()) {
                fill(box, runs.get(child), level + 1, extent);
            } else {
                BvhBoxes.setUnused(boxes, box);
            }
        }
        return first;
    }

    private static int widestToSplit(List<Run> runs) {
        int widest = -1;
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            if (run.count() > BvhBoxes.MOST_IN_LEAF
                    && (widest < 0 || run.area() > runs.get(widest).area())) {
                widest = i;
            }
        }
        return widest;
    }

    private static float[] emptyExtent() {
        float far = Float.POSITIVE_INFINITY;
        return new float[] {far, far, far, -far, -far, -far};
    }

    private static void widen(float[] extent, int axis, float min, float max) {
        extent[axis] = Math.min(extent[axis], min);
        extent[3 + axis] = Math.max(extent[3 + axis], max);
    }
}
