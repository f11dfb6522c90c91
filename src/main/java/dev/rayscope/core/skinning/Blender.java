package dev.rayscope.core.skinning;

import dev.rayscope.core.geometry.Lazy;
import dev.rayscope.core.geometry.Vertex;
import dev.rayscope.core.math.DualQuaternion;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.skinning.Influences.Influence;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniondc;

/**
 * Skins one vertex at a time, and keeps its working. Each stage is one method that a subclass may replace.
 * {@link Skinner} gives the same results for a whole mesh, without the working.
 */
public class Blender {
    /** A bone's move from the bind pose to this one, in each of its forms. */
    public record Move(Matrix4dc matrix, SplitMatrix split, DualQuaternion rigid) {}

    /** A bone's part in a blend: its real part's dot product with the first bone's, and the sign that follows. */
    public record Term(Influence influence, Move move, double dot, double sign) {}

    /** The dual-quaternion blend of one vertex. */
    public record Blend(List<Term> terms, DualQuaternion sum, DualQuaternion unit, Vertex scaled, Vertex posed) {}

    private final Rig rig;
    private final Lazy<List<Move>> moves;
    private final Lazy<Boolean> uneven =
            new Lazy<>(() -> moves().stream().anyMatch(move -> move.split().isUneven()));

    public Blender(Rig rig, List<Matrix4dc> modelFromNodes) {
        this.rig = rig;
        moves = new Lazy<>(() -> rig.bones().stream()
                .map(bone -> move(skinningMatrix(modelFromNodes.get(bone.node()), bone)))
                .toList());
    }

    public final Rig rig() {
        return rig;
    }

    /** One for each bone. */
    public final List<Move> moves() {
        return moves.get();
    }

    private Move move(Matrix4dc matrix) {
        SplitMatrix split = SplitMatrix.of(matrix);
        return new Move(matrix, split, dualQuaternion(split.rotation(), split.translation()));
    }

    /** Scale first, since a dual quaternion cannot hold it; then add up the rigid moves, normalise, and apply. */
    public final Blend dualQuaternions(int vertex) {
        List<Term> terms = new ArrayList<>();
        DualQuaternion sum = DualQuaternion.ZERO;
        Quaterniondc first =
                moves().get(influences(vertex).get(0).bone()).rigid().real();
        for (Influence influence : influences(vertex)) {
            Move move = moves().get(influence.bone());
            double dot = first.dot(move.rigid().real());
            terms.add(new Term(influence, move, dot, sign(dot)));
            sum = sum.plus(move.rigid().times(sign(dot) * influence.weight()));
        }
        DualQuaternion unit = normalised(sum);
        Vertex scaled = Vertex.transformer(blended(vertex, move -> move.split().scale()))
                .apply(rig.mesh().vertex(vertex));
        return new Blend(terms, sum, unit, scaled, moved(scaled, unit));
    }

    /** Directions only turn. The bitangent is rebuilt from these two, so it turns with them. */
    public static Vertex moved(Vertex vertex, DualQuaternion motion) {
        return new Vertex(
                motion.transform(vertex.position()),
                motion.rotate(vertex.normal()),
                vertex.uv(),
                motion.rotate(vertex.tangent()),
                vertex.sign());
    }

    /** The weighted sum of the bones' matrices. It is rarely a rotation, however rigid each of them is. */
    public final Matrix4d blended(int vertex, Function<Move, Matrix4dc> matrixOf) {
        Matrix4d sum = new Matrix4d().zero().m33(1);
        for (Influence influence : influences(vertex)) {
            sum.fma4x3(matrixOf.apply(moves().get(influence.bone())), influence.weight());
        }
        return sum;
    }

    public final Vertex posed(int vertex, Method method) {
        return method == Method.DQS ? dualQuaternions(vertex).posed() : linear(vertex);
    }

    /** As in a vertex shader, the normal takes the blended matrix itself, unless some bone is scaled unevenly. */
    private Vertex linear(int vertex) {
        Matrix4d matrix = blended(vertex, Move::matrix);
        Vertex bind = rig.mesh().vertex(vertex);
        Vertex posed = Vertex.transformer(matrix).apply(bind);
        return uneven.get()
                ? posed
                : posed.withNormal(bind.normal().asDirection(matrix).unitOrZero());
    }

    /** Out of the bind pose into the bone's own space, and from there to where the bone is now. */
    protected Matrix4dc skinningMatrix(Matrix4dc modelFromNode, Rig.Bone bone) {
        return modelFromNode.mul(bone.inverseBind(), new Matrix4d());
    }

    protected DualQuaternion dualQuaternion(Quaterniondc rotation, Vec3 translation) {
        return DualQuaternion.of(rotation, translation);
    }

    /** q and -q are the same rotation; take the one on the first bone's side. At exactly 180° either will do. */
    protected double sign(double dot) {
        return dot < 0 ? -1 : 1;
    }

    /** Both parts are divided by the real part's length. */
    protected DualQuaternion normalised(DualQuaternion sum) {
        return sum.times(1 / sum.length());
    }

    /** These sum to 1. */
    protected List<Influence> influences(int vertex) {
        return rig.influences().of(vertex);
    }
}
