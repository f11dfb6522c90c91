package dev.rayscope.core.brushes;

import org.joml.SimplexNoise;

/** The masks that every library starts with. */
public enum BuiltInMask implements Mask {
    ROUND,
    SQUARE,
    RING,
    ROUGH,
    RIPPLES;

    @Override
    public double at(double u, double v) {
        return switch (this) {
            case ROUND, SQUARE -> 1;
            case RING -> Math.exp(-Math.pow((distance(u, v) - 0.55) / 0.22, 2));
            case ROUGH -> Math.pow(1 - Math.abs(SimplexNoise.noise(1.6f * (float) u + 5, 1.6f * (float) v)), 2);
            case RIPPLES -> 0.5 + 0.5 * Math.cos(10 * u + 2 * Math.sin(3 * v));
        };
    }

    @Override
    public double distance(double u, double v) {
        return this == SQUARE ? Mask.super.distance(u, v) : Math.sqrt(u * u + v * v);
    }
}
