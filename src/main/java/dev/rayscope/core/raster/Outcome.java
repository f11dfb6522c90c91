package dev.rayscope.core.raster;

/** What became of a fragment: the first test that it failed, or none. */
public enum Outcome {
    FAILED_ALPHA,
    FAILED_STENCIL,
    FAILED_DEPTH,
    WRITTEN
}
