package dev.rayscope.assets;

import static dev.rayscope.assets.GltfData.orEmpty;
import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.TextureInfo;
import dev.rayscope.assets.GltfData.Values;
import dev.rayscope.core.geometry.Material;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.MeshBuilder;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.image.Srgb;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.skinning.Rig;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/** Flattens a glTF file's default scene into one mesh, with a part for each primitive of each node, depth first. */
final class GltfScene {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    private record Placed(int index, int parent, Node node, Matrix4dc sceneFromNode) {}

    private final GltfData data;
    private final GlTF json;

    private GltfScene(GltfData data) {
        this.data = data;
        this.json = data.json();
    }

    static ModelFile read(String file, byte[] bytes, SideFiles sideFiles) throws IOException {
        GltfData data = new GltfData(file, bytes, sideFiles);
        if (orEmpty(data.json().getExtensionsRequired()).contains(DracoGltf.EXTENSION)) {
            data = new GltfData(
                    file,
                    Converter.ASSIMP.toGlb(DracoGltf.selfContained(bytes, sideFiles), "gltf", sideFiles.progress()),
                    sideFiles);
        }
        return BadInputException.at(file, new GltfScene(data)::flatten);
    }

    private ModelFile flatten() {
        List<Placed> all = nodes();
        List<Placed> nodes =
                all.stream().filter(placed -> placed.node.getMesh() != null).toList();
        checkLimits(nodes);
        boolean skinned = nodes.stream()
                .anyMatch(placed -> primitives(placed.node).stream()
                        .anyMatch(primitive -> GltfRig.isSkinned(placed.node, primitive.getAttributes())));
        long joints = orEmpty(json.getSkins()).stream()
                .flatMap(skin -> orEmpty(skin.getJoints()).stream())
                .distinct()
                .count();
        Rig rig = null;
        if (skinned) {
            GltfRig bones = new GltfRig(data);
            all.forEach(placed -> bones.addNode(placed.index, placed.node, placed.parent));
            rig = bones.build(mesh(nodes, bones));
        }
        return new ModelFile(
                mesh(nodes, null), (int) joints, orEmpty(json.getAnimations()).size(), rig);
    }

    /** The scene at rest or, for a rig, the vertices as the file has them, which their nodes then move. */
    private Mesh mesh(List<Placed> nodes, @Nullable GltfRig rig) {
        MeshBuilder mesh = new MeshBuilder();
        for (Placed placed : nodes) {
            List<MeshPrimitive> primitives = primitives(placed.node);
            for (Matrix4dc instance : primitives.isEmpty() ? List.<Matrix4dc>of() : instances(placed.node)) {
                Matrix4dc matrix = rig == null ? placed.sceneFromNode.mul(instance, new Matrix4d()) : instance;
                // Primitives that differ only in their triangles share their vertices.
                Map<Map<String, Integer>, Integer> bases = new HashMap<>();
                for (MeshPrimitive primitive : primitives) {
                    int count = data.count(primitive.getAttributes().get("POSITION"));
                    int base = bases.computeIfAbsent(primitive.getAttributes(), attributes -> {
                        int first = addVertices(attributes, placed, matrix, mesh);
                        if (rig != null) {
                            rig.addVertices(placed.index, placed.node, attributes, count);
                        }
                        return first;
                    });
                    addTriangles(primitive, base, count, mesh);
                    mesh.endPart(material(primitive), base);
                }
            }
        }
        return mesh.build();
    }

    /** Refuses by the counts alone, before any data is read. */
    private void checkLimits(List<Placed> nodes) {
        long triangles = 0;
        long vertices = 0;
        for (Placed placed : nodes) {
            Set<Map<String, Integer>> counted = new HashSet<>();
            for (MeshPrimitive primitive : primitives(placed.node)) {
                triangles += (long) instanceCount(placed.node) * triangleCount(primitive);
                vertices += counted.add(primitive.getAttributes())
                        ? (long) instanceCount(placed.node)
                                * data.count(primitive.getAttributes().get("POSITION"))
                        : 0;
                ModelFile.requireWithinLimits(triangles, vertices);
            }
        }
    }

    /** Each comes after its parent. */
    private List<Placed> nodes() {
        List<Placed> found = new ArrayList<>();
        Deque<Placed> waiting = new ArrayDeque<>();
        BitSet seen = new BitSet();
        push(roots(), -1, new Matrix4d(), waiting);
        while (!waiting.isEmpty()) {
            Placed placed = waiting.pop();
            if (seen.get(placed.index)) {
                throw data.fail("nodes[" + placed.index + "]", "it has two parents, or is its own ancestor");
            }
            seen.set(placed.index);
            found.add(placed);
            push(orEmpty(placed.node.getChildren()), placed.index, placed.sceneFromNode, waiting);
        }
        return found;
    }

    private List<Integer> roots() {
        if (json.getScenes() != null) {
            return orEmpty(data.at(json.getScenes(), requireNonNullElse(json.getScene(), 0), "scenes")
                    .getNodes());
        }
        List<Node> nodes = orEmpty(json.getNodes());
        Set<Integer> children = nodes.stream()
                .flatMap(node -> orEmpty(node.getChildren()).stream())
                .collect(Collectors.toSet());
        return IntStream.range(0, nodes.size())
                .boxed()
                .filter(index -> !children.contains(index))
                .toList();
    }

    private void push(List<Integer> indices, int parent, Matrix4dc sceneFromParent, Deque<Placed> waiting) {
        for (int i = indices.size() - 1; i >= 0; i--) {
            Node node = data.at(json.getNodes(), indices.get(i), "nodes");
            waiting.push(new Placed(
                    indices.get(i), parent, node, sceneFromParent.mul(parentFromNode(node), new Matrix4d())));
        }
    }

    private static Matrix4d parentFromNode(Node node) {
        return node.getMatrix() != null
                ? new Matrix4d().set(node.getMatrix())
                : GltfRig.pose(node).matrix();
    }

    private static Matrix4d compose(Vec3 translation, Quaterniond rotation, Vec3 scale) {
        return new Matrix4d().translationRotateScale(translation.toJoml(), rotation, scale.toJoml());
    }

    private static Map<?, ?> instancing(Node node) {
        return node.getExtensions() != null
                        && node.getExtensions().get("EXT_mesh_gpu_instancing") instanceof Map<?, ?> extension
                        && extension.get("attributes") instanceof Map<?, ?> attributes
                ? attributes
                : Map.of();
    }

    private int instanceCount(Node node) {
        return instancing(node).values().stream()
                .mapToInt(accessor -> data.count(accessor instanceof Integer index ? index : null))
                .min()
                .orElse(1);
    }

    private List<Matrix4dc> instances(Node node) {
        Values translations = optional(instancing(node).get("TRANSLATION"), 3, 0);
        Values rotations = optional(instancing(node).get("ROTATION"), 4, 0);
        Values scales = optional(instancing(node).get("SCALE"), 3, 0);
        return IntStream.range(0, instanceCount(node))
                .<Matrix4dc>mapToObj(i -> compose(
                        translations == null ? Vec3.ZERO : translations.vector(i),
                        rotations == null
                                ? new Quaterniond()
                                : new Quaterniond(
                                        rotations.get(i, 0),
                                        rotations.get(i, 1),
                                        rotations.get(i, 2),
                                        rotations.get(i, 3)),
                        scales == null ? Vec3.ONE : scales.vector(i)))
                .toList();
    }

    private @Nullable Values optional(@Nullable Object accessor, int components, int fewest) {
        return accessor instanceof Integer index ? data.values(index, components, fewest) : null;
    }

    /** Points and lines are left out. */
    private List<MeshPrimitive> primitives(Node node) {
        return orEmpty(data.at(json.getMeshes(), node.getMesh(), "meshes").getPrimitives()).stream()
                .filter(primitive -> primitive != null
                        && primitive.getAttributes() != null
                        && primitive.getAttributes().containsKey("POSITION"))
                .filter(primitive -> triangleCount(primitive) > 0)
                .toList();
    }

    private int triangleCount(MeshPrimitive primitive) {
        int corners = data.count(
                primitive.getIndices() != null
                        ? primitive.getIndices()
                        : primitive.getAttributes().get("POSITION"));
        int mode = requireNonNullElse(primitive.getMode(), TRIANGLES);
        return mode == TRIANGLES ? corners / 3 : mode > TRIANGLES ? corners - 2 : 0;
    }

    /** Returns the index of the first. */
    private int addVertices(Map<String, Integer> attributes, Placed placed, Matrix4dc matrix, MeshBuilder mesh) {
        Values positions = data.values(attributes.get("POSITION"), 3, 0);
        Values normals = optional(attributes.get("NORMAL"), 3, positions.count());
        Values uvs = optional(attributes.get("TEXCOORD_0"), 2, positions.count());
        Values tangents = optional(attributes.get("TANGENT"), 4, positions.count());
        Matrix4d normalMatrix = matrix.normal(new Matrix4d());
        String place = "a vertex of nodes[" + placed.index + "]";
        int base = mesh.vertexCount();
        for (int i = 0; i < positions.count(); i++) {
            Vec3 position = positions.vector(i).asPoint(matrix);
            Checks.requireUsable(place, position);
            int vertex = mesh.vertex(position);
            if (normals != null) {
                mesh.setNormal(vertex, normals.vector(i).asDirection(normalMatrix));
            }
            if (tangents != null) {
                mesh.setTangent(
                        vertex,
                        tangents.vector(i).asDirection(matrix).unitOrZero(),
                        tangents.get(i, 3) * Math.signum(matrix.determinant3x3()));
            }
            if (uvs != null) {
                mesh.setUv(vertex, new Vec2(uvs.get(i, 0), uvs.get(i, 1)));
            }
        }
        return base;
    }

    private void addTriangles(MeshPrimitive primitive, int base, int vertexCount, MeshBuilder mesh) {
        Values indices = optional(primitive.getIndices(), 1, 0);
        IntUnaryOperator vertex = corner -> {
            double index = indices == null ? corner : indices.get(corner, 0);
            if (!(index >= 0 && index < vertexCount)) {
                throw data.fail(
                        "accessors[" + primitive.getIndices() + "]",
                        "it names vertex " + Numbers.exact(index) + " of " + vertexCount);
            }
            return base + (int) index;
        };
        int mode = requireNonNullElse(primitive.getMode(), TRIANGLES);
        int count = triangleCount(primitive);
        for (int i = 0; i < count; i++) {
            switch (mode) {
                case STRIP ->
                    mesh.triangle(
                            vertex.applyAsInt(i), vertex.applyAsInt(i + 1 + i % 2), vertex.applyAsInt(i + 2 - i % 2));
                case FAN -> mesh.triangle(vertex.applyAsInt(i + 1), vertex.applyAsInt(i + 2), vertex.applyAsInt(0));
                default ->
                    mesh.triangle(vertex.applyAsInt(3 * i), vertex.applyAsInt(3 * i + 1), vertex.applyAsInt(3 * i + 2));
            }
        }
    }

    private Material material(MeshPrimitive primitive) {
        if (primitive.getMaterial() == null) {
            return Material.PLAIN;
        }
        var material = data.at(json.getMaterials(), primitive.getMaterial(), "materials");
        Bitmap normalMap = texture(material.getNormalTexture());
        MaterialPbrMetallicRoughness pbr = material.getPbrMetallicRoughness();
        if (pbr == null) {
            return new Material(Material.PLAIN.colour(), null, normalMap);
        }
        float[] linear = requireNonNullElse(pbr.getBaseColorFactor(), pbr.defaultBaseColorFactor());
        int colour = Srgb.pack(Srgb.fromLinear(linear[0]), Srgb.fromLinear(linear[1]), Srgb.fromLinear(linear[2]));
        return new Material(colour, texture(pbr.getBaseColorTexture()), normalMap);
    }

    private @Nullable Bitmap texture(@Nullable TextureInfo info) {
        Integer image = info == null
                ? null
                : data.at(json.getTextures(), info.getIndex(), "textures").getSource();
        return image == null ? null : data.image(image);
    }
}
