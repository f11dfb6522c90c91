package dev.rayscope.core.skinning;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Normals;
import dev.rayscope.core.math.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * A mesh in its bind pose, and all that moves it. Nodes form the hierarchy, each after its parent. A bone is a node that
 * vertices follow. The mesh has a normal at every vertex, and its vertices are in the file's order.
 */
public final class Rig {
    /** {@code parent} is -1 for a root. */
    public record Node(String name, int parent, JointPose rest) {}

    /** {@code inverseBind} takes the mesh into the node's space, as the two stood when the skin was bound. */
    public record Bone(int node, Matrix4dc inverseBind) {}

    private final Mesh mesh;
    private final List<Node> nodes;
    private final List<Bone> bones;
    private final Influences influences;
    private final List<Clip> clips;

    public Rig(Mesh mesh, List<Node> nodes, List<Bone> bones, Influences influences, List<Clip> clips) {
        this.mesh = Normals.smooth(mesh);
        this.nodes = List.copyOf(nodes);
        this.bones = List.copyOf(bones);
        this.influences = influences;
        this.clips = List.copyOf(clips);
        IntStream.range(0, nodes.size())
                .forEach(i -> Checks.require(nodes.get(i).parent < i, "each joint must come after its parent"));
    }

    public Mesh mesh() {
        return mesh;
    }

    public List<Node> nodes() {
        return nodes;
    }

    public List<Bone> bones() {
        return bones;
    }

    public Influences influences() {
        return influences;
    }

    public List<Clip> clips() {
        return clips;
    }

    public List<JointPose> rest() {
        return nodes.stream().map(Node::rest).toList();
    }

    /** Each node's matrix is its parent's times its own, so one pass from the roots gives them all. */
    public List<Matrix4dc> modelFromNodes(List<JointPose> poses) {
        List<Matrix4dc> matrices = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            int parent = nodes.get(i).parent();
            Matrix4d parentFromNode = poses.get(i).matrix();
            matrices.add(parent < 0 ? parentFromNode : parentFromNode.mulLocal(matrices.get(parent)));
        }
        return matrices;
    }
}
