package dev.rayscope.core.terrain;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** A node of the spatial tree, which finds blocks. It has a block or four quarters; those off the map are null. */
final class Region {
    final @Nullable Block block;
    final @Nullable Region[] quarters;
    final int range;

    Region(Block block) {
        this.block = block;
        quarters = new Region[0];
        range = block.node(0, 0);
    }

    Region(@Nullable Region[] quarters) {
        block = null;
        this.quarters = quarters;
        int all = HeightRange.EMPTY;
        for (Region quarter : quarters) {
            all = quarter == null ? all : HeightRange.union(all, quarter.range);
        }
        range = all;
    }

    /** Which quarter holds a block, in a region so many blocks across. */
    static int quarterOf(int column, int row, int across) {
        return ((column & (across / 2)) == 0 ? 0 : 1) + ((row & (across / 2)) == 0 ? 0 : 2);
    }

    /** Copies only the path to the block. */
    Region with(int column, int row, int across, Block other) {
        if (across == 1) {
            return new Region(other);
        }
        int quarter = quarterOf(column, row, across);
        @Nullable Region[] changed = quarters.clone();
        changed[quarter] = requireNonNull(quarters[quarter]).with(column, row, across / 2, other);
        return new Region(changed);
    }

    int count() {
        int count = 1;
        for (Region quarter : quarters) {
            count += quarter == null ? 0 : quarter.count();
        }
        return count;
    }
}
