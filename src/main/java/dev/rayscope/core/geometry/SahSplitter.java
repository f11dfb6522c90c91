package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Vec3;

/**
 * Divides runs of triangles in two by the surface area heuristic, over bins (Wald, 2007): a ray meets a box in
 * proportion to its area, so the best cut has the least area × count, summed over both sides. It works on boxes rounded
 * to an integer grid, which only steers the cuts and is several times faster in Java than floats.
 */
final class SahSplitter {
    /** The triangles from start up to end in the splitter's order, and half of the area of their box on the grid. */
    record Run(int start, int end, double area) {
        int count() {
            return end - start;
        }
    }

    record Halves(Run first, Run second) {}

    private static final int BINS = 16;
    private static final int GRID = 1 << 29;

    // An item or a bin is a box, min then max, followed by a triangle's index or a count.
    private static final int MAX = 3;
    private static final int TAG = 6;
    private static final int INTS = 7;

    private final int[] items;
    private final int[] bins = new int[BINS * INTS];
    private final int[] sum = new int[INTS];
    private final double[] areaAfter = new double[BINS];

    SahSplitter(Mesh mesh) {
        items = new int[mesh.triangleCount() * INTS];
        float[] positions = mesh.positions();
        double scale = GRID / mesh.bounds().size().largestMagnitude();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            for (int axis = 0; axis < 3; axis++) {
                double low = mesh.bounds().min().get(axis);
                int a = (int) ((positions[3 * mesh.vertexOf(triangle, 0) + axis] - low) * scale);
                int b = (int) ((positions[3 * mesh.vertexOf(triangle, 1) + axis] - low) * scale);
                int c = (int) ((positions[3 * mesh.vertexOf(triangle, 2) + axis] - low) * scale);
                items[triangle * INTS + axis] = Math.min(a, Math.min(b, c));
                items[triangle * INTS + MAX + axis] = Math.max(a, Math.max(b, c));
            }
            items[triangle * INTS + TAG] = triangle;
        }
    }

    int triangleAt(int place) {
        return items[place * INTS + TAG];
    }

    /** Reorders a run of at least two triangles, and cuts it where it costs least. */
    Halves split(Run run) {
        int lowX = Integer.MAX_VALUE;
        int lowY = Integer.MAX_VALUE;
        int lowZ = Integer.MAX_VALUE;
        int highX = 0;
        int highY = 0;
        int highZ = 0;
        for (int item = run.start * INTS; item < run.end * INTS; item += INTS) {
            lowX = Math.min(lowX, centre(item, 0));
            lowY = Math.min(lowY, centre(item, 1));
            lowZ = Math.min(lowZ, centre(item, 2));
            highX = Math.max(highX, centre(item, 0));
            highY = Math.max(highY, centre(item, 1));
            highZ = Math.max(highZ, centre(item, 2));
        }
        Vec3 low = new Vec3(lowX, lowY, lowZ);
        Vec3 spread = new Vec3(highX, highY, highZ).minus(low);
        int axis = spread.longestAxis();
        if (spread.get(axis) == 0) {
            int middle = (run.start + run.end) >>> 1;
            return new Halves(new Run(run.start, middle, run.area), new Run(middle, run.end, run.area));
        }
        int binCount = Math.min(BINS, run.count());
        long scale = ((long) binCount << 32) / ((long) spread.get(axis) + 1);
        return split(run, new Binning(axis, (int) low.get(axis), scale, binCount));
    }

    /** Spreads centres over the bins, with a scale in fixed point. */
    private record Binning(int axis, int low, long scale, int count) {}

    private int binOf(int item, Binning binning) {
        return (int) (((centre(item, binning.axis) - binning.low) * binning.scale) >> 32);
    }

    private Halves split(Run run, Binning binning) {
        for (int bin = 0; bin < binning.count; bin++) {
            clear(bins, bin * INTS);
        }
        for (int item = run.start * INTS; item < run.end * INTS; item += INTS) {
            include(bins, binOf(item, binning) * INTS, items, item, 1);
        }
        clear(sum, 0);
        for (int bin = binning.count - 1; bin > 0; bin--) {
            include(sum, 0, bins, bin * INTS, 0);
            areaAfter[bin] = areaOfSum();
        }

        clear(sum, 0);
        double bestCost = Double.POSITIVE_INFINITY;
        double areaBefore = 0;
        int cut = 0;
        for (int bin = 1; bin < binning.count; bin++) {
            include(sum, 0, bins, (bin - 1) * INTS, bins[(bin - 1) * INTS + TAG]);
            double area = areaOfSum();
            double cost = area * sum[TAG] + areaAfter[bin] * (run.count() - sum[TAG]);
            if (cost < bestCost && sum[TAG] < run.count()) {
                bestCost = cost;
                areaBefore = area;
                cut = bin;
            }
        }
        int middle = partition(run, binning, cut);
        return new Halves(new Run(run.start, middle, areaBefore), new Run(middle, run.end, areaAfter[cut]));
    }

    /** Moves the items of the bins below the cut to the front, and returns where the others begin. */
    private int partition(Run run, Binning binning, int cut) {
        int front = run.start * INTS;
        int back = (run.end - 1) * INTS;
        while (true) {
            while (binOf(front, binning) < cut) {
                front += INTS;
            }
            while (binOf(back, binning) >= cut) {
                back -= INTS;
            }
            if (front > back) {
                return front / INTS;
            }
            for (int i = 0; i < INTS; i++) {
                int held = items[front + i];
                items[front + i] = items[back + i];
                items[back + i] = held;
            }
        }
    }

    /** Twice the centre, which orders items just as well. */
    private int centre(int item, int axis) {
        return items[item + axis] + items[item + MAX + axis];
    }

    private double areaOfSum() {
        double x = sum[MAX] - sum[0];
        double y = sum[MAX + 1] - sum[1];
        double z = sum[MAX + 2] - sum[2];
        return x * y + y * z + z * x;
    }

    private static void clear(int[] boxes, int box) {
        for (int axis = 0; axis < 3; axis++) {
            boxes[box + axis] = GRID;
            boxes[box + MAX + axis] = 0;
        }
        boxes[box + TAG] = 0;
    }

    private static void include(int[] boxes, int box, int[] others, int other, int count) {
        for (int axis = 0; axis < 3; axis++) {
            boxes[box + axis] = Math.min(boxes[box + axis], others[other + axis]);
            boxes[box + MAX + axis] = Math.max(boxes[box + MAX + axis], others[other + MAX + axis]);
        }
        boxes[box + TAG] += count;
    }
}
