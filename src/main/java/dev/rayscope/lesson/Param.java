package dev.rayscope.lesson;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the user can change, declared once. Controls, the command line and saved states all go through its
 * text form. {@code name} finds its label; an object's parameter also has an {@code owner}, the object's name.
 */
public record Param(
        String name,
        @Nullable String owner,
        Kind<?> kind,
        Function<Values, String> getter,
        BiFunction<Values, String, Values> setter) {
    public static <T> Param of(String name, Kind<T> kind, Function<Values, T> get, BiFunction<Values, T, Values> set) {
        return new Param(
                name,
                null,
                kind,
                values -> kind.format(get.apply(values)),
                (values, text) -> set.apply(values, kind.parse(text)));
    }

    public String id() {
        return owner == null ? name : owner + "." + name;
    }

    public String text(Values values) {
        return getter.apply(values);
    }

    /** Throws an IllegalArgumentException that says why, if the value cannot be used. */
    public Values with(Values values, String text) {
        return setter.apply(values, text);
    }

    public Param ownedBy(String object) {
        return new Param(name, object, kind, getter, setter);
    }
}
