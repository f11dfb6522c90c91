package dev.rayscope.core.brushes;

/** A brush's pattern, over the square from -1 to 1 in u and v. */
public interface Mask {
    /** From 0 to 1. */
    double at(double u, double v);

    /** 0 in the middle, and 1 on the outline, towards which the brush fades. */
    default double distance(double u, double v) {
        return Math.max(Math.abs(u), Math.abs(v));
    }
}
