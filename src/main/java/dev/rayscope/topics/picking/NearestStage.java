package dev.rayscope.topics.picking;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.picking.Hit;
import dev.rayscope.core.picking.ObjectTest;
import dev.rayscope.core.picking.PickTrace;
import dev.rayscope.core.picking.Reprojection;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Figures;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Space;
import dev.rayscope.lesson.figure.Style;
import dev.rayscope.lesson.figure.Table;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Stage 8: the nearest of the objects' hits, where it sits in the mesh, and the way back to the pixel. */
final class NearestStage {
    private static final int MOST_BARS = 4;
    private static final int MOST_ROWS = 8;
    private static final double CELL = 41;

    private NearestStage() {}

    static Step step(Pick pick) {
        Map<String, Double> distances = new LinkedHashMap<>();
        hits(pick.shown()).forEach(hit -> distances.put(hit.object().name(), hit.distance()));
        Hit hit = pick.shown().hit();
        Step.Builder step = Step.named("nearest")
                .put("distances", distances)
                .put("winner", Role.HIT, hit == null ? null : hit.object().name());
        if (hit != null) {
            Mesh mesh = hit.object().mesh();
            Reprojection back = Reprojection.of(hit.point(), pick.scene());
            step.given("pickedTriangle", Role.HIT, hit.triangle())
                    .put("localT", Role.RAY, hit.local().t())
                    .put(
                            "winnerStretch",
                            pick.shown()
                                    .objects()
                                    .get(pick.shown().mostInvolved())
                                    .stretch())
                    .put("distance", Role.HIT, hit.distance())
                    .put("point", Role.HIT, hit.point())
                    .put("normal", hit.object().worldNormal(hit.triangle()))
                    .given("startIndex", Role.INK, 3 * hit.triangle())
                    .given("baseVertex", Role.INK, mesh.partOf(hit.triangle()).baseVertex())
                    .given("indices", Role.HIT, mesh.drawIndices(hit.triangle()))
                    .put("clip", back.clip())
                    .put("backInNdc", back.ndc())
                    .put("backOnScreen", Role.RAY, back.pixel());
        }
        return step.drawnBy(studio -> figures(new PickViews(pick, studio.words())));
    }

    private static List<Hit> hits(PickTrace trace) {
        return trace.objects().stream()
                .flatMap(test -> Stream.ofNullable(test.hit()))
                .sorted(Comparator.comparingDouble(Hit::distance))
                .toList();
    }

    private static Figures figures(PickViews views) {
        Pick pick = views.pick();
        Sketch marks = new Sketch();
        List<Hit> hits = hits(pick.right());
        for (int i = 0; i < Math.min(hits.size(), MOST_BARS); i++) {
            Hit hit = hits.get(i);
            marks.point(
                    hit.point(),
                    hit.object().name() + " " + Quantity.text(hit.distance()),
                    i == 0 ? Role.HIT : Role.REJECTED);
        }
        ObjectTest followed = pick.followed(pick.right());
        Space from =
                followed == null ? views.spaces().world() : views.localSpaces().local(followed, LocalStage.ROOM);
        return views.figures(
                List.of(),
                views.overview(marks, from, views.spaces().world()),
                diagram(pick, hits, views.words()),
                Map.of("hits", table(pick.right(), views.words())));
    }

    private static Diagram diagram(Pick pick, List<Hit> hits, Words words) {
        List<Hit> shown = hits.stream().limit(MOST_BARS).toList();
        double farthest = shown.stream()
                .mapToDouble(Hit::distance)
                .max()
                .orElse(pick.scene().camera().targetDistance());
        Plot plot = new Plot(
                new Vec2(20, 0),
                new Vec2(360, 1),
                new Interval(0, 1.2 * Math.max(farthest, Checks.SMALLEST)),
                new Interval(0, 1));
        Sketch sketch = new Sketch();
        List<ObjectTest> others = pick.right().objects().stream()
                .filter(test -> test.found() == null)
                .limit(MOST_BARS - shown.size())
                .toList();
        double spacing = 30;
        for (int i = 0; i < others.size(); i++) {
            ObjectTest test = others.get(i);
            sketch.label(
                    new Vec2(plot.x(0) - 6, 14 + spacing * shown.size() + 20 * i),
                    test.object().name() + ": " + whyNot(test, words),
                    Role.REJECTED,
                    Anchor.RIGHT);
        }
        for (int i = 0; i < shown.size(); i++) {
            Hit hit = shown.get(i);
            Role role = i == 0 ? Role.HIT : Role.REJECTED;
            double height = 26 + spacing * i;
            sketch.rectangle(
                            new Vec2(plot.x(0), height - 4),
                            new Vec2(plot.x(hit.distance()), height + 4),
                            Style.thin(role).filled(0.45))
                    .label(new Vec2(plot.x(0) - 6, height - 13), hit.object().name(), role, Anchor.RIGHT)
                    .label(new Vec2(plot.x(hit.distance()), height), Quantity.text(hit.distance()), role, Anchor.RIGHT);
        }
        plot.axis(sketch, 130, "");
        if (hits.isEmpty()) {
            sketch.label(new Vec2(190, 210), words.get("diagram.noHit"), Role.MUTED, Anchor.CENTRE);
        } else {
            indexBuffer(sketch, hits.get(0), words);
        }
        return sketch.diagram(words.get("diagram.nearest"));
    }

    /** The winner's three indices, between those of the triangles before and after it. */
    private static void indexBuffer(Sketch sketch, Hit hit, Words words) {
        Mesh mesh = hit.object().mesh();
        double top = 198;
        sketch.label(
                new Vec2(10, top - 16),
                words.get("diagram.indexBuffer", hit.object().name()),
                Role.INK,
                Anchor.RIGHT);
        for (int place = 0; place < 9; place++) {
            int triangle = hit.triangle() - 1 + place / 3;
            if (triangle >= 0 && triangle < mesh.triangleCount()) {
                boolean picked = triangle == hit.triangle();
                Vec2 corner = new Vec2(16 + CELL * place, top);
                sketch.rectangle(
                        corner,
                        corner.plus(CELL, 26),
                        picked ? Style.line(Role.HIT).filled(0.2) : Style.thin(Role.FAINT));
                sketch.label(
                        corner.plus(CELL / 2, 13),
                        mesh.drawIndices(triangle).get(place % 3).toString(),
                        picked ? Role.HIT : Role.MUTED,
                        Anchor.CENTRE);
            }
        }
        Vec2 start = new Vec2(16 + 3 * CELL, top + 28);
        sketch.arrow(start.plus(0, 22), start, Style.thin(Role.INK))
                .label(
                        start.plus(2, 16),
                        words.get("diagram.startIndex", Integer.toString(3 * hit.triangle())),
                        Role.INK,
                        Anchor.RIGHT);
    }

    private static Table table(PickTrace trace, Words words) {
        Hit winner = trace.hit();
        return Table.of(
                words.get("table.hits"),
                trace.objects().stream()
                        .sorted(Comparator.comparingDouble(NearestStage::distance))
                        .limit(MOST_ROWS)
                        .map(test -> {
                            Hit hit = test.hit();
                            if (hit == null) {
                                return Table.Row.of(
                                        Role.REJECTED, test.object().name(), "", "", "", whyNot(test, words));
                            }
                            boolean won = Hit.sameAnswer(hit, winner);
                            return Table.Row.of(
                                    won ? Role.HIT : Role.INK,
                                    test.object().name(),
                                    hit.local().t(),
                                    test.stretch(),
                                    hit.distance(),
                                    words.get(won ? "verdict.hit" : "verdict.farther"));
                        })
                        .toList());
    }

    private static String whyNot(ObjectTest test, Words words) {
        return test.boxHit() ? words.get("verdict.noTriangle") : BoundsStage.verdict(test, words);
    }

    private static double distance(ObjectTest test) {
        Hit hit = test.hit();
        return hit == null ? Double.POSITIVE_INFINITY : hit.distance();
    }
}
