package dev.rayscope.content;

import dev.rayscope.lesson.Values;

/** A lesson's values, and the preset that they started from. */
public record Setup(String preset, Values values) {
    public Setup with(Values other) {
        return new Setup(preset, other);
    }
}
