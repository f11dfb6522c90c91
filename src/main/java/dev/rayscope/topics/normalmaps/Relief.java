package dev.rayscope.topics.normalmaps;

import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.image.Srgb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.shading.HeightField;
import java.util.function.DoubleBinaryOperator;
import org.joml.Vector3f;

/** A built-in surface that tiles: its heights, the normal map made from them, and its colours. */
record Relief(HeightField heights, Bitmap normals, Bitmap colours, Bitmap greys) {
    private static final int SIZE = 256;

    /** A height from 0 to 1 at (u, v), how high 1 is in tile widths, and the colours at the two ends. */
    private record Recipe(DoubleBinaryOperator shape, double height, int low, int high) {}

    static Relief of(String name, double depth) {
        Recipe recipe = switch (name) {
            case "bricks" -> new Recipe(Relief::bricks, 0.02, 0x9C968C, 0xC4694B);
            case "studs" -> new Recipe(Relief::studs, 0.04, 0x8D99A8, 0xA9B4C2);
            case "water" ->
                new Recipe(
                        (u, v) -> 0.66 * waves(u, v) + 0.24 * waves(u + v, v - u) + 0.1 * waves(2 * u - v, u + 2 * v),
                        0.11,
                        0x0E4A73,
                        0x2479A8);
            default ->
                new Recipe(
                        (u, v) -> Interval.smoothstep(Math.abs(2 * waves(u, v) - 1) / 0.4), 0.022, 0xFF8A1E, 0x46302C);
        };
        HeightField shape = new HeightField(SIZE, recipe.shape);
        HeightField heights = new HeightField(SIZE, (u, v) -> depth * recipe.height * (shape.at(new Vec2(u, v)) - 1));
        return new Relief(
                heights,
                heights.normalMap(),
                tinted(shape, recipe.low, recipe.high),
                tinted(shape, 0x000000, 0xFFFFFF));
    }

    private static Bitmap tinted(HeightField shape, int low, int high) {
        return Bitmap.of(SIZE, SIZE, (x, y) -> {
            Vector3f colour = Srgb.decodeColour(low).lerp(Srgb.decodeColour(high), (float) Math.pow(shape.at(x, y), 2));
            return 0xFF000000 | Srgb.encodeColour(colour.x, colour.y, colour.z);
        });
    }

    /** Six courses of three bricks, with soft edges and slightly uneven faces. */
    private static double bricks(double u, double v) {
        double across = toEdge(3 * u + Math.floor(6 * v) / 2) / 3;
        double down = toEdge(6 * v) / 6;
        return Interval.smoothstep((across - 0.002) / 0.034)
                * Interval.smoothstep((down - 0.002) / 0.034)
                * (0.8 + 0.2 * waves(2 * u, 2 * v));
    }

    private static double studs(double u, double v) {
        double fromCentre = Math.hypot(0.5 - toEdge(4 * u), 0.5 - toEdge(4 * v));
        return Interval.smoothstep((0.42 - fromCentre) / 0.42);
    }

    /** Whole numbers of waves each way, so that it tiles. */
    private static double waves(double u, double v) {
        double turn = 2 * Math.PI;
        double sum = Math.sin(turn * (2 * u + v) + 1.2 * Math.sin(turn * v))
                + 0.7 * Math.sin(turn * (3 * v - u) + Math.sin(turn * 2 * u))
                + 0.35 * Math.sin(turn * (5 * u + 4 * v) + 2)
                + 0.2 * Math.sin(turn * (7 * v - 6 * u));
        return 0.5 + sum / 4.5;
    }

    /** The distance to the nearest whole number. */
    private static double toEdge(double value) {
        return Math.abs(value - Math.rint(value));
    }
}
