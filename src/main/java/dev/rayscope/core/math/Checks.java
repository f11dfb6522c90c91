package dev.rayscope.core.math;

/** Refuses numbers that no matrix can be built from, in words that can be shown to whoever typed them. */
public final class Checks {
    /** Products of several numbers this large still fit a double, and one fits a float. */
    public static final double LARGEST = 1e15;

    public static final double SMALLEST = 1 / LARGEST;

    private Checks() {}

    public static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    public static boolean isUsable(double value) {
        return Math.abs(value) <= LARGEST;
    }

    public static void requireUsable(String name, double... values) {
        for (double value : values) {
            require(isUsable(value), name + " must be finite, and no larger than 1e15");
        }
    }

    public static void requireUsable(String name, Vec3 vector) {
        requireUsable(name, vector.x(), vector.y(), vector.z());
    }

    public static void requirePositive(String name, double value) {
        requireUsable(name, value);
        require(value >= SMALLEST, name + " must be greater than zero");
    }
}
