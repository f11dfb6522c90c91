package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;

/**
 * A ray against a triangle by Cramer's rule (Möller and Trumbore, 1997). It gives the numbers that explain a hit or a
 * miss. Rounding can let a ray slip between two neighbours, so {@link WatertightRay} has the last word.
 */
public record MollerTrumbore(Vec3 e1, Vec3 e2, Vec3 m, double det, double u, double v, double t) {
    /** The first condition that fails, in the order in which they are usually tested. */
    public enum Verdict {
        PARALLEL,
        U_NEGATIVE,
        V_NEGATIVE,
        SUM_ABOVE_ONE,
        BEHIND,
        BEFORE_NEAR,
        BEYOND_FAR,
        HIT
    }

    /** Solves origin + t·direction = v0 + u·e1 + v·e2 for t, u and v. */
    public static MollerTrumbore test(Ray ray, Triangle triangle) {
        Vec3 e1 = triangle.edge1();
        Vec3 e2 = triangle.edge2();
        Vec3 m = ray.origin().minus(triangle.v0());

        // Four determinants, each a triple product, share these two cross products.
        Vec3 p = ray.direction().cross(e2);
        Vec3 k = m.cross(e1);
        double det = e1.dot(p);
        double u = m.dot(p) / det;
        double v = ray.direction().dot(k) / det;
        double t = e2.dot(k) / det;
        return new MollerTrumbore(e1, e2, m, det, u, v, t);
    }

    public Verdict verdict(Interval range) {
        if (det == 0) {
            return Verdict.PARALLEL;
        } else if (u < 0) {
            return Verdict.U_NEGATIVE;
        } else if (v < 0) {
            return Verdict.V_NEGATIVE;
        } else if (u + v > 1) {
            return Verdict.SUM_ABOVE_ONE;
        }
        return verdictOnDistance(t, range);
    }

    /** The verdict on a ray that does pass through the triangle, at the given t. */
    public static Verdict verdictOnDistance(double t, Interval range) {
        if (t < range.min()) {
            return t < 0 ? Verdict.BEHIND : Verdict.BEFORE_NEAR;
        }
        return t > range.max() ? Verdict.BEYOND_FAR : Verdict.HIT;
    }
}
