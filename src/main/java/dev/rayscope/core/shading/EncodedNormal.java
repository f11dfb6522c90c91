package dev.rayscope.core.shading;

import dev.rayscope.core.image.Srgb;
import dev.rayscope.core.math.Vec3;
import java.util.List;

/** A unit normal's trip into three bytes and back. */
public record EncodedNormal(Vec3 normal, Vec3 colour, int rgb) {
    /** Moves each component from -1 … 1 to 0 … 1, and rounds it to a byte. */
    public static EncodedNormal of(Vec3 normal) {
        Vec3 colour = normal.plus(Vec3.ONE).times(0.5);
        return new EncodedNormal(normal, colour, Srgb.pack(colour.x(), colour.y(), colour.z()));
    }

    public static List<Integer> bytes(int rgb) {
        return List.of((rgb >> 16) & 0xFF, (rgb >> 8) & 0xFF, rgb & 0xFF);
    }

    public static Vec3 decode(int rgb) {
        return new Vec3((rgb >> 16) & 0xFF, (rgb >> 8) & 0xFF, rgb & 0xFF)
                .times(2 / 255.0)
                .minus(Vec3.ONE);
    }

    /** The angle that rounding cost. */
    public double errorDegrees() {
        return normal.degreesTo(decode(rgb));
    }
}
