package dev.rayscope.core.terrain;

/** One query's way down the spatial tree, and on down each block's quadtree for the level that it is drawn at. */
abstract class Descent {
    final Ground ground;
    final QueryListener listener;
    final int[] halves;

    /** The corners of the cell that is being tested. */
    final float[] cell = new float[12];

    private final int firstQuarter;

    Descent(Ground ground, QueryListener listener, int firstQuarter) {
        this.ground = ground;
        this.listener = listener;
        this.halves = ground.halves();
        this.firstQuarter = firstQuarter;
    }

    abstract boolean meets(int x, int z, int size, int range);

    /** Tests the triangle that joins these offsets into {@link #cell}. */
    abstract boolean test(int triangle, int a, int b, int c);

    final void run() {
        Terrain terrain = ground.terrain();
        if (enters(0, 0, terrain.across * Block.CELLS, terrain.root.range)) {
            findBlocks(terrain.root, 0, 0, terrain.across * Block.CELLS);
        }
    }

    private boolean enters(int x, int z, int size, int range) {
        boolean met = meets(x, z, size, range);
        listener.testedNode(x, z, size, range, met);
        return met;
    }

    private void findBlocks(Region region, int x, int z, int size) {
        if (region.block != null) {
            findCells(region.block, ground.levels().at(x / Block.CELLS, z / Block.CELLS), 0, x, z, size);
            return;
        }
        int half = size / 2;
        for (int i = 0; i < 4; i++) {
            int quarter = i ^ firstQuarter;
            Region child = region.quarters[quarter];
            int childX = x + half * (quarter & 1);
            int childZ = z + half * (quarter >> 1);
            if (child != null && enters(childX, childZ, half, child.range)) {
                findBlocks(child, childX, childZ, half);
            }
        }
    }

    /** A node stores no place: each child's is worked out on the way down. */
    private void findCells(Block block, int level, int node, int x, int z, int size) {
        int half = size / 2;
        for (int i = 0; i < 4; i++) {
            int quarter = i ^ firstQuarter;
            int child = 4 * node + 1 + quarter;
            int childX = x + half * (quarter & 1);
            int childZ = z + half * (quarter >> 1);
            if (half > 1 << level) {
                if (enters(childX, childZ, half, block.node(level, child))) {
                    findCells(block, level, child, childX, childZ, half);
                }
            } else if (meets(childX, childZ, half, block.node(level, node)) && ground.hasCell(childX, childZ)) {
                testCell(block, childX, childZ, half);
            }
        }
    }

    private void testCell(Block block, int x, int z, int step) {
        ground.corners(block, x, z, step, cell);
        for (int half = 0; half < 2; half++) {
            int triangle = ground.firstTriangleOf(x, z) + half;
            listener.testedTriangle(
                    triangle, test(triangle, 3 * halves[3 * half], 3 * halves[3 * half + 1], 3 * halves[3 * half + 2]));
        }
    }
}
