package dev.rayscope.topics.picking;

import dev.rayscope.assets.Names;
import dev.rayscope.core.geometry.MollerTrumbore;
import dev.rayscope.core.geometry.MollerTrumbore.Verdict;
import dev.rayscope.core.geometry.Triangle;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.picking.Candidate;
import dev.rayscope.core.picking.ObjectTest;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Figures;
import dev.rayscope.lesson.figure.Mark;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.lesson.figure.SceneMarks;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Space;
import dev.rayscope.lesson.figure.Style;
import dev.rayscope.lesson.figure.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Stage 7: the ray against the object's triangles. */
final class TriangleStage {
    private static final int CANDIDATES = 5;

    private TriangleStage() {}

    static Step step(Pick pick) {
        ObjectTest test = pick.followed(pick.shown());
        ObjectTest right = pick.followed(pick.right());
        if (test == null || right == null) {
            return Step.named("triangle")
                    .put("triangle", null)
                    .drawnBy(studio -> new PickViews(pick, studio.words()).nothingVisible());
        }
        Interval drawn = pick.shown().ray().drawn();
        Candidate first =
                Candidate.of(test, drawn, CANDIDATES).stream().findFirst().orElse(null);
        Step.Builder step = Step.named("triangle")
                .put("accepted", Role.CAMERA, drawn.times(test.stretch()))
                .given("triangle", Role.HIT, first == null ? null : first.triangle());
        if (first != null) {
            Triangle triangle = test.object().mesh().triangle(first.triangle());
            MollerTrumbore numbers = first.numbers();
            step.put("v0", triangle.v0())
                    .put("v1", triangle.v1())
                    .put("v2", triangle.v2())
                    .small("e1", Role.X, numbers.e1())
                    .small("e2", Role.Y, numbers.e2())
                    .put("m", numbers.m())
                    .small("det", Role.INK, numbers.det())
                    .put("u", Role.X, numbers.u())
                    .put("v", Role.Y, numbers.v())
                    .put("t", Role.RAY, numbers.t());
        }
        return step.put("triangleHit", test.found() != null)
                .drawnBy(studio -> figures(new PickViews(pick, studio.words()), right));
    }

    private static Figures figures(PickViews views, ObjectTest test) {
        List<Candidate> candidates =
                Candidate.of(test, views.pick().right().ray().drawn(), CANDIDATES);
        Space from = views.localSpaces().withRays(test, BoundsStage.framed(test), 0);
        Space to = from;
        Sketch marks = new Sketch();
        if (candidates.isEmpty()) {
            marks.add(SceneMarks.box(test.object(), Style.line(Role.BOUNDS)));
        } else {
            Triangle triangle = test.object().mesh().triangle(candidates.get(0).triangle());
            double radius = Math.max(
                    Aabb.around(triangle.corners()).radius(),
                    1e-5 * test.object().mesh().bounds().reach());
            to = views.localSpaces()
                    .local(
                            test,
                            Aabb.centredOn(triangle.centre(), Vec3.ONE.times(0.8 * radius))
                                    .corners(),
                            views.localSpaces().besideRay(test, asideTowardsFace(views, test, triangle)),
                            0);
            draw(marks, test, candidates);
        }
        return views.figures(
                List.of(),
                views.closeUp(test, marks, from, to),
                diagram(candidates, views.words()),
                Map.of("candidates", table(candidates, views.words())));
    }

    /** Steps off the ray towards the side that the triangle faces, so that it is never seen edge-on or from behind. */
    private static double asideTowardsFace(PickViews views, ObjectTest test, Triangle triangle) {
        Vec3 flips =
                Space.unmirrored(test.target().localFromWorld(), views.pick().convention());
        Vec3 back = test.local().direction().times(-1).times(flips);
        Vec3 normal = triangle.areaNormal().times(flips);
        return back.cross(normal.times(back.dot(normal))).y() >= 0 ? 28 : -28;
    }

    private static void draw(Sketch sketch, ObjectTest test, List<Candidate> candidates) {
        for (int i = candidates.size() - 1; i > 0; i--) {
            Triangle other = test.object().worldTriangle(candidates.get(i).triangle());
            MollerTrumbore numbers = candidates.get(i).numbers();
            if (candidates.get(i).isCrossed()) {
                Vec3 crossing = other.at(numbers.u(), numbers.v());
                sketch.dot(crossing, Role.MUTED, Mark.Symbol.RING).label(crossing, letter(i), Role.MUTED);
            } else {
                sketch.polygon(other.corners(), Style.thin(Role.INK).faded(0.6))
                        .label(other.centre(), letter(i), Role.INK);
            }
        }
        Candidate first = candidates.get(0);
        Triangle triangle = test.object().worldTriangle(first.triangle());
        MollerTrumbore numbers = first.numbers();
        sketch.polygon(triangle.corners(), Style.line(role(first, 0)).filled(0.4))
                .arrow(triangle.v0(), triangle.v1(), Style.bold(Role.X))
                .arrow(triangle.v0(), triangle.v2(), Style.bold(Role.Y))
                .label(triangle.at(0.55, 0), "e₁", Role.X)
                .label(triangle.at(0, 0.55), "e₂", Role.Y);
        if (numbers.det() != 0) {
            Vec3 point = triangle.at(numbers.u(), numbers.v());
            sketch.line(triangle.at(numbers.u(), 0), point, Style.line(Role.Y).dash())
                    .line(triangle.at(0, numbers.v()), point, Style.line(Role.X).dash())
                    .dot(point, Role.RAY, Mark.Symbol.DISC);
        }
        sketch.point(triangle.v0(), "v₀", Role.INK)
                .label(triangle.v1(), "v₁", Role.INK)
                .label(triangle.v2(), "v₂", Role.INK);
    }

    /** Every triangle is the same triangle in (u, v), so one picture holds all the candidates. */
    private static Diagram diagram(List<Candidate> candidates, Words words) {
        Plot plot =
                Plot.fitting(List.of(new Vec2(-0.6, -0.45), new Vec2(1.6, 1.3)), new Vec2(8, 8), new Vec2(392, 262));
        Interval us = plot.xs();
        Interval vs = plot.ys();
        Sketch sketch = new Sketch()
                .line(
                        plot.at(0, vs.min()),
                        plot.at(0, vs.max()),
                        Style.thin(Role.FAINT).dash())
                .line(
                        plot.at(us.min(), 0),
                        plot.at(us.max(), 0),
                        Style.thin(Role.FAINT).dash())
                .line(
                        plot.at(1 - vs.max(), vs.max()),
                        plot.at(1 - vs.min(), vs.min()),
                        Style.thin(Role.FAINT).dash())
                .shape(
                        List.of(plot.at(0, 0), plot.at(1, 0), plot.at(0, 1)),
                        Style.line(Role.HIT).filled(0.18))
                .arrow(plot.at(0, 0), plot.at(1, 0), Style.bold(Role.X))
                .arrow(plot.at(0, 0), plot.at(0, 1), Style.bold(Role.Y))
                .label(plot.at(0, -0.07), "v₀", Role.INK, Anchor.LEFT)
                .label(plot.at(1.02, 0.07), "v₁: u = 1", Role.X, Anchor.RIGHT)
                .label(plot.at(0.02, 1.06), "v₂: v = 1", Role.Y, Anchor.RIGHT)
                .label(plot.at(us.min(), 0.62), "u < 0", Role.REJECTED, Anchor.RIGHT)
                .label(plot.at(0.5, vs.min()), "v < 0", Role.REJECTED, Anchor.ABOVE)
                .label(plot.at(us.max(), 1.1), "u + v > 1", Role.REJECTED, Anchor.LEFT);
        for (int i = 0; i < candidates.size(); i++) {
            Candidate candidate = candidates.get(i);
            Vec2 uv = new Vec2(candidate.numbers().u(), candidate.numbers().v());
            if (Double.isFinite(uv.length()) && !plot.shows(uv)) {
                Vec2 edge = plot.at(
                        new Interval(us.min() + 0.1, us.max() - 0.1).clamp(uv.x()),
                        new Interval(vs.min() + 0.1, vs.max() - 0.1).clamp(uv.y()));
                Vec2 outwards = plot.at(uv).minus(edge);
                sketch.arrow(edge, edge.plus(outwards.times(14 / outwards.length())), Style.thin(Role.REJECTED))
                        .label(edge, letter(i), Role.MUTED, Anchor.NEAR);
            } else if (plot.shows(uv)) {
                boolean winner = role(candidate, i) == Role.HIT;
                if (winner) {
                    sketch.line(
                                    plot.at(uv.x(), 0),
                                    plot.at(uv),
                                    Style.thin(Role.Y).dash())
                            .line(
                                    plot.at(0, uv.y()),
                                    plot.at(uv),
                                    Style.thin(Role.X).dash());
                }
                sketch.dot(plot.at(uv), role(candidate, i), winner ? Mark.Symbol.DISC : Mark.Symbol.RING);
                sketch.label(plot.at(uv), letter(i), winner ? Role.HIT : Role.MUTED, Anchor.NEAR);
            }
        }
        return sketch.diagram(words.get("diagram.triangle"));
    }

    private static Table table(List<Candidate> candidates, Words words) {
        return Table.of(
                words.get("table.candidates"),
                IntStream.range(0, candidates.size())
                        .mapToObj(i -> {
                            Candidate candidate = candidates.get(i);
                            MollerTrumbore numbers = candidate.numbers();
                            String verdict = i > 0 && candidate.verdict() == Verdict.HIT
                                    ? "farther"
                                    : Names.of(candidate.verdict());
                            return Table.Row.of(
                                    role(candidate, i),
                                    letter(i) + " " + candidate.triangle(),
                                    numbers.u(),
                                    numbers.v(),
                                    numbers.t(),
                                    words.get("verdict." + verdict));
                        })
                        .toList());
    }

    private static Role role(Candidate candidate, int place) {
        return place == 0 && candidate.verdict() == Verdict.HIT ? Role.HIT : Role.REJECTED;
    }

    private static String letter(int place) {
        return Character.toString('A' + place);
    }
}
