package dev.rayscope.core.brushes;

/** A texture that can be painted. The first is the ground's own, and has whatever weight the others leave. */
public enum Layer {
    GROUND,
    SAND,
    ROCK,
    SNOW
}
