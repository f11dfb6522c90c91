package dev.rayscope.core.skinning;

import dev.rayscope.core.math.Vec3;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/** An affine matrix as a scale, then a rotation, then a translation. A dual quaternion can hold only the last two. */
public record SplitMatrix(Matrix4dc scale, Quaterniondc rotation, Vec3 translation) {
    private static final int MOST_ROUNDS = 30;
    private static final double TOLERANCE = 1e-5;

    /** Polar decomposition (Higham, 1986). A mirror becomes a scale of -1 on all axes, which is the same for every joint. */
    public static SplitMatrix of(Matrix4dc matrix) {
        Matrix3d linear = matrix.get3x3(new Matrix3d());
        Matrix3d nearest = new Matrix3d(linear);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            // Averaging with the inverse transpose draws a matrix to the nearest rotation.
            Matrix3d before = new Matrix3d(nearest);
            nearest.scale(1 / Math.cbrt(nearest.determinant()));
            nearest.lerp(nearest.normal(new Matrix3d()), 0.5);
            if (!nearest.isFinite() || nearest.equals(before, 1e-12)) {
                break;
            }
        }
        // A joint that is scaled to nothing has no rotation to speak of.
        Quaterniond rotation = nearest.isFinite()
                ? nearest.getNormalizedRotation(new Quaterniond()).normalize()
                : new Quaterniond();
        if (rotation.w < 0) {
            rotation.set(-rotation.x, -rotation.y, -rotation.z, -rotation.w);
        }
        Matrix4d scale = new Matrix4d(new Matrix3d().set(rotation).transpose().mul(linear));
        return new SplitMatrix(scale, rotation, Vec3.ZERO.asPoint(matrix));
    }

    public boolean isScaled() {
        return !scale.equals(new Matrix4d(), TOLERANCE);
    }

    /** Whether the scale changes angles, so that normals need the inverse transpose. */
    public boolean isUneven() {
        return !scale.equals(new Matrix4d().scaling(scale.m00()), TOLERANCE * Math.abs(scale.m00()));
    }
}
