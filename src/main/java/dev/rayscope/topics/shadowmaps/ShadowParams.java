package dev.rayscope.topics.shadowmaps;

import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.shading.Light;
import dev.rayscope.core.shading.ShadowSettings;
import dev.rayscope.lesson.Kind;
import dev.rayscope.lesson.Param;
import dev.rayscope.lesson.Setting;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.figure.PixelPicture;
import java.util.List;
import java.util.stream.Stream;

/** The lesson's settings. Each also has another value, for the far side of the wipe. */
final class ShadowParams {
    /** A setting, and its twin with a default that makes a telling comparison. */
    private record Pair<T>(Setting<T> own, Setting<T> other) {
        Pair(Setting<T> own, T other) {
            this(own, own.like("other." + own.id(), other));
        }

        Values switched(Values values) {
            return own.set(values, other.in(values));
        }
    }

    static final Setting<Vec2> SUN = new Setting<>("sun", new Kind.Point(0.02), new Vec2(0.76, 0.14));
    static final Setting<String> SIZE =
            Setting.choice("size", "128", "256", "512", "1024", "2048").like("size", "512");
    static final Setting<String> BITS =
            Setting.choice("bits", "6", "8", "12", "16", "24").like("bits", "24");
    static final Setting<Double> BIAS = Setting.number("bias", 0.0005, 0, 0.05);
    static final Setting<Double> SLOPE_BIAS = Setting.number("slopeBias", 1, 0, 3);
    static final Setting<Double> NORMAL_OFFSET = Setting.number("normalOffset", 0, 0, 4);
    static final Setting<String> KERNEL =
            Setting.choice("kernel", "1", "3", "5", "7").like("kernel", "3");
    static final Setting<String> CULL = Setting.choice("cull", "none", "front");
    static final Setting<Double> FIT = Setting.number("fit", 0.8, 0.2, 4);
    static final Setting<String> LAMP = Setting.choice("lamp", "directional", "spot");

    static final Setting<Boolean> PAINT = new Setting<>("paint", new Kind.Flag(), true);

    private static final List<Pair<?>> PAIRS = List.of(
            new Pair<>(SIZE, "128"),
            new Pair<>(BITS, "6"),
            new Pair<>(BIAS, 0.03),
            new Pair<>(SLOPE_BIAS, 0.0),
            new Pair<>(NORMAL_OFFSET, 3.0),
            new Pair<>(KERNEL, "7"),
            new Pair<>(CULL, "front"),
            new Pair<>(FIT, 3.0),
            new Pair<>(LAMP, "spot"));

    static final Setting<String> VARY =
            Setting.choice("vary", PAIRS.stream().map(pair -> pair.own.id()).toArray(String[]::new));

    /** A spot light stands this many of the scene's radii away, with a cone that takes in most of it. */
    private static final double SPOT_DISTANCE = 1.5;

    private static final double SPOT_CONE = 58;

    private ShadowParams() {}

    static List<Param> all() {
        return Stream.of(
                        Stream.of(SUN),
                        PAIRS.stream().map(Pair::own),
                        Stream.of(VARY, PAINT, PixelPicture.WIPE),
                        PAIRS.stream().map(Pair::other))
                .<Setting<?>>flatMap(settings -> settings)
                .map(Setting::param)
                .toList();
    }

    private static Pair<?> varied(Values values) {
        return PAIRS.stream()
                .filter(pair -> pair.own.id().equals(VARY.in(values)))
                .findFirst()
                .orElseThrow();
    }

    /** The values on the far side of the wipe. */
    static Values other(Values values) {
        return varied(values).switched(values);
    }

    /** The varied setting's value as text, on whichever side these values are. */
    static String variedText(Values values) {
        return varied(values).own.param().text(values);
    }

    static Shot shot(Values given, Renders renders) {
        Values values = ShadowMistakes.settings(given);
        Scene scene = values.scene().asDrawn();
        boolean spot = LAMP.in(values).equals("spot");
        ShadowSettings settings = new ShadowSettings(
                Integer.parseInt(SIZE.in(values)),
                Integer.parseInt(BITS.in(values)),
                BIAS.in(values),
                SLOPE_BIAS.in(values),
                NORMAL_OFFSET.in(values),
                Integer.parseInt(KERNEL.in(values)),
                CULL.in(values).equals("front"),
                spot ? FIT.in(values) / FIT.initial() : FIT.in(values));
        // The dial is the sky from above, with the way that the default camera looks at its top.
        Vec3 sky = PixelPicture.onHemisphere(SUN.in(values));
        Vec3 towards = new Vec3(sky.x(), sky.z(), sky.y() * scene.convention().forward());
        Aabb bounds = scene.bounds();
        Light light = spot
                ? new Light(
                        towards,
                        bounds.centre().plus(towards.times(SPOT_DISTANCE * Math.max(bounds.radius(), 1e-6))),
                        SPOT_CONE)
                : Light.sun(towards);
        return new Shot(renders, scene, light, settings, values.mistake());
    }
}
