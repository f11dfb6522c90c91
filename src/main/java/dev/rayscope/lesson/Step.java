package dev.rayscope.lesson;

import dev.rayscope.lesson.figure.Figures;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One idea of a lesson. Its figures are only drawn up when someone looks at them. */
public record Step(String id, Map<String, Quantity> quantities, Function<Studio, Figures> figures) {
    public static Builder named(String id) {
        return new Builder(id);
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

        /** An input, shown as it was typed. */
        public Builder given(String name, Role role, @Nullable Object value) {
            return put(name, new Quantity(value, role, Quantity.Digits.BRIEF));
        }

        private Builder put(String name, Quantity quantity) {
            quantities.put(name, quantity);
            return this;
        }

        public Step drawnBy(Function<Studio, Figures> figures) {
            return new Step(id, Collections.unmodifiableMap(quantities), figures);
        }
    }
}
