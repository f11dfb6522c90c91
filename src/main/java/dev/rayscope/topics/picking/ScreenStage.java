package dev.rayscope.topics.picking;

import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.CameraFigure;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Figures;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Style;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Stage 1: the click, the viewport and the viewport matrix. */
final class ScreenStage {
    private ScreenStage() {}

    static Step step(Pick pick) {
        Viewport viewport = pick.scene().viewport();
        return Step.named("screen")
                .given("screen", Role.RAY, pick.shown().ray().screen())
                .given("left", Role.X, viewport.x())
                .given("top", Role.Y, viewport.y())
                .given("width", Role.X, viewport.width())
                .given("height", Role.Y, viewport.height())
                .given("minDepth", Role.Z, viewport.minDepth())
                .given("maxDepth", Role.Z, viewport.maxDepth())
                .given(
                        "viewportMatrix",
                        Role.INK,
                        pick.matrix(pick.scene().screenFromNdc(), (row, column) -> scaleAndShift(row, column, 3)))
                .drawnBy(studio -> figures(new PickViews(pick, studio.words())));
    }

    /** Lights the scale and the shift of the first few axes. */
    static Role scaleAndShift(int row, int column, int axes) {
        return row < axes && (column == row || column == 3) ? Role.ofAxis(row) : Role.FAINT;
    }

    private static Figures figures(PickViews views) {
        Sketch click =
                views.clickOnNearPlane(Quantity.brief(views.pick().values().click()));
        return views.figures(
                List.of(),
                views.overview(click, views.spaces().ndc(), views.spaces().screen()),
                diagram(views.pick(), views.words()),
                Map.of());
    }

    private static Diagram diagram(Pick pick, Words words) {
        Viewport viewport = pick.scene().viewport();
        Viewport window = CameraFigure.windowOf(viewport);
        double scale = Math.min(262 / window.width(), 192 / window.height());
        Vec2 corner = new Vec2(46, 40);
        UnaryOperator<Vec2> sheet = pixel ->
                corner.plus(pixel.minus(new Vec2(window.x(), window.y())).times(scale));
        Vec2 origin = sheet.apply(new Vec2(0, 0));
        Vec2 start = sheet.apply(viewport.at(new Vec2(0, 0)));
        Vec2 end = sheet.apply(viewport.at(new Vec2(1, 1)));
        Vec2 windowEnd = sheet.apply(window.at(new Vec2(1, 1)));
        Vec2 click = pick.values().click();
        Vec2 at = sheet.apply(click);

        Sketch sketch = new Sketch()
                .rectangle(corner, windowEnd, Style.thin(Role.MUTED))
                .rectangle(start, end, Style.line(Role.CAMERA).filled(0.1))
                .arrow(origin, new Vec2(windowEnd.x() + 16, origin.y()), Style.line(Role.X))
                .arrow(origin, new Vec2(origin.x(), windowEnd.y() + 18), Style.line(Role.Y))
                .line(at, new Vec2(at.x(), origin.y()), Style.thin(Role.X).dash())
                .line(at, new Vec2(origin.x(), at.y()), Style.thin(Role.Y).dash())
                .label(new Vec2(at.x(), origin.y()), Quantity.brief(click.x()), Role.X, Anchor.ABOVE)
                .label(new Vec2(origin.x(), at.y()), Quantity.brief(click.y()), Role.Y, Anchor.LEFT)
                .label(origin.plus(-16, 0), "(0, 0)", Role.MUTED, Anchor.ABOVE)
                .label(new Vec2(windowEnd.x() + 10, origin.y() - 2), "x", Role.X, Anchor.ABOVE)
                .label(new Vec2(origin.x() - 2, windowEnd.y() + 12), "y", Role.Y, Anchor.LEFT)
                .label(
                        new Vec2((start.x() + end.x()) / 2, end.y()),
                        words.get(
                                "diagram.viewport",
                                Quantity.brief(viewport.width()),
                                Quantity.brief(viewport.height())),
                        Role.CAMERA,
                        Anchor.BELOW)
                .point(at, words.get("diagram.click"), Role.RAY);
        if (viewport.x() != 0 || viewport.y() != 0) {
            sketch.point(start, Quantity.brief(viewport.at(new Vec2(0, 0))), Role.CAMERA);
        }

        Plot depth = new Plot(new Vec2(356, 62), new Vec2(368, 212), new Interval(0, 1), new Interval(0, 1));
        return sketch.rectangle(depth.start(), depth.end(), Style.thin(Role.MUTED))
                .rectangle(
                        depth.at(0, viewport.minDepth()),
                        depth.at(1, viewport.maxDepth()),
                        Style.line(Role.Z).filled(0.35))
                .label(depth.at(0.5, viewport.minDepth()), "MinDepth", Role.Z, Anchor.ABOVE)
                .label(depth.at(0.5, viewport.maxDepth()), "MaxDepth", Role.Z, Anchor.BELOW)
                .label(
                        depth.at(1, viewport.minDepth()).plus(0, 6),
                        Quantity.brief(viewport.minDepth()),
                        Role.Z,
                        Anchor.RIGHT)
                .label(
                        depth.at(1, viewport.maxDepth()).plus(0, -6),
                        Quantity.brief(viewport.maxDepth()),
                        Role.Z,
                        Anchor.RIGHT)
                .diagram(words.get("diagram.screen"));
    }
}
