package dev.rayscope.core.brushes;

/** What a brush does to the samples under it. */
public enum Tool {
    RAISE,
    LOWER,
    SMOOTH,
    FLATTEN,
    PAINT
}
