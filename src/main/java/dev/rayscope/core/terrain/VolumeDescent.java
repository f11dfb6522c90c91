package dev.rayscope.core.terrain;

import dev.rayscope.core.geometry.IntList;
import dev.rayscope.core.math.Aabb;

/** Collects the triangles whose own boxes touch a box. */
final class VolumeDescent extends Descent {
    final IntList found = new IntList();

    private final Aabb volume;

    VolumeDescent(Ground ground, QueryListener listener, Aabb volume) {
        super(ground, listener, 0);
        this.volume = volume;
    }

    @Override
    boolean meets(int x, int z, int size, int range) {
        return HeightRange.box(x, z, size, range).touches(volume);
    }

    /** A triangle spans its whole cell from above, and the cell has been met, so only its heights are left to test. */
    @Override
    boolean test(int triangle, int a, int b, int c) {
        boolean touches = Math.min(cell[a + 1], Math.min(cell[b + 1], cell[c + 1]))
                        <= volume.max().y()
                && Math.max(cell[a + 1], Math.max(cell[b + 1], cell[c + 1]))
                        >= volume.min().y();
        if (touches) {
            found.add(triangle);
        }
        return touches;
    }
}
