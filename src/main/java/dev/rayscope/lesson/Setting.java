package dev.rayscope.lesson;

import java.util.List;

/** A parameter that belongs to a topic and not to the scene. */
public record Setting<T>(String id, Kind<T> kind, T initial) {
    public static Setting<String> choice(String id, String... options) {
        return new Setting<>(id, new Kind.Choice(List.of(options)), options[0]);
    }

    public static Setting<Double> number(String id, double initial, double min, double max) {
        return new Setting<>(id, new Kind.Bounded(min, max), initial);
    }

    /** The same kind of setting under another name and default. */
    public Setting<T> like(String otherId, T otherInitial) {
        return new Setting<>(otherId, kind, otherInitial);
    }

    public T in(Values values) {
        String text = values.settings().get(id);
        return text == null ? initial : kind.parse(text);
    }

    public Values set(Values values, T value) {
        return values.withSetting(id, value.equals(initial) ? null : kind.format(value));
    }

    public Values reset(Values values) {
        return set(values, initial);
    }

    public Param param() {
        return Param.of(id, kind, this::in, this::set);
    }
}
