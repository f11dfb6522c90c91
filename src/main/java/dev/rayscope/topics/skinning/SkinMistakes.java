package dev.rayscope.topics.skinning;

import static java.util.Objects.requireNonNullElse;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.math.DualQuaternion;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.skinning.Blender;
import dev.rayscope.core.skinning.Influences.Influence;
import dev.rayscope.core.skinning.Rig;
import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.jspecify.annotations.Nullable;

/** The lesson's mistakes. Five replace a stage of the blend, and one picks on the wrong mesh. */
final class SkinMistakes {
    static final String BIND_POSE_PICKED = "bind-pose-picked";
    static final List<String> IDS = List.of(
            "no-sign-test",
            "not-normalised",
            "inverse-bind-forgotten",
            "product-order",
            "weights-not-one",
            BIND_POSE_PICKED);

    private SkinMistakes() {}

    static Blender blender(@Nullable String mistake, Rig rig, List<Matrix4dc> nodes) {
        return switch (requireNonNullElse(mistake, "")) {
            case "no-sign-test" -> new NoSignTest(rig, nodes);
            case "not-normalised" -> new NotNormalised(rig, nodes);
            case "inverse-bind-forgotten" -> new InverseBindForgotten(rig, nodes);
            case "product-order" -> new ProductOrder(rig, nodes);
            case "weights-not-one" -> new WeightsNotOne(rig, nodes);
            default -> new Blender(rig, nodes);
        };
    }

    /** Wrong: the CPU's copy of the mesh was never skinned, so the ray meets a shape that is not on the screen. */
    static Mesh meshToPick(Rig rig) {
        return rig.mesh();
    }

    private static final class NoSignTest extends Blender {
        NoSignTest(Rig rig, List<Matrix4dc> nodes) {
            super(rig, nodes);
        }

        /** Wrong: each quaternion is taken with whatever sign it came with. */
        @Override
        protected double sign(double dot) {
            return 1;
        }
    }

    private static final class NotNormalised extends Blender {
        NotNormalised(Rig rig, List<Matrix4dc> nodes) {
            super(rig, nodes);
        }

        /** Wrong: a sum of unit quaternions is shorter than 1. */
        @Override
        protected DualQuaternion normalised(DualQuaternion sum) {
            return sum;
        }
    }

    private static final class InverseBindForgotten extends Blender {
        InverseBindForgotten(Rig rig, List<Matrix4dc> nodes) {
            super(rig, nodes);
        }

        /** Wrong: this matrix expects a vertex in the bone's own space, and gets one in the model's. */
        @Override
        protected Matrix4dc skinningMatrix(Matrix4dc modelFromNode, Rig.Bone bone) {
            return modelFromNode;
        }
    }

    private static final class ProductOrder extends Blender {
        ProductOrder(Rig rig, List<Matrix4dc> nodes) {
            super(rig, nodes);
        }

        /** Wrong: ½·q·t moves first and rotates afterwards. */
        @Override
        protected DualQuaternion dualQuaternion(Quaterniondc q, Vec3 t) {
            return new DualQuaternion(q, new Quaterniond(q).mul(t.x() / 2, t.y() / 2, t.z() / 2, 0));
        }
    }

    private static final class WeightsNotOne extends Blender {
        WeightsNotOne(Rig rig, List<Matrix4dc> nodes) {
            super(rig, nodes);
        }

        /** Wrong: small weights were pruned to save space, and the rest were not scaled up. */
        @Override
        protected List<Influence> influences(int vertex) {
            List<Influence> kept = super.influences(vertex).stream()
                    .filter(each -> each.weight() >= 0.3)
                    .toList();
            return kept.isEmpty() ? super.influences(vertex).subList(0, 1) : kept;
        }
    }
}
