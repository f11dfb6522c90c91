package dev.rayscope.lesson;

import dev.rayscope.lesson.figure.Figures;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One idea of a lesson. Its figures are only drawn up when someone looks at them, and so are its {@code measures}:
 * quantities that take a whole picture to work out. Given true, those may come from a preview. */
public record Step(
        String id,
        Map<String, Quantity> quantities,
        Function<Boolean, Map<String, Quantity>> measures,
        Function<Studio, Figures> figures) {
    public static Builder named(String id) {
        return new Builder(id);
    }

    /** The measuring is told whether a preview will do, and puts its results into the builder that it is given. */
    public Step measuredBy(BiConsumer<Boolean, Builder> measuring) {
        return new Step(
                id,
                quantities,
                preview -> {
                    Builder results = new Builder(id);
                    measuring.accept(preview, results);
                    return results.quantities;
                },
                figures);
    }

    /** The same step, with its measures worked out and among its quantities. */
    public Step measured(boolean preview) {
        Map<String, Quantity> all = new LinkedHashMap<>(quantities);
        all.putAll(measures.apply(preview));
        return new Step(id, all, unused -> Map.of(), figures);
    }

    /** Collects quantities in the order in which they are worked out. */
    public static final class Builder {
        private final String id;
        private final Map<String, Quantity> quantities = new LinkedHashMap<>();

        private Builder(String id) {
            this.id = id;
        }

        /** A result, shown to three decimals. */
        public Builder put(String name, Role role, @Nullable Object value) {
            return put(name, new Quantity(value, role, Quantity.Digits.FIXED));
        }

        public Builder put(String name, @Nullable Object value) {
            return put(name, Role.INK, value);
        }

        /** A result that may be far smaller than a thousandth and still matter. */
        public Builder small(String name, Role role, @Nullable Object value) {
            return put(name, new Quantity(value, role, Quantity.Digits.SIGNIFICANT));
        }

        /** A result whose fourth decimal matters, as a depth's does. */
        public Builder precise(String name, Role role, Object value) {
            return put(name, new Quantity(value, role, Quantity.Digits.PRECISE));
        }

        /** An input, shown as it was typed. */
        public Builder given(String name, Role role, @Nullable Object value) {
            return put(name, new Quantity(value, role, Quantity.Digits.BRIEF));
        }

        private Builder put(String name, Quantity quantity) {
            quantities.put(name, quantity);
            return this;
        }

        public Step drawnBy(Function<Studio, Figures> figures) {
            return new Step(id, Collections.unmodifiableMap(quantities), preview -> Map.of(), figures);
        }
    }
}
