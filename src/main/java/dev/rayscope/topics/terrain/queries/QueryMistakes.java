package dev.rayscope.topics.terrain.queries;

import static java.util.Objects.requireNonNullElse;

import dev.rayscope.core.terrain.Block;
import dev.rayscope.core.terrain.Ground;
import dev.rayscope.core.terrain.Levels;
import dev.rayscope.core.terrain.Terrain;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The lesson's mistakes. Each queries a ground that is not quite the one that is drawn. */
final class QueryMistakes {
    static final List<String> IDS = List.of("other-level", "other-diagonal", "stale-bounds");

    private QueryMistakes() {}

    static Ground queried(@Nullable String mistake, Ground drawn, Supplier<Terrain> stale) {
        return switch (requireNonNullElse(mistake, "")) {
            case "other-level" -> otherLevel(drawn);
            case "other-diagonal" -> new OtherDiagonal(drawn);
            case "stale-bounds" -> new Ground(stale.get(), drawn.levels());
            default -> drawn;
        };
    }

    /** Wrong: the query always takes full detail, whatever level a block is drawn at. */
    private static Ground otherLevel(Ground drawn) {
        return new Ground(drawn.terrain(), new Levels(drawn.terrain(), (column, row) -> 0));
    }

    /** Wrong: the samples change, and the trees keep their old heights. */
    static Block staleBounds(Block block, IntBinaryOperator heights) {
        return block.withSamples(heights);
    }

    private static final class OtherDiagonal extends Ground {
        OtherDiagonal(Ground drawn) {
            super(drawn.terrain(), drawn.levels());
        }

        /** Wrong: the mesh cuts each cell from corner 1 to corner 2, and this cuts it from 0 to 3. */
        @Override
        protected int[] halves() {
            return new int[] {0, 2, 3, 0, 3, 1};
        }
    }
}
