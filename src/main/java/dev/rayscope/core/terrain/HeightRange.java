package dev.rayscope.core.terrain;

import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Vec3;

/** The lowest and highest sample under a node, in the two halves of an int. */
public final class HeightRange {
    static final int EMPTY = of(HeightMap.HIGHEST, 0);

    private HeightRange() {}

    static int of(int low, int high) {
        return high << 16 | low;
    }

    public static int low(int range) {
        return range & 0xFFFF;
    }

    public static int high(int range) {
        return range >>> 16;
    }

    static int union(int a, int b) {
        return of(Math.min(low(a), low(b)), Math.max(high(a), high(b)));
    }

    /** A node's box, rebuilt from its place and its range. */
    public static Aabb box(int x, int z, int size, int range) {
        return new Aabb(
                new Vec3(x, Terrain.UNIT * low(range), z), new Vec3(x + size, Terrain.UNIT * high(range), z + size));
    }
}
