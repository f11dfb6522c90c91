package dev.rayscope.topics.picking;

import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.core.picking.ClickRay;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Figures;
import dev.rayscope.lesson.figure.Mark;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Style;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;

/** Stage 2: undoing the viewport matrix. */
final class NdcStage {
    private static final Interval UNIT = new Interval(0, 1);
    private static final Interval NDC = new Interval(-1, 1);

    private NdcStage() {}

    static Step step(Pick pick) {
        Matrix4d inverse = pick.scene().screenFromNdc().invertAffine();
        return Step.named("ndc")
                .small(
                        "inverseViewport",
                        Role.INK,
                        pick.matrix(inverse, (row, column) -> ScreenStage.scaleAndShift(row, column, 2)))
                .put("ndc", Role.RAY, pick.shown().ray().ndc())
                .drawnBy(studio -> figures(new PickViews(pick, studio.words())));
    }

    private static Figures figures(PickViews views) {
        Sketch click =
                views.clickOnNearPlane(Quantity.text(views.pick().right().ray().ndc()));
        return views.figures(
                List.of(),
                views.overview(click, views.spaces().screen(), views.spaces().ndc()),
                diagram(views.pick(), views.words()),
                Map.of());
    }

    private static Diagram diagram(Pick pick, Words words) {
        Viewport viewport = pick.scene().viewport();
        ClickRay ray = pick.right().ray();
        double up = pick.convention().ndcUp();
        double top = 56;
        double bottom = 196;
        Plot pixels = new Plot(new Vec2(44, top), new Vec2(184, bottom), UNIT, UNIT);
        Plot ndc = new Plot(new Vec2(236, up > 0 ? bottom : top), new Vec2(376, up > 0 ? top : bottom), NDC, NDC);
        Vec2 from = pixels.at(viewport.fractionOf(ray.screen()));
        Vec2 to = ndc.at(ray.ndc());
        Vec2 start = viewport.at(new Vec2(0, 0));
        Vec2 end = viewport.at(new Vec2(1, 1));

        Sketch sketch = new Sketch();
        pixels.square(sketch, words.get("diagram.pixels"), new Interval(start.x(), end.x()), start.y(), end.y());
        ndc.square(sketch, words.get("diagram.ndcSquare"), NDC, up, -up);
        sketch.arrow(pixels.at(0, 0), pixels.at(0.5, 0), Style.bold(Role.X))
                .arrow(pixels.at(0, 0), pixels.at(0, 0.5), Style.bold(Role.Y))
                .arrow(ndc.at(0, 0), ndc.at(1, 0), Style.bold(Role.X))
                .arrow(ndc.at(0, 0), ndc.at(0, 1), Style.bold(Role.Y))
                .label(pixels.at(0.5, 0), "x", Role.X, Anchor.BELOW)
                .label(pixels.at(0, 0.5), "y", Role.Y, Anchor.LEFT)
                .label(ndc.at(1, 0), "x", Role.X, Anchor.RIGHT)
                .label(ndc.at(0.04, 0.82), "y", Role.Y, Anchor.RIGHT)
                .line(from, to, Style.thin(Role.RAY).dash())
                .point(from, Quantity.brief(ray.screen()), Role.RAY)
                .point(to, Quantity.text(ray.ndc()), Role.RAY)
                .label(
                        new Vec2(Diagram.WIDTH / 2, 248),
                        words.get(up > 0 ? "diagram.flips" : "diagram.noFlip"),
                        Role.Y,
                        Anchor.CENTRE);
        pick.wrongIn(trace -> trace.ray().ndc()).map(trace -> trace.ray().ndc()).ifPresent(wrong -> {
            Interval sheet = new Interval(-1.25, 1.25);
            Vec2 at = ndc.at(sheet.clamp(wrong.x()), sheet.clamp(wrong.y()));
            sketch.dot(at, Role.WRONG, Mark.Symbol.CROSS).label(at, Quantity.text(wrong), Role.WRONG, Anchor.NEAR);
        });
        return sketch.diagram(words.get("diagram.ndc"));
    }
}
