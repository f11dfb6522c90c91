package dev.rayscope.assets;

import dev.rayscope.core.geometry.Material;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.MeshBuilder;
import dev.rayscope.core.geometry.Vertex;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.image.Srgb;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.skinning.Clip;
import dev.rayscope.core.skinning.Influences;
import dev.rayscope.core.skinning.Influences.Influence;
import dev.rayscope.core.skinning.JointPose;
import dev.rayscope.core.skinning.Rig;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import org.joml.Matrix4d;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** The book's .m3d models, static or skinned, with the material blocks of either its DirectX 11 or 12 edition. */
final class BookModel {
    private static final int MOST_PARTS = 10_000;

    private final BookWords words;
    private final SideFiles sideFiles;
    private final MeshBuilder mesh = new MeshBuilder();
    private final Influences.Builder influences = new Influences.Builder();

    private BookModel(BookWords words, SideFiles sideFiles) {
        this.words = words;
        this.sideFiles = sideFiles;
    }

    static ModelFile read(String file, InputStream stream, SideFiles sideFiles) throws IOException {
        BookWords words = new BookWords(file, stream);
        try {
            return new BookModel(words, sideFiles).read();
        } catch (IllegalArgumentException e) {
            throw words.fail(String.valueOf(e.getMessage()));
        }
    }

    private ModelFile read() throws IOException {
        words.section("m3d-File-Header");
        long materialCount = words.count("#Materials");
        long vertices = words.count("#Vertices");
        long triangles = words.count("#Triangles");
        long bones = words.count("#Bones");
        long clipCount = words.count("#AnimationClips");
        ModelFile.requireWithinLimits(triangles, vertices);
        Checks.require(
                Math.max(materialCount, Math.max(bones, clipCount)) <= MOST_PARTS,
                "there may be at most " + Numbers.grouped(MOST_PARTS) + " materials, bones or clips");

        List<Material> materials = section("Materials", materialCount, i -> material());
        List<Long> subsets = section("SubsetTable", materialCount, i -> subset());
        section("Vertices", vertices, i -> vertex(bones));
        words.section("Triangles");
        Checks.require(
                subsets.stream().mapToLong(Long::longValue).sum() == triangles,
                "the subsets' faces do not add up to the header's count");
        for (int i = 0; i < subsets.size(); i++) {
            for (long face = 0; face < subsets.get(i); face++) {
                words.triangle(mesh, vertices);
            }
            mesh.endPart(materials.get(i));
        }
        Mesh built = mesh.build();
        return new ModelFile(
                built, (int) bones, (int) clipCount, bones == 0 ? null : rig(built, (int) bones, clipCount));
    }

    private interface Item<T> {
        T read(int index) throws IOException;
    }

    private <T> List<T> section(String name, long count, Item<T> item) throws IOException {
        words.section(name);
        List<T> items = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            items.add(item.read(i));
        }
        return items;
    }

    /** The two editions have different keys, and both end with the normal map. */
    private Material material() throws IOException {
        Vec3 diffuse = Vec3.ONE;
        Bitmap texture = null;
        while (true) {
            String key = words.next("a material").toLowerCase(Locale.ROOT);
            Checks.require(!key.startsWith("*"), "a material is missing, or has no NormalMap line");
            if (key.equals("diffuse")) {
                diffuse = words.vector("a colour");
            }
            String rest = words.restOfLine();
            if (key.equals("diffusemap")) {
                texture = sideFiles.texture(rest);
            } else if (key.equals("normalmap")) {
                Vec3 colour = texture == null ? diffuse.times(0.8) : diffuse;
                return new Material(Srgb.pack(colour.x(), colour.y(), colour.z()), texture, sideFiles.texture(rest));
            }
        }
    }

    /** Gives its number of faces. Subsets follow one another, so that is all that is needed. */
    private long subset() throws IOException {
        words.count("SubsetID");
        words.count("VertexStart");
        words.count("VertexCount");
        words.count("FaceStart");
        return words.count("FaceCount");
    }

    private int vertex(long bones) throws IOException {
        Vec3 position = words.labelled("Position");
        Vec3 tangent = words.labelled("Tangent");
        double sign = words.number("the tangent's sign");
        Vec3 normal = words.labelled("Normal");
        words.expect("Tex-Coords");
        Vec2 uv = new Vec2(words.number("a texture coordinate"), words.number("a texture coordinate"));
        if (bones > 0) {
            words.expect("BlendWeights");
            double[] weights = words.numbers(4, "a weight");
            words.expect("BlendIndices");
            List<Influence> given = new ArrayList<>();
            for (double weight : weights) {
                given.add(new Influence((int) words.below(bones, "a bone's index"), weight));
            }
            influences.vertex(given);
        }
        return mesh.vertex(new Vertex(position, normal, uv, tangent, sign < 0 ? -1 : 1));
    }

    private Rig rig(Mesh bindPose, int count, long clipCount) throws IOException {
        // A row-vector matrix read row by row is the column-vector matrix read column by column.
        List<Rig.Bone> bones = section("BoneOffsets", count, i -> {
            words.expect("BoneOffset" + i);
            return new Rig.Bone(i, new Matrix4d().set(words.numbers(16, "a bone's offset")));
        });
        // The file has no rest pose, so the bind pose serves.
        List<Rig.Node> nodes = section("BoneHierarchy", count, i -> {
            words.expect("ParentIndexOfBone" + i);
            double parent = words.number("a parent's index");
            Checks.require(
                    parent >= -1 && parent < i && parent % 1 == 0, "a bone's parent must be -1, or a bone before it");
            Matrix4d modelFromNode = bones.get(i).inverseBind().invertAffine(new Matrix4d());
            Checks.require(modelFromNode.isFinite(), "the offset of bone " + i + " has no inverse");
            return new Rig.Node(
                    "bone " + i,
                    (int) parent,
                    JointPose.of(
                            parent < 0
                                    ? modelFromNode
                                    : modelFromNode.mulLocal(
                                            bones.get((int) parent).inverseBind())));
        });
        return new Rig(
                bindPose,
                nodes,
                bones,
                influences.build(),
                clipCount == 0 ? List.of() : section("AnimationClips", clipCount, i -> clip(count)));
    }

    private Clip clip(int bones) throws IOException {
        words.expect("AnimationClip");
        String name = words.next("a clip's name");
        words.skipPast("{");
        List<Clip.Channel> channels = new ArrayList<>();
        for (int bone = 0; bone < bones; bone++) {
            words.expect("Bone" + bone);
            channels.addAll(channels(bone, words.count("#Keyframes")));
        }
        words.expect("}");
        return new Clip(name, channels);
    }

    private List<Clip.Channel> channels(int bone, long keys) throws IOException {
        List<Double> times = new ArrayList<>();
        Map<Clip.Property, List<Vector4dc>> values = new EnumMap<>(Clip.Property.class);
        BiConsumer<Clip.Property, Vector4dc> add = (property, value) ->
                values.computeIfAbsent(property, unused -> new ArrayList<>()).add(value);
        words.expect("{");
        for (long key = 0; key < keys; key++) {
            words.expect("Time");
            times.add(words.number("a key's time"));
            add.accept(
                    Clip.Property.TRANSLATION,
                    new Vector4d(words.labelled("Pos").toJoml(), 0));
            add.accept(Clip.Property.SCALE, new Vector4d(words.labelled("Scale").toJoml(), 0));
            add.accept(
                    Clip.Property.ROTATION,
                    new Vector4d(words.labelled("Quat").toJoml(), words.number("a rotation's w")));
        }
        words.expect("}");
        return values.entrySet().stream()
                .map(entry ->
                        new Clip.Channel(bone, entry.getKey(), Clip.Interpolation.LINEAR, times, entry.getValue()))
                .toList();
    }
}
