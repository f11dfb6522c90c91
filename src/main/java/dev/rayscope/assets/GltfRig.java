package dev.rayscope.assets;

import static dev.rayscope.assets.GltfData.orEmpty;
import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Skin;
import dev.rayscope.assets.GltfData.Values;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.skinning.Clip;
import dev.rayscope.core.skinning.Influences;
import dev.rayscope.core.skinning.Influences.Influence;
import dev.rayscope.core.skinning.JointPose;
import dev.rayscope.core.skinning.Rig;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Collects a glTF scene's hierarchy, skins and clips. A mesh with no skin follows its own node rigidly. */
final class GltfRig {
    private final GltfData data;
    private final List<Rig.Node> nodes = new ArrayList<>();
    private final Map<Integer, Integer> nodeAt = new HashMap<>();
    private final List<Rig.Bone> bones = new ArrayList<>();
    private final Map<Integer, List<Integer>> bonesOfSkin = new HashMap<>();
    private final Influences.Builder influences = new Influences.Builder();

    GltfRig(GltfData data) {
        this.data = data;
    }

    static JointPose pose(Node node) {
        if (node.getMatrix() != null) {
            return JointPose.of(new Matrix4d().set(node.getMatrix()));
        }
        float[] q = requireNonNullElse(node.getRotation(), node.defaultRotation());
        return new JointPose(
                Vec3.of(requireNonNullElse(node.getTranslation(), node.defaultTranslation()), 0),
                new Quaterniond(q[0], q[1], q[2], q[3]).normalize(),
                Vec3.of(requireNonNullElse(node.getScale(), node.defaultScale()), 0));
    }

    /** Parents must be added before their children. */
    void addNode(int index, Node node, int parentIndex) {
        nodeAt.put(index, nodes.size());
        nodes.add(new Rig.Node(
                requireNonNullElse(node.getName(), "joint " + index),
                nodeAt.getOrDefault(parentIndex, -1),
                pose(node)));
    }

    static boolean isSkinned(Node node, Map<String, Integer> attributes) {
        return node.getSkin() != null && attributes.containsKey("JOINTS_0");
    }

    /** Adds the weights of a primitive's vertices. */
    void addVertices(int nodeIndex, Node node, Map<String, Integer> attributes, int count) {
        if (!isSkinned(node, attributes)) {
            List<Influence> rigid = List.of(new Influence(bone(nodeIndex, new Matrix4d()), 1));
            IntStream.range(0, count).forEach(vertex -> influences.vertex(rigid));
            return;
        }
        List<Integer> skin = bonesOfSkin.computeIfAbsent(node.getSkin(), this::skin);
        List<Values> joints = new ArrayList<>();
        List<Values> weights = new ArrayList<>();
        for (int set = 0; attributes.containsKey("JOINTS_" + set); set++) {
            joints.add(data.values(attributes.get("JOINTS_" + set), 4, count));
            weights.add(data.values(attributes.get("WEIGHTS_" + set), 4, count));
        }
        for (int vertex = 0; vertex < count; vertex++) {
            List<Influence> given = new ArrayList<>();
            for (int i = 0; i < 4 * joints.size(); i++) {
                double weight = weights.get(i / 4).get(vertex, i % 4);
                // Exporters leave anything in the joint of an unused slot.
                int joint = weight == 0 ? 0 : (int) joints.get(i / 4).get(vertex, i % 4);
                given.add(new Influence(data.at(skin, joint, "skins[" + node.getSkin() + "].joints"), weight));
            }
            influences.vertex(given);
        }
    }

    private List<Integer> skin(int index) {
        Skin skin = data.at(data.json().getSkins(), index, "skins");
        List<Integer> joints = orEmpty(skin.getJoints());
        Values matrices = skin.getInverseBindMatrices() == null
                ? null
                : data.values(skin.getInverseBindMatrices(), 16, joints.size());
        return IntStream.range(0, joints.size())
                .mapToObj(i -> bone(
                        joints.get(i),
                        matrices == null
                                ? new Matrix4d()
                                : new Matrix4d()
                                        .set(IntStream.range(0, 16)
                                                .mapToDouble(cell -> matrices.get(i, cell))
                                                .toArray())))
                .toList();
    }

    private int bone(int nodeIndex, Matrix4d inverseBind) {
        Integer node = nodeAt.get(nodeIndex);
        if (node == null || !inverseBind.isFinite()) {
            throw data.fail(
                    "nodes[" + nodeIndex + "]", "it is a joint, but is not in the scene or has no usable bind matrix");
        }
        Rig.Bone bone = new Rig.Bone(node, inverseBind);
        if (!bones.contains(bone)) {
            bones.add(bone);
        }
        return bones.indexOf(bone);
    }

    Rig build(Mesh bindPose) {
        List<Animation> animations = orEmpty(data.json().getAnimations());
        return new Rig(
                bindPose,
                nodes,
                bones,
                influences.build(),
                IntStream.range(0, animations.size())
                        .mapToObj(i -> clip(i, data.at(animations, i, "animations")))
                        .toList());
    }

    /** Morph targets' weights are left out. */
    private Clip clip(int index, Animation animation) {
        List<Clip.Channel> channels = new ArrayList<>();
        for (AnimationChannel channel : orEmpty(animation.getChannels())) {
            Integer node = channel.getTarget() == null
                    ? null
                    : nodeAt.get(channel.getTarget().getNode());
            if (node != null
                    && Names.all(Clip.Property.class)
                            .contains(channel.getTarget().getPath())) {
                AnimationSampler sampler =
                        data.at(animation.getSamplers(), channel.getSampler(), "animations[" + index + "].samplers");
                try {
                    channels.add(channel(
                            node,
                            Names.parse(Clip.Property.class, channel.getTarget().getPath()),
                            sampler));
                } catch (IllegalArgumentException e) {
                    throw data.fail("animations[" + index + "]", String.valueOf(e.getMessage()));
                }
            }
        }
        return new Clip(requireNonNullElse(animation.getName(), ""), channels);
    }

    private Clip.Channel channel(int node, Clip.Property property, AnimationSampler sampler) {
        Values times = data.values(sampler.getInput(), 1, 0);
        Values values = data.values(sampler.getOutput(), property == Clip.Property.ROTATION ? 4 : 3, 0);
        return new Clip.Channel(
                node,
                property,
                Names.parse(Clip.Interpolation.class, requireNonNullElse(sampler.getInterpolation(), "linear")),
                IntStream.range(0, times.count()).mapToObj(i -> times.get(i, 0)).toList(),
                IntStream.range(0, values.count())
                        .<Vector4dc>mapToObj(i -> new Vector4d(
                                values.vector(i).toJoml(), values.components() == 4 ? values.get(i, 3) : 0))
                        .toList());
    }
}
