package dev.rayscope.core.shading;

/**
 * How a shadow map is made and read.
 *
 * @param bias taken from a point's depth before it is compared
 * @param slopeBias in the depth pass; at 1 it just covers a flat surface across the whole kernel
 * @param normalOffset how far a point is moved along its normal before the lookup, in texels
 * @param kernel the side of the square of texels that is compared; odd
 * @param fit the size of the light's frustum; at 1 it just holds the scene
 */
public record ShadowSettings(
        int size,
        int depthBits,
        double bias,
        double slopeBias,
        double normalOffset,
        int kernel,
        boolean cullFront,
        double fit) {}
