package dev.rayscope.topics.shadowmaps;

import static java.util.Objects.requireNonNullElse;

import dev.rayscope.core.shading.ShadowLookup;
import dev.rayscope.core.shading.ShadowMap;
import dev.rayscope.lesson.Values;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The lesson's mistakes. Two are bad settings, and three replace a stage of the lookup. */
final class ShadowMistakes {
    static final List<String> IDS =
            List.of("acne", "peter-panning", "filtered-before-comparing", "v-not-flipped", "dark-outside-map");

    private ShadowMistakes() {}

    static Values settings(Values values) {
        return switch (requireNonNullElse(values.mistake(), "")) {
            case "acne" -> noBias(values);
            case "peter-panning" -> hugeBias(values);
            default -> values;
        };
    }

    static ShadowLookup lookup(@Nullable String mistake, ShadowMap map) {
        return switch (requireNonNullElse(mistake, "")) {
            case "filtered-before-comparing" -> new FilteredFirst(map);
            case "v-not-flipped" -> new VNotFlipped(map);
            case "dark-outside-map" -> new DarkOutside(map);
            default -> new ShadowLookup(map);
        };
    }

    /** Wrong: nothing allows for a texel's one depth standing for a whole sloping patch. */
    private static Values noBias(Values values) {
        return ShadowParams.NORMAL_OFFSET.set(
                ShadowParams.SLOPE_BIAS.set(ShadowParams.BIAS.set(values, 0.0), 0.0), 0.0);
    }

    /** Wrong: the bias was raised until the acne went, and then some more. */
    private static Values hugeBias(Values values) {
        return ShadowParams.BIAS.set(values, 0.05);
    }

    private static final class FilteredFirst extends ShadowLookup {
        FilteredFirst(ShadowMap map) {
            super(map);
        }

        /** Wrong: the depths are averaged and then compared once, so the answer is still all or nothing. */
        @Override
        protected float filter() {
            float sum = 0;
            for (int y = row - reach; y <= row + reach; y++) {
                for (int x = column - reach; x <= column + reach; x++) {
                    sum += stored(x, y);
                }
            }
            return isLit(sum / ((2 * reach + 1) * (2 * reach + 1))) ? 1 : 0;
        }
    }

    private static final class VNotFlipped extends ShadowLookup {
        VNotFlipped(ShadowMap map) {
            super(map);
        }

        /** Wrong: v has the sign that it needs in the other kind of API. */
        @Override
        protected void toUv(Vector3fc from, Vector2f out) {
            out.set(0.5f + 0.5f * from.x(), 0.5f + 0.5f * ndcUp * from.y());
        }
    }

    private static final class DarkOutside extends ShadowLookup {
        DarkOutside(ShadowMap map) {
            super(map);
        }

        /** Wrong: a black border reads as depth zero, which is in front of everything. */
        @Override
        protected float outside() {
            return 0;
        }
    }
}
