package dev.rayscope.core.math;

import org.joml.Matrix4d;

/** The rectangle of the window that is drawn into, in pixels from the top left, and the depths that it is given. */
public record Viewport(double x, double y, double width, double height, double minDepth, double maxDepth) {
    public Viewport {
        Checks.requireUsable("the viewport's corner", x, y);
        Checks.requirePositive("the viewport's width", width);
        Checks.requirePositive("the viewport's height", height);
        Checks.require(
                0 <= minDepth && minDepth < maxDepth && maxDepth <= 1,
                "the viewport's depths must keep to 0 ≤ minDepth < maxDepth ≤ 1");
    }

    public Viewport(double x, double y, double width, double height) {
        this(x, y, width, height, 0, 1);
    }

    public double aspect() {
        return width / height;
    }

    /** The edges count as inside. */
    public boolean contains(Vec2 point) {
        return x <= point.x() && point.x() <= x + width && y <= point.y() && point.y() <= y + height;
    }

    /** The window position at the given fractions of the width and the height. */
    public Vec2 at(Vec2 fraction) {
        return new Vec2(x + fraction.x() * width, y + fraction.y() * height);
    }

    /** How far across and how far down the viewport a window position lies, each from 0 to 1. */
    public Vec2 fractionOf(Vec2 point) {
        return new Vec2((point.x() - x) / width, (point.y() - y) / height);
    }

    /** The centre of the pixel that holds the point, or the nearest position to it inside the viewport. */
    public Vec2 pixelCentre(Vec2 point) {
        return new Vec2(centre(point.x(), x, width), centre(point.y(), y, height));
    }

    private static double centre(double position, double start, double size) {
        double half = Math.min(size, 1) / 2;
        return new Interval(start + half, start + size - half).clamp(Math.floor(position) + 0.5);
    }

    /** The viewport matrix: it stretches the NDC box over this rectangle and its depths. */
    public Matrix4d screenFromNdc(Convention convention) {
        Interval ndcDepth = convention.ndcDepth();
        double depthScale = (maxDepth - minDepth) / ndcDepth.length();
        return new Matrix4d()
                .translation(x + width / 2, y + height / 2, minDepth - depthScale * ndcDepth.min())
                .scale(width / 2, -convention.ndcUp() * height / 2, depthScale);
    }

    /** Undoes the viewport matrix for x and y. Pixel rows count downwards, so y flips where NDC y points up. */
    public Vec2 toNdc(Vec2 click, Convention convention) {
        Vec2 fraction = fractionOf(click);
        return new Vec2(2 * fraction.x() - 1, convention.ndcUp() * (1 - 2 * fraction.y()));
    }
}
