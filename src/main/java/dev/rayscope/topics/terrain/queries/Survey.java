package dev.rayscope.topics.terrain.queries;

import static java.util.Objects.requireNonNullElse;

import dev.rayscope.core.geometry.TriangleHit;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.terrain.Block;
import dev.rayscope.core.terrain.Ground;
import dev.rayscope.core.terrain.HeightRange;
import dev.rayscope.core.terrain.QueryLog;
import dev.rayscope.core.terrain.Terrain;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.figure.Figures;
import dev.rayscope.topics.terrain.Land;
import dev.rayscope.topics.terrain.Landscape;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One click's ray query. {@code land} is what is drawn and {@code queried} is what is searched, which differ only under a
 * mistake. {@code focus} is the drawn point under the click or, on a miss, the middle of the terrain.
 */
record Survey(
        Values values,
        Terrain unedited,
        Land land,
        Ground queried,
        QueryLog log,
        @Nullable TriangleHit hit,
        Vec3 focus,
        QueryViews.Stock stock) {
    static Survey of(Values values, Mound mound, QueryViews.Stock stock) {
        Land plain = Landscape.of(values);
        double height = TerrainQueriesTopic.MOUND.in(values);
        Land land = plain.with(mound.on(plain.terrain(), height, false));
        Ground queried =
                QueryMistakes.queried(values.mistake(), land.ground(), () -> mound.on(plain.terrain(), height, true));
        QueryLog log = new QueryLog();
        TriangleHit hit = new Land(land.scene(), queried, land.worldFromTerrain()).pick(values.click(), log);
        Vec3 focus = requireNonNullElse(
                land.pointAt(values.click()), land.terrain().bounds().centre());
        return new Survey(values, plain.terrain(), land, queried, log, hit, focus, stock);
    }

    Ray ray() {
        return land.ray(values.click());
    }

    int column() {
        return land.terrain().columnAt((int) focus.x());
    }

    int row() {
        return land.terrain().rowAt((int) focus.z());
    }

    int level() {
        return land.ground().levels().at(column(), row());
    }

    /** The focus's block, as the box of its root. */
    Aabb block() {
        return HeightRange.box(
                column() * Block.CELLS,
                row() * Block.CELLS,
                Block.CELLS,
                land.terrain().block(column(), row()).node(level(), 0));
    }

    List<QueryLog.Node> inSpatialTree() {
        return log.nodes().stream().filter(node -> node.size() >= Block.CELLS).toList();
    }

    List<QueryLog.Node> inBlocks() {
        return log.nodes().stream().filter(node -> node.size() < Block.CELLS).toList();
    }

    /** What a query would test if it had only the spatial tree. */
    long trianglesInBlocksOf(QueryLog query) {
        return query.blocksEntered().stream()
                .mapToLong(node -> queried.triangles(node.x() / Block.CELLS, node.z() / Block.CELLS)
                        .count())
                .sum();
    }

    Step drawn(Step.Builder step, Function<QueryViews, Figures> figures) {
        return step.drawnBy(studio -> figures.apply(new QueryViews(this, studio.words())));
    }
}
