package dev.rayscope.core.brushes;

import dev.rayscope.core.terrain.Block;
import dev.rayscope.core.terrain.Terrain;
import java.util.function.IntBinaryOperator;

/** Applies dabs. It reads and copies only the blocks under the brush. */
public class Sculptor {
    public final Sculpture apply(Sculpture before, Dab dab) {
        Terrain terrain = before.terrain();
        Area area = dab.area(terrain);
        if (area.size() == 0) {
            return before;
        } else if (dab.brush().tool() == Tool.PAINT) {
            return new Sculpture(terrain, before.paint().with(dab, area));
        }
        // Smoothing reads two samples past the brush.
        Area read = area.grown(2);
        int[] old = read.map(terrain::sample).toArray();
        IntBinaryOperator oldAt = (x, z) -> old[read.indexOf(x, z)];
        int[] heights = area.map((x, z) -> dab.moved(oldAt, x, z)).toArray();
        return new Sculpture(stored(terrain, area, heights), before.paint());
    }

    /** Every block that holds one of the samples gets it, and has its trees fitted again. */
    private Terrain stored(Terrain terrain, Area area, int[] heights) {
        Area blocks = area.blocksIn(terrain);
        Terrain result = terrain;
        for (int row = blocks.top(); row <= blocks.bottom(); row++) {
            for (int column = blocks.left(); column <= blocks.right(); column++) {
                Block block = terrain.block(column, row);
                int left = column * Block.CELLS;
                int top = row * Block.CELLS;
                Block edited = written(block, (i, j) -> {
                    int x = Math.min(left + i, terrain.width() - 1);
                    int z = Math.min(top + j, terrain.depth() - 1);
                    return area.contains(x, z) ? heights[area.indexOf(x, z)] : block.sample(i, j);
                });
                result = result.with(column, row, edited.refitted());
            }
        }
        return result;
    }

    /** All 33 samples by 33, with the borders that the neighbours also hold. */
    protected Block written(Block block, IntBinaryOperator heights) {
        return block.withSamples(heights);
    }
}
