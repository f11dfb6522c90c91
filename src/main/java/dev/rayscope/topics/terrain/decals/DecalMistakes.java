package dev.rayscope.topics.terrain.decals;

import static java.util.Objects.requireNonNullElse;

import dev.rayscope.assets.Names;
import dev.rayscope.core.decals.Way;
import dev.rayscope.core.geometry.Lazy;
import dev.rayscope.lesson.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lesson's mistakes. Each is a bad choice of settings. */
final class DecalMistakes {
    static final List<String> IDS = List.of("z-fighting", "floating", "stretching");

    private DecalMistakes() {}

    /** {@code placed} is the clicked decal as it would be without the mistake. */
    static Values settings(Values values, @Nullable Lazy<Shot.Placed> placed) {
        return switch (requireNonNullElse(values.mistake(), "")) {
            case "z-fighting" -> noBias(values);
            case "floating" -> placed == null ? values : liftedClear(values, placed.get());
            case "stretching" -> straightDown(values);
            default -> values;
        };
    }

    /** Wrong: the clipped triangles lie in the surface, so rounding decides which of the two is in front. */
    private static Values noBias(Values values) {
        Values clipped = DecalParams.WAY.set(values, Names.of(Way.CLIPPED));
        return DecalParams.SLOPE_BIAS.set(DecalParams.BIAS.set(clipped, 0.0), 0.0);
    }

    /** Wrong: a flat quad, lifted until no ground pokes through it. */
    private static Values liftedClear(Values values, Shot.Placed placed) {
        double clear = placed.decal().heightsOf(placed.clipped()).max() + DecalParams.LIFT.in(values);
        Values quad = DecalParams.WAY.set(values, Names.of(Way.QUAD));
        return DecalParams.LIFT.set(quad, Math.min(clear, DecalParams.MOST_LIFT));
    }

    /** Wrong: the picture is projected straight down through a tall box, however steep the ground is. */
    private static Values straightDown(Values values) {
        Values down = DecalParams.AIM.set(values, "down");
        return DecalParams.STEEPEST.set(DecalParams.DEPTH.set(down, 80.0), 180.0);
    }
}
