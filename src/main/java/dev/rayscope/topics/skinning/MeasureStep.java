package dev.rayscope.topics.skinning;

import dev.rayscope.assets.Names;
import dev.rayscope.assets.Numbers;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.skinning.Limb;
import dev.rayscope.core.skinning.Method;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Style;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What twisting and bending the chosen joint does to the skin round it, by each method. */
final class MeasureStep {
    private static final int DEGREES_APART = 15;

    private MeasureStep() {}

    static Step step(Stance stance) {
        Values values = stance.values();
        int joint = stance.controls().joint(values);
        Limb limb = stance.skeleton().limb(joint);
        double bend = stance.controls().angle(joint, "bend").in(values);
        double twist = stance.controls().angle(joint, "twist").in(values);
        return stance.step("measure")
                .drawnBy(studio -> new SkinViews(stance, studio.words())
                        .figures(
                                (sketch, method, posed) -> limb.ring(posed)
                                        .forEach(
                                                wedge -> sketch.line(wedge.v1(), wedge.v2(), Style.bold(role(method)))),
                                plot(
                                        stance,
                                        limb,
                                        Controls.AGAINST.in(values).equals("twist") ? twist : bend,
                                        studio.words())))
                .measuredBy((preview, measures) -> {
                    for (Method method : Method.values()) {
                        Limb.Measures measured = limb.measure(bend, twist, method);
                        String name = Names.of(method);
                        measures.put(name + "Area", role(method), measured.area())
                                .put(name + "Volume", role(method), measured.volume())
                                .put(name + "Bulge", role(method), measured.bulge());
                    }
                });
    }

    private static Role role(Method method) {
        return method == Method.LBS ? Role.X : Role.HIT;
    }

    private static Diagram plot(Stance stance, Limb limb, double now, Words words) {
        String against = Controls.AGAINST.in(stance.values());
        String measure = Controls.MEASURE.in(stance.values());
        Map<Method, double[]> curves = new EnumMap<>(Method.class);
        for (Method method : Method.values()) {
            List<Limb.Measures> measured = stance.skeleton()
                    .curves
                    .get(
                            List.of(limb, against, method),
                            () -> IntStream.rangeClosed(0, 180 / DEGREES_APART)
                                    .mapToObj(i -> against.equals("twist")
                                            ? limb.measure(0, i * DEGREES_APART, method)
                                            : limb.measure(i * DEGREES_APART, 0, method))
                                    .toList());
            curves.put(
                    method,
                    measured.stream()
                            .mapToDouble(each -> measure.equals("area")
                                    ? each.area()
                                    : measure.equals("volume") ? each.volume() : each.bulge())
                            .toArray());
        }
        DoubleSummaryStatistics range =
                curves.values().stream().flatMapToDouble(Arrays::stream).summaryStatistics();
        if (!Double.isFinite(range.getSum())) {
            return Sketch.message(words.get("diagram.nothingToMeasure"));
        }
        Plot plot = new Plot(
                new Vec2(52, 226),
                new Vec2(366, 34),
                new Interval(0, 180),
                new Interval(Math.min(range.getMin(), 0.98), Math.max(range.getMax(), 1.02)));
        Sketch sketch = new Sketch()
                .line(plot.at(0, 1), plot.at(180, 1), Style.thin(Role.FAINT).dash())
                .line(
                        plot.at(Math.abs(now), plot.ys().min()),
                        plot.at(Math.abs(now), plot.ys().max()),
                        Style.thin(Role.RAY).dash());
        DoubleStream.of(1, plot.ys().min(), plot.ys().max())
                .forEach(share -> sketch.label(
                        plot.at(0, share), Numbers.decimals(100 * share, 0) + "%", Role.MUTED, Anchor.LEFT));
        curves.forEach((method, shares) -> {
            sketch.curve(
                    IntStream.range(0, shares.length)
                            .mapToObj(i -> plot.at(i * DEGREES_APART, shares[i]))
                            .toList(),
                    method == Method.LBS ? Style.bold(role(method)).dash() : Style.bold(role(method)));
            sketch.label(
                    new Vec2(method == Method.LBS ? 130 : 280, 14),
                    words.get("method." + Names.of(method)),
                    role(method),
                    Anchor.CENTRE);
        });
        plot.axis(sketch, 232, "°");
        return sketch.diagram(words.get(
                "diagram.measure",
                words.get("option." + measure),
                words.get("option." + against).toLowerCase(Locale.ROOT)));
    }
}
