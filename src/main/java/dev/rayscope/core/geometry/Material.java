package dev.rayscope.core.geometry;

import dev.rayscope.core.image.Bitmap;
import org.jspecify.annotations.Nullable;

/** A surface's colour as 0xRRGGBB in sRGB, and the texture that multiplies it. */
public record Material(int colour, @Nullable Bitmap texture) {
    public static final Material PLAIN = new Material(0xC4C9D1, null);
}
