package dev.rayscope.core.skinning;

import dev.rayscope.core.math.Vec3;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/** A joint's place in its parent: scale, then rotate, then move. */
public record JointPose(Vec3 translation, Quaterniondc rotation, Vec3 scale) {
    /** For a matrix without shear. A mirror goes into the scale. */
    public static JointPose of(Matrix4dc matrix) {
        SplitMatrix split = SplitMatrix.of(matrix);
        Matrix4dc scale = split.scale();
        return new JointPose(split.translation(), split.rotation(), new Vec3(scale.m00(), scale.m11(), scale.m22()));
    }

    public Matrix4d matrix() {
        return new Matrix4d().translationRotateScale(translation.toJoml(), rotation, scale.toJoml());
    }

    /** Turned further, about its own axes. */
    public JointPose turned(Quaterniondc turn) {
        return new JointPose(translation, rotation.mul(turn, new Quaterniond()), scale);
    }
}
