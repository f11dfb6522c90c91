package dev.rayscope.core.math;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The matrices on the way from one to another, along a path that never flattens space or turns it inside out. */
public final class Morph {
    /** A matrix as: move the pivot to the origin, rotate, then scale along the new axes. */
    private record Parts(Vec3 pivot, Quaterniond rotation, Vec3 logScale) {
        static Parts of(Matrix4dc matrix) {
            Vec3 scale = Vec3.of(matrix.transpose3x3(new Matrix4d()).getScale(new Vector3d()));
            Matrix4d rotation = matrix.scaleLocal(1 / scale.x(), 1 / scale.y(), 1 / scale.z(), new Matrix4d());
            return new Parts(
                    Vec3.ZERO.asPoint(matrix.invertAffine(new Matrix4d())),
                    rotation.getNormalizedRotation(new Quaterniond()).normalize(),
                    new Vec3(Math.log(scale.x()), Math.log(scale.y()), Math.log(scale.z())));
        }
    }

    private Morph() {}

    /**
     * Both matrices must have the same handedness. Two affine ones must be free of shear, and turn, zoom and move
     * evenly. If either is projective they are blended cell by cell, so their axes should point the same ways.
     */
    public static Matrix4d between(Matrix4dc from, Matrix4dc to, double fraction) {
        if (fraction <= 0 || fraction >= 1) {
            return new Matrix4d(fraction <= 0 ? from : to);
        } else if (!isAffine(from) || !isAffine(to)) {
            return from.lerp(to, fraction, new Matrix4d());
        }
        Matrix4d mirror = new Matrix4d().scaling(1, 1, Math.signum(to.determinant3x3()));
        Parts start = Parts.of(from.mul(mirror, new Matrix4d()));
        Parts end = Parts.of(to.mul(mirror, new Matrix4d()));
        Vec3 logScale = start.logScale.towards(end.logScale, fraction);
        return new Matrix4d()
                .scaling(Math.exp(logScale.x()), Math.exp(logScale.y()), Math.exp(logScale.z()))
                .rotate(start.rotation
                        .slerp(end.rotation, fraction, new Quaterniond())
                        .normalize())
                .translate(start.pivot
                        .towards(end.pivot, travelled(start, end, fraction))
                        .times(-1)
                        .toJoml())
                .mul(mirror);
    }

    /** Most of the way is covered while zoomed out, so that the smaller subject stays in sight throughout. */
    private static double travelled(Parts start, Parts end, double fraction) {
        double zoom = end.logScale.minus(start.logScale).dot(Vec3.ONE) / 3;
        return Math.abs(zoom) < 1e-6 ? fraction : Math.expm1(-zoom * fraction) / Math.expm1(-zoom);
    }

    /** Whether w stays 1. */
    public static boolean isAffine(Matrix4dc matrix) {
        return matrix.m03() == 0 && matrix.m13() == 0 && matrix.m23() == 0 && matrix.m33() == 1;
    }
}
