package dev.rayscope.core.math;

/** A closed range of numbers, most often of a ray's t. It is empty when min exceeds max. */
public record Interval(double min, double max) {
    public static final Interval ALL = new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    public static final Interval AHEAD = new Interval(0, Double.POSITIVE_INFINITY);
    public static final Interval EMPTY = new Interval(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    public static Interval between(double a, double b) {
        return a <= b ? new Interval(a, b) : new Interval(b, a);
    }

    public boolean isEmpty() {
        return min > max;
    }

    public boolean contains(double value) {
        return min <= value && value <= max;
    }

    public Interval overlap(Interval other) {
        double start = Math.max(min, other.min);
        double end = Math.min(max, other.max);
        return new Interval(start, end);
    }

    /** From 0 to 1 with a level start and end; outside that range it holds. */
    public static double smoothstep(double value) {
        double t = Math.max(0, Math.min(1, value));
        return t * t * (3 - 2 * t);
    }

    public Interval times(double positiveFactor) {
        return new Interval(min * positiveFactor, max * positiveFactor);
    }

    public double clamp(double value) {
        return Math.max(min, Math.min(max, value));
    }

    public double length() {
        return max - min;
    }

    /** The value that lies the given fraction of the way from min to max. */
    public double at(double fraction) {
        return min + fraction * length();
    }

    /** The inverse of {@link #at}. */
    public double fractionOf(double value) {
        return (value - min) / length();
    }
}
