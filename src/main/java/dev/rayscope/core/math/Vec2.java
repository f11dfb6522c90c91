package dev.rayscope.core.math;

/** A point in a plane. */
public record Vec2(double x, double y) {
    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    public Vec2 plus(double dx, double dy) {
        return new Vec2(x + dx, y + dy);
    }

    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    public Vec2 times(double factor) {
        return new Vec2(x * factor, y * factor);
    }

    public Vec2 towards(Vec2 other, double fraction) {
        return plus(other.minus(this).times(fraction));
    }

    /** Twice the signed area of the triangle that the two vectors span. */
    public double cross(Vec2 other) {
        return x * other.y - y * other.x;
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }
}
