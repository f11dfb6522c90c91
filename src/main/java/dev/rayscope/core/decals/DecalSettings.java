package dev.rayscope.core.decals;

import dev.rayscope.core.image.Bitmap;

/**
 * How decals are drawn.
 *
 * @param lift how far a quad stands off the surface
 * @param biasSteps how many steps of the depth buffer the surface's own triangles are pulled towards the eye
 * @param slopeBias and how many pixels' worth of their slope in depth
 * @param steepest the angle between normal and axis, in degrees, at which the picture has faded away
 */
public record DecalSettings(Bitmap picture, double lift, double biasSteps, double slopeBias, double steepest) {
    /** Of a 24-bit depth buffer. */
    public static final double DEPTH_STEP = 1.0 / ((1 << 24) - 1);

    private static final double FADE_DEGREES = 12;

    /** How much of the picture shows on a surface whose normal has this cosine with the axis. */
    public double fade(double cosine) {
        double degrees = Math.toDegrees(Math.acos(Math.max(-1, Math.min(1, cosine))));
        return Math.max(0, Math.min(1, (steepest - degrees) / FADE_DEGREES));
    }
}
