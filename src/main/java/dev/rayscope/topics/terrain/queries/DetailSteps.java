package dev.rayscope.topics.terrain.queries;

import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.terrain.Block;
import dev.rayscope.core.terrain.Ground;
import dev.rayscope.core.terrain.Levels;
import dev.rayscope.core.terrain.QueryListener;
import dev.rayscope.core.terrain.Seam;
import dev.rayscope.core.terrain.Terrain;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Mark;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Style;
import dev.rayscope.topics.terrain.Landscape;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The steps about what is drawn: each block's level, and the seams between levels. */
final class DetailSteps {
    private DetailSteps() {}

    static Step levels(Survey survey) {
        Terrain terrain = survey.land().terrain();
        Ground ground = survey.land().ground();
        Step.Builder step = Step.named("levels")
                .put("blocks", terrain.columns() * terrain.rows())
                .given("block", Role.BOUNDS, List.of(survey.column(), survey.row()))
                .put("blockDistance", Role.RAY, Levels.distance(survey.land().eye(), survey.column(), survey.row()))
                .given("range", Role.INK, Landscape.RANGE.in(survey.values()))
                .put("level", Role.BOUNDS, survey.level())
                .put("cell", 1 << survey.level())
                .put("inBlock", ground.triangles(survey.column(), survey.row()).count())
                .put("drawn", Role.HIT, ground.triangleCount())
                .put("atFullDetail", 2L * (terrain.width() - 1) * (terrain.depth() - 1));
        return survey.drawn(step, views -> {
            LevelColours colours = new LevelColours(ground.levels());
            TopDown map = views.map(terrain.bounds(), colours).ray().box(survey.block(), Style.bold(Role.RAY));
            for (int level = 0; level < Block.LEVELS; level++) {
                map.swatch(LevelColours.of(level), "key.level", level, Block.CELLS >> level);
            }
            return views.figures(
                    colours,
                    new Sketch().box(survey.block().corners(), Style.line(Role.RAY)),
                    terrain.bounds(),
                    map.diagram("diagram.levels"),
                    Map.of());
        });
    }

    static Step cracks(Survey survey) {
        Ground ground = survey.land().ground();
        Seam seam = Seam.nearest(ground, survey.focus()).orElse(null);
        Step.Builder step = Step.named("cracks").put("hasSeam", seam != null);
        if (seam == null) {
            return survey.drawn(
                    step,
                    views -> views.figures(
                            new Sketch(),
                            survey.block(),
                            Sketch.message(views.words().get("diagram.noSeam"))));
        }
        List<Seam.Stitch> stitches = seam.stitches();
        Seam.Stitch widest = Collections.max(stitches, Comparator.comparingDouble(Seam.Stitch::gap));
        step.put("fineLevel", Role.HIT, seam.fineLevel())
                .put("coarseLevel", Role.BOUNDS, seam.coarseLevel())
                .put("sampledHeight", Role.HIT, widest.sampled().y())
                .put("drawnHeight", Role.BOUNDS, widest.drawn().y())
                .put("gap", Role.X, widest.gap());
        return survey.drawn(step, views -> {
            Aabb along = Aabb.around(stitches.stream().map(Seam.Stitch::drawn).toList());
            double reach = (1 << seam.coarseLevel()) + 0.5;
            Sketch marks = new Sketch();
            Vec3 sideways = new Vec3(Math.abs(seam.acrossX()), 0, Math.abs(seam.acrossZ()));
            Vec3 half = along.size().times(0.49).plus(sideways.times(reach)).with(1, Checks.LARGEST);
            for (int triangle : ground.touching(Aabb.centredOn(along.centre(), half), QueryListener.NONE)) {
                boolean fine =
                        ground.levels().at(ground.columnOf(triangle), ground.rowOf(triangle)) == seam.fineLevel();
                marks.polygon(ground.triangle(triangle).corners(), Style.thin(fine ? Role.HIT : Role.BOUNDS));
            }
            return views.figures(marks, along.grown(2), profile(stitches, widest, views.words()));
        });
    }

    /** The border from the side, with its heights stretched to fill the diagram. */
    private static Diagram profile(List<Seam.Stitch> stitches, Seam.Stitch widest, Words words) {
        DoubleSummaryStatistics heights =
                stitches.stream().mapToDouble(stitch -> stitch.sampled().y()).summaryStatistics();
        Plot plot = new Plot(
                new Vec2(56, 216),
                new Vec2(384, 24),
                new Interval(0, stitches.size() - 1),
                new Interval(heights.getMin() - 0.01, heights.getMax() + 0.01));
        List<Vec2> sampled = IntStream.range(0, stitches.size())
                .mapToObj(i -> plot.at(i, stitches.get(i).sampled().y()))
                .toList();
        List<Vec2> drawn = IntStream.range(0, stitches.size())
                .mapToObj(i -> plot.at(i, stitches.get(i).drawn().y()))
                .toList();
        Sketch sketch = new Sketch().curve(sampled, Style.thin(Role.HIT).dash()).curve(drawn, Style.line(Role.BOUNDS));
        for (int i = 0; i < stitches.size(); i++) {
            sketch.line(sampled.get(i), drawn.get(i), Style.bold(Role.X))
                    .dot(sampled.get(i), Role.HIT, Mark.Symbol.SMALL_DISC);
        }
        return sketch.label(sampled.get(stitches.indexOf(widest)), Quantity.text(widest.gap()), Role.X, Anchor.NEAR)
                .label(new Vec2(50, 24), Quantity.text(heights.getMax()), Role.MUTED, Anchor.LEFT)
                .label(new Vec2(50, 216), Quantity.text(heights.getMin()), Role.MUTED, Anchor.LEFT)
                .label(new Vec2(20, 250), words.get("key.samples"), Role.HIT, Anchor.RIGHT)
                .label(new Vec2(170, 250), words.get("key.coarseEdge"), Role.BOUNDS, Anchor.RIGHT)
                .label(new Vec2(310, 250), words.get("key.crack"), Role.X, Anchor.RIGHT)
                .diagram(words.get("diagram.cracks"));
    }
}
