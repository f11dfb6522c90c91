package dev.rayscope.topics.terrain.queries;

import dev.rayscope.core.terrain.Block;
import dev.rayscope.core.terrain.Levels;
import dev.rayscope.core.terrain.Terrain;
import dev.rayscope.topics.terrain.Patches;
import java.util.stream.IntStream;

/** Paints each block by its level of detail, with a darker border. */
record LevelColours(Levels levels) implements Patches.Colours {
    private static final int[] OF_LEVEL = {0xF2D06B, 0x9CC98A, 0x62B0AE, 0x5F8CC0, 0x7F74B5};

    static int of(int level) {
        return OF_LEVEL[level];
    }

    @Override
    public int at(Terrain terrain, int x, int z) {
        int colour = of(levels.at(x / Block.CELLS, z / Block.CELLS));
        return x % Block.CELLS == 0 || z % Block.CELLS == 0 ? (colour >> 1) & 0x7F7F7F : colour;
    }

    @Override
    public Object inputs(int x, int z, int size) {
        int across = size / Block.CELLS + 1;
        return IntStream.range(0, across * across)
                .mapToObj(i -> levels.at(x / Block.CELLS + i % across, z / Block.CELLS + i / across))
                .toList();
    }
}
