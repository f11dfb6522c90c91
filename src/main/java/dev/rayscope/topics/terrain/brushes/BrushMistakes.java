package dev.rayscope.topics.terrain.brushes;

import dev.rayscope.core.brushes.Sculptor;
import dev.rayscope.core.terrain.Block;
import dev.rayscope.core.terrain.Terrain;
import dev.rayscope.lesson.Values;
import java.util.function.IntBinaryOperator;

/** The two things that are most often left out of an edit. */
final class BrushMistakes {
    static final String STALE_NORMALS = "stale-normals";
    static final String ONE_SIDED_BORDER = "one-sided-border";

    private static final Sculptor RIGHT = new Sculptor();
    private static final Sculptor ONE_SIDED = new OneSidedBorder();

    private BrushMistakes() {}

    static Sculptor sculptor(Values values) {
        return ONE_SIDED_BORDER.equals(values.mistake()) ? ONE_SIDED : RIGHT;
    }

    /** The heights that normals are worked out from. */
    static Terrain lit(Values values, Terrain loaded, Terrain edited) {
        // Wrong: the normals were worked out once, when the terrain was loaded.
        return STALE_NORMALS.equals(values.mistake()) ? loaded : edited;
    }

    private static final class OneSidedBorder extends Sculptor {
        @Override
        protected Block written(Block block, IntBinaryOperator heights) {
            // Wrong: sample x goes only to block x / 32, so the block before it keeps its old copy.
            return block.withSamples(
                    (i, j) -> i < Block.CELLS && j < Block.CELLS ? heights.applyAsInt(i, j) : block.sample(i, j));
        }
    }
}
