package dev.rayscope.topics.terrain.decals;

import dev.rayscope.assets.Names;
import dev.rayscope.core.decals.Decal;
import dev.rayscope.core.decals.DecalSettings;
import dev.rayscope.core.decals.Receiver;
import dev.rayscope.core.decals.Way;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.image.Srgb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.lesson.Kind;
import dev.rayscope.lesson.Param;
import dev.rayscope.lesson.Setting;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.figure.PixelPicture;
import java.util.List;
import java.util.stream.Stream;

/** The lesson's settings. */
final class DecalParams {
    static final double MOST_LIFT = 5;

    static final Setting<String> WAY =
            new Setting<>("way", new Kind.Choice(Names.all(Way.class)), Names.of(Way.CLIPPED));
    static final Setting<Double> SIZE = Setting.number("size", 12, 1, 40);
    static final Setting<Double> DEPTH = Setting.number("depth", 10, 0.5, 80);
    static final Setting<String> AIM = Setting.choice("aim", "normal", "down");
    static final Setting<Double> LIFT = Setting.number("lift", 0.2, 0, MOST_LIFT);
    static final Setting<Double> BIAS = Setting.number("bias", 64, 0, 200);
    static final Setting<Double> SLOPE_BIAS = Setting.number("slopeBias", 0.1, 0, 1);
    static final Setting<Double> STEEPEST = Setting.number("steepest", 80, 20, 180);

    private static final int TEXELS = 256;
    private static final Bitmap TARGET = Bitmap.of(TEXELS, TEXELS, DecalParams::target);

    private DecalParams() {}

    static List<Param> all() {
        return Stream.of(WAY, SIZE, DEPTH, AIM, LIFT, BIAS, SLOPE_BIAS, STEEPEST, PixelPicture.WIPE)
                .map(Setting::param)
                .toList();
    }

    static Way way(Values values) {
        return Names.parse(Way.class, WAY.in(values));
    }

    static Decal decal(Values values, Receiver.Spot spot) {
        Vec3 axis = AIM.in(values).equals("normal") ? spot.normal() : Vec3.Y;
        return Decal.facing(
                spot.point(),
                axis,
                SIZE.in(values),
                DEPTH.in(values),
                values.scene().convention());
    }

    /** A decal that suits the terrain would swallow a model. */
    static Values sizedToScene(Values values) {
        double fitting = Math.rint(values.scene().bounds().size().largestMagnitude() / 2) / 2;
        double size = new Interval(1, SIZE.initial()).clamp(fitting);
        return DEPTH.set(SIZE.set(values, size), size);
    }

    static DecalSettings settings(Values values) {
        return new DecalSettings(TARGET, LIFT.in(values), BIAS.in(values), SLOPE_BIAS.in(values), STEEPEST.in(values));
    }

    /** Rings on a chequered square with round corners. Circles and squares both give away any stretch. */
    private static int target(int column, int row) {
        double x = 2 * (column + 0.5) / TEXELS - 1;
        double y = 2 * (row + 0.5) / TEXELS - 1;
        double radius = Math.hypot(x, y);
        double edge = Math.hypot(Math.max(Math.abs(x) - 0.8, 0), Math.max(Math.abs(y) - 0.8, 0));
        boolean dark = (column * 8 / TEXELS + row * 8 / TEXELS) % 2 == 0;
        int rings = (int) (radius / 0.14) % 2 == 0 ? 0xE8501E : 0xFFFFFF;
        int colour = radius < 0.7 ? rings : edge > 0.12 ? 0xFFFFFF : dark ? 0x24408E : 0xDDE6F5;
        return Srgb.toByte((0.19 - edge) * TEXELS / 2) << 24 | colour;
    }
}
