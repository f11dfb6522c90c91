package dev.rayscope.topics.picking;

import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Figures;
import dev.rayscope.lesson.figure.Mark;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.SceneMarks;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Stage 4: undoing the view matrix. */
final class WorldStage {
    private static final int MOST_BOXES = 40;

    private WorldStage() {}

    static Step step(Pick pick) {
        return Step.named("world")
                .put(
                        "inverseView",
                        pick.matrix(
                                pick.scene().worldFromView(),
                                (row, column) ->
                                        row == 3 ? Role.FAINT : column == 3 ? Role.CAMERA : Role.ofAxis(column)))
                .put("world", Role.RAY, pick.shown().ray().world())
                .drawnBy(studio -> figures(new PickViews(pick, studio.words())));
    }

    private static Figures figures(PickViews views) {
        return views.figures(
                List.of(),
                views.overview(
                        new Sketch(), views.spaces().view(), views.spaces().world()),
                diagram(views.pick(), views.words()),
                Map.of());
    }

    private static Diagram diagram(Pick pick, Words words) {
        Scene scene = pick.scene();
        Ray ray = pick.right().ray().world();
        List<Vec3> points = new ArrayList<>(SceneMarks.corners(scene.visibleObjects()));
        points.addAll(List.of(Vec3.ZERO, ray.origin(), scene.camera().target()));
        Sketch sketch = new Sketch();
        PlanView plan =
                PlanView.fitting(sketch, points, pick.convention().forward(), new Vec2(30, 18), new Vec2(370, 246));
        scene.visibleObjects().stream()
                .limit(MOST_BOXES)
                .forEach(object -> plan.box(SceneMarks.corners(List.of(object)), Style.thin(Role.FAINT)));

        Vec2 origin = plan.at(Vec3.ZERO);
        Vec2 start = plan.at(ray.origin());
        plan.axes(origin, 36);
        sketch.arrow(origin, start, Style.line(Role.CAMERA).dash());
        plan.ray(ray, Style.thin(Role.RAY).dash());
        pick.wrongIn(trace -> trace.ray().world())
                .ifPresent(wrong ->
                        plan.ray(wrong.ray().world(), Style.bold(Role.WRONG).dash()));
        Vec2 tip = plan.arrow(start, ray.direction(), 62, Style.bold(Role.RAY));
        return sketch.dot(start, Role.CAMERA, Mark.Symbol.DISC)
                .label(start.plus(-8, 6), words.get("diagram.pointMoves"), Role.CAMERA, Anchor.LEFT)
                .label(start.towards(tip, 0.7).plus(8, 0), words.get("diagram.directionTurns"), Role.RAY, Anchor.RIGHT)
                .diagram(words.get("diagram.world"));
    }
}
