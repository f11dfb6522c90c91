package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Sphere;
import dev.rayscope.core.math.Vec3;

/** A ray against a sphere: the quadratic a·t² + b·t + c = 0, and the t between its roots. */
public record RaySphere(double a, double b, double c, double discriminant, Interval inside) {
    /** Puts the ray into |point - centre|² = radius². */
    public static RaySphere test(Ray ray, Sphere sphere) {
        Vec3 u = ray.direction();
        Vec3 m = ray.origin().minus(sphere.centre());
        double radiusSquared = sphere.radius() * sphere.radius();
        double a = u.dot(u);
        double b = 2 * m.dot(u);
        double c = m.dot(m) - radiusSquared;

        // This equals b² - 4ac, which would lose every digit for a small sphere far away.
        Vec3 closest = m.minus(u.times(b / (2 * a)));
        double discriminant = 4 * a * (radiusSquared - closest.dot(closest));

        double root = Math.sqrt(discriminant);
        Interval inside =
                discriminant < 0 ? Interval.EMPTY : new Interval((-b - root) / (2 * a), (-b + root) / (2 * a));
        return new RaySphere(a, b, c, discriminant, inside);
    }

    public boolean hits(Interval range) {
        return !inside.overlap(range).isEmpty();
    }

    /** The quadratic's value, which is negative inside the sphere. */
    public double valueAt(double t) {
        return (a * t + b) * t + c;
    }
}
