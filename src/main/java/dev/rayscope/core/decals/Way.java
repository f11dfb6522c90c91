package dev.rayscope.core.decals;

/** The ways to draw a decal. */
public enum Way {
    QUAD,
    REDRAW,
    CLIPPED,
    DEPTH
}
