package dev.rayscope.core.geometry;

import dev.rayscope.core.image.Bitmap;
import org.jspecify.annotations.Nullable;

/** A surface's colour as 0xRRGGBB in sRGB, the texture that multiplies it, and its tangent-space normal map. */
public record Material(
        int colour, @Nullable Bitmap texture, @Nullable Bitmap normalMap) {
    public static final Material PLAIN = new Material(0xC4C9D1, null);

    public Material(int colour, @Nullable Bitmap texture) {
        this(colour, texture, null);
    }
}
