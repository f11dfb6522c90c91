package dev.rayscope.tools;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rayscope.assets.Documents;
import dev.rayscope.assets.UserFiles;
import dev.rayscope.core.image.Srgb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Placement;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.lesson.Quantity;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3f;

/** Builds a skinned model from round limbs, and writes it as one .gltf file. Joints stand unrotated in the bind pose. */
final class GltfSculptor {
    private static final int AROUND = 20;

    private final String name;
    private final List<Vec3> joints = new ArrayList<>();
    private final List<Map<String, Object>> nodes = new ArrayList<>();
    private final List<List<Integer>> children = new ArrayList<>();
    private final Map<Integer, List<Double>> indicesByColour = new LinkedHashMap<>();
    private final List<Double> positions = new ArrayList<>();
    private final List<Double> bones = new ArrayList<>();
    private final List<Double> weights = new ArrayList<>();
    private final List<Object> animations = new ArrayList<>();
    private final List<Object> accessors = new ArrayList<>();
    private final List<Object> views = new ArrayList<>();
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);

    GltfSculptor(String name) {
        this.name = name;
    }

    int joint(String jointName, int parent, Vec3 at) {
        nodes.add(Documents.map(
                "name", jointName, "translation", Quantity.plain(parent < 0 ? at : at.minus(joints.get(parent)))));
        children.add(new ArrayList<>());
        if (parent >= 0) {
            children.get(parent).add(joints.size());
        }
        joints.add(at);
        return joints.size() - 1;
    }

    /**
     * A straight limb with round ends. It follows the first bone, and hands over to each next one within the blend
     * distance of that bone's joint. The colours are of its ring, from 0, and of its stripe.
     */
    GltfSculptor limb(
            Vec3 from, Vec3 to, double radius, int rings, double blend, IntBinaryOperator colours, int... chain) {
        Vec3 along = to.minus(from).unit();
        Vec3 side = along.perpendicular();
        List<Vec2> profile = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            profile.add(
                    new Vec2(radius * StrictMath.sin(i * Math.PI / 10), -radius * StrictMath.cos(i * Math.PI / 10)));
        }
        IntStream.rangeClosed(0, rings).forEach(i -> profile.add(new Vec2(radius, to.distanceTo(from) * i / rings)));
        for (int i = 4; i >= 0; i--) {
            profile.add(new Vec2(
                    profile.get(i).x(), to.distanceTo(from) - profile.get(i).y()));
        }
        int base = positions.size() / 3;
        for (int ring = 0; ring < profile.size(); ring++) {
            Vec3 centre = from.plus(along.times(profile.get(ring).y()));
            for (int i = 0; i < AROUND; i++) {
                Vec2 on = ObjSculptor.circle(AROUND)
                        .get(i)
                        .times(profile.get(ring).x());
                Vec3 point =
                        centre.plus(side.times(on.x())).plus(along.cross(side).times(on.y()));
                positions.addAll(List.of(point.x(), point.y(), point.z()));
                weigh(centre, along, blend, chain);
                if (ring > 0) {
                    double here = base + ring * AROUND + i;
                    double next = base + ring * AROUND + (i + 1) % AROUND;
                    List<Double> indices = indicesByColour.computeIfAbsent(
                            colours.applyAsInt(ring - 6, i), unused -> new ArrayList<>());
                    indices.addAll(ring == 1 ? List.of() : List.of(here - AROUND, next - AROUND, next));
                    indices.addAll(ring == profile.size() - 1 ? List.of() : List.of(here - AROUND, next, here));
                }
            }
        }
        return this;
    }

    private void weigh(Vec3 centre, Vec3 along, double blend, int[] chain) {
        double left = 1;
        for (int i = 0; i < 4; i++) {
            double t = i + 1 < chain.length
                    ? new Interval(0, 1)
                            .clamp(0.5 + centre.minus(joints.get(chain[i + 1])).dot(along) / (2 * blend))
                    : 0;
            double passedOn = left * t * t * (3 - 2 * t);
            bones.add(i < chain.length ? (double) chain[i] : 0);
            weights.add(left - passedOn);
            left = passedOn;
        }
    }

    /** A joint's turn about an axis, in degrees at each key. */
    record Swing(int joint, Vec3 axis, List<Double> degrees) {}

    /** Keys are evenly spaced over the seconds. Cubic keys get flat tangents, so they ease in and out. */
    GltfSculptor clip(String clipName, String interpolation, double seconds, Swing... swings) {
        List<Object> samplers = new ArrayList<>();
        List<Object> channels = new ArrayList<>();
        for (Swing swing : swings) {
            List<Double> flat = interpolation.equals("CUBICSPLINE") ? List.of(0.0, 0.0, 0.0, 0.0) : List.of();
            List<Double> values = swing.degrees.stream()
                    .map(degrees ->
                            Placement.IDENTITY.withRotation(swing.axis, degrees).rotation())
                    .flatMap(q ->
                            Stream.of(flat, List.of(q.x, q.y, q.z, q.w), flat).flatMap(List::stream))
                    .toList();
            List<Double> times = IntStream.range(0, swing.degrees.size())
                    .mapToObj(i -> seconds * i / (swing.degrees.size() - 1))
                    .toList();
            channels.add(Documents.map(
                    "sampler", samplers.size(), "target", Documents.map("node", swing.joint, "path", "rotation")));
            samplers.add(Documents.map(
                    "input",
                    accessor(times, "SCALAR", 1, true),
                    "output",
                    accessor(values, "VEC4", 4, true),
                    "interpolation",
                    interpolation));
        }
        animations.add(Documents.map("name", clipName, "channels", channels, "samplers", samplers));
        return this;
    }

    /** Floats, rounded so that every machine writes the same file, or else unsigned shorts. */
    private int accessor(List<Double> given, String type, int components, boolean floats) {
        List<Float> values = given.stream()
                .map(value -> (float) (Math.round(1e6 * value) / 1e6))
                .toList();
        int start = buffer.position();
        values.forEach(value -> {
            if (floats) {
                buffer.putFloat(value);
            } else {
                buffer.putShort(value.shortValue());
            }
        });
        views.add(Documents.map("buffer", 0, "byteOffset", start, "byteLength", buffer.position() - start));
        buffer.position((buffer.position() + 3) & ~3);
        Map<String, Object> accessor = Documents.map(
                "bufferView",
                views.size() - 1,
                "componentType",
                floats ? 5126 : 5123,
                "count",
                values.size() / components,
                "type",
                type);
        if (floats && components <= 3) {
            Function<Comparator<Float>, List<Float>> extreme = order -> IntStream.range(0, components)
                    .mapToObj(c -> IntStream.range(0, values.size() / components)
                            .mapToObj(i -> values.get(i * components + c))
                            .max(order)
                            .orElseThrow())
                    .toList();
            accessor.putAll(Documents.map(
                    "min", extreme.apply(Comparator.reverseOrder()), "max", extreme.apply(Comparator.naturalOrder())));
        }
        accessors.add(accessor);
        return accessors.size() - 1;
    }

    void write(Path folder) throws IOException {
        Map<String, Object> attributes = Documents.map(
                "POSITION",
                accessor(positions, "VEC3", 3, true),
                "JOINTS_0",
                accessor(bones, "VEC4", 4, false),
                "WEIGHTS_0",
                accessor(weights, "VEC4", 4, true));
        List<Object> primitives = new ArrayList<>();
        List<Object> materials = new ArrayList<>();
        indicesByColour.forEach((colour, indices) -> {
            Vector3f linear = Srgb.decodeColour(colour);
            primitives.add(Documents.map(
                    "attributes",
                    attributes,
                    "indices",
                    accessor(indices, "SCALAR", 1, false),
                    "material",
                    materials.size()));
            materials.add(Documents.map(
                    "pbrMetallicRoughness",
                    Documents.map("baseColorFactor", List.of(linear.x, linear.y, linear.z, 1), "metallicFactor", 0)));
        });
        List<Double> inverseBinds = joints.stream()
                .flatMap(at -> Arrays.stream(new Matrix4d()
                                .translation(at.times(-1).toJoml())
                                .get(new double[16]))
                        .boxed())
                .toList();
        Map<String, Object> skin = Documents.map(
                "joints",
                IntStream.range(0, joints.size()).boxed().toList(),
                "inverseBindMatrices",
                accessor(inverseBinds, "MAT4", 16, true));
        IntStream.range(0, joints.size())
                .filter(i -> !children.get(i).isEmpty())
                .forEach(i -> nodes.get(i).put("children", children.get(i)));
        nodes.add(Documents.map("name", name, "mesh", 0, "skin", 0));
        String data = "data:application/octet-stream;base64,"
                + Base64.getEncoder().encodeToString(Arrays.copyOf(buffer.array(), buffer.position()));
        UserFiles.writeAtomically(
                folder.resolve(name + ".gltf"),
                new ObjectMapper()
                        .writeValueAsBytes(Documents.map(
                                "asset",
                                Documents.map("version", "2.0", "generator", "scripts/tool tools.MakeModels models"),
                                "scene",
                                0,
                                "scenes",
                                List.of(Documents.map("nodes", List.of(0, joints.size()))),
                                "nodes",
                                nodes,
                                "meshes",
                                List.of(Documents.map("primitives", primitives)),
                                "materials",
                                materials,
                                "skins",
                                List.of(skin),
                                "animations",
                                animations,
                                "accessors",
                                accessors,
                                "bufferViews",
                                views,
                                "buffers",
                                List.of(Documents.map("byteLength", buffer.position(), "uri", data)))));
    }
}
