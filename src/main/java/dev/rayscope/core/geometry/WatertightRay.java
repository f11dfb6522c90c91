package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A ray made ready for the watertight triangle test (Woop, Benthin and Wald, 2013). Space is sheared so that the ray
 * is the z axis. Two neighbours then compute the very same number, negated, for their shared edge, and no ray can be
 * outside both. There is no epsilon, so size does not matter. Triangles are two-sided.
 */
public final class WatertightRay {
    private final int kx;
    private final int ky;
    private final int kz;
    private final double originX;
    private final double originY;
    private final double originZ;
    private final double shearX;
    private final double shearY;
    private final double scaleZ;

    public WatertightRay(Ray ray) {
        Vec3 direction = ray.direction();
        kz = direction.longestAxis();
        kx = (kz + 1) % 3;
        ky = (kz + 2) % 3;
        originX = ray.origin().get(kx);
        originY = ray.origin().get(ky);
        originZ = ray.origin().get(kz);
        scaleZ = 1 / direction.get(kz);
        shearX = direction.get(kx) * scaleZ;
        shearY = direction.get(ky) * scaleZ;
    }

    /** Where the ray's line meets a triangle of the mesh, at any t. */
    public @Nullable TriangleHit hit(Mesh mesh, int triangle) {
        return hit(
                triangle,
                mesh.positions(),
                3 * mesh.vertexOf(triangle, 0),
                3 * mesh.vertexOf(triangle, 1),
                3 * mesh.vertexOf(triangle, 2));
    }

    /** The corners' coordinates start at offsets a, b and c. */
    public @Nullable TriangleHit hit(int triangle, float[] xyz, int a, int b, int c) {
        // The corners as seen along the ray, which is now the point (0, 0).
        double az = xyz[a + kz] - originZ;
        double bz = xyz[b + kz] - originZ;
        double cz = xyz[c + kz] - originZ;
        double ax = xyz[a + kx] - originX - shearX * az;
        double ay = xyz[a + ky] - originY - shearY * az;
        double bx = xyz[b + kx] - originX - shearX * bz;
        double by = xyz[b + ky] - originY - shearY * bz;
        double cx = xyz[c + kx] - originX - shearX * cz;
        double cy = xyz[c + ky] - originY - shearY * cz;

        // The ray is inside when it is on the same side of all three edges, or on one.
        double weightA = cx * by - cy * bx;
        double weightB = ax * cy - ay * cx;
        double weightC = bx * ay - by * ax;
        double det = weightA + weightB + weightC;
        if (signsDiffer(weightA, weightB, weightC) || det == 0) {
            return null;
        }
        double t = (weightA * az + weightB * bz + weightC * cz) * scaleZ / det;
        return new TriangleHit(triangle, t, weightB / det, weightC / det);
    }

    /** Whether one is positive and another negative. Sign bits decide it in one branch; 0 + x turns -0 into 0. */
    private static boolean signsDiffer(double a, double b, double c) {
        long anyNegative = bits(0 + a) | bits(0 + b) | bits(0 + c);
        long anyPositive = bits(0 - a) | bits(0 - b) | bits(0 - c);
        return (anyNegative & anyPositive) < 0;
    }

    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }
}
