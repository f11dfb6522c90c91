package dev.rayscope.assets;

import de.javagl.obj.AbstractWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import de.javagl.obj.MtlReader;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.rayscope.core.geometry.FloatList;
import dev.rayscope.core.geometry.IntList;
import dev.rayscope.core.geometry.Material;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.MeshBuilder;
import dev.rayscope.core.geometry.Triangulator;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.image.Srgb;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns what the OBJ parser reports into a mesh. Vertices keep the file's numbering, and each material makes a part. */
final class ObjMesh extends AbstractWritableObj {
    /** Clipping ears takes time that grows with the square of the corners, or worse. */
    private static final int MOST_CORNERS = 5_000;

    private record Corner(int position, int uv, int normal) {}

    private final SideFiles sideFiles;
    private final MeshBuilder mesh = new MeshBuilder();
    private final FloatList uvs = new FloatList();
    private final FloatList normals = new FloatList();
    private final Map<String, Mtl> materials = new HashMap<>();
    private Material material = Material.PLAIN;

    // For each position of the file: its vertex, and the UV and normal that it was first used with.
    private final IntList vertexOf = new IntList();
    private final IntList uvOf = new IntList();
    private final IntList normalOf = new IntList();
    private final BitSet used = new BitSet();

    /** Extra vertices, for positions that are used again with another UV or normal. */
    private final Map<Corner, Integer> copies = new HashMap<>();

    private ObjMesh(SideFiles sideFiles) {
        this.sideFiles = sideFiles;
    }

    static Mesh read(String file, InputStream stream, SideFiles sideFiles) {
        ObjMesh result = new ObjMesh(sideFiles);
        ObjLines lines = new ObjLines(file, stream);
        try {
            ObjReader.read(lines, result);
        } catch (IOException | IllegalArgumentException | NoSuchElementException | IndexOutOfBoundsException e) {
            throw lines.fail(
                    e instanceof Refusal
                            ? String.valueOf(e.getMessage())
                            : Numbers.quote(lines.current) + " is cut off, or is not valid OBJ");
        }
        result.mesh.endPart(result.material);
        return result.mesh.build();
    }

    /** Our own objection, whose words are fit to show, unlike the parser's. */
    private static final class Refusal extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        Refusal(@Nullable String cause) {
            super(cause);
        }
    }

    /** Mends what files have and the parser trips on: tabs, comments after data, and corners such as "1//". */
    private static final class ObjLines extends ModelLines {
        private static final Pattern EMPTY_SLASHES = Pattern.compile("/+(?=\\s|$)");

        private String current = "";

        ObjLines(String file, InputStream stream) {
            super(file, stream);
        }

        @Override
        public @Nullable String readLine() throws IOException {
            String line = super.readLine();
            if (line == null) {
                return null;
            }
            current = line;
            int comment = line.indexOf('#');
            boolean hasComment = comment == 0 || (comment > 0 && Character.isWhitespace(line.charAt(comment - 1)));
            String data = (hasComment ? line.substring(0, comment) : line).replace('\t', ' ');
            if (data.endsWith("\\")) {
                // The parser drops the character before a continuation's backslash, taking it for a space.
                data = data.substring(0, data.length() - 1) + " \\";
            }
            return data.endsWith("/") || data.contains("/ ")
                    ? EMPTY_SLASHES.matcher(data).replaceAll("")
                    : data;
        }
    }

    @Override
    public void addVertex(FloatTuple vertex) {
        Vec3 position = vector(vertex);
        refuseUnless(
                Checks.isUsable(position.x()) && Checks.isUsable(position.y()) && Checks.isUsable(position.z()),
                "a vertex must be finite, and no larger than 1e15");
        checkLimits();
        vertexOf.add(mesh.vertex(position));
        uvOf.add(-1);
        normalOf.add(-1);
    }

    @Override
    public void addTexCoord(FloatTuple uv) {
        uvs.add(new Vec3(uv.getX(), uv.getDimensions() > 1 ? 1 - uv.getY() : 1, 0));
    }

    @Override
    public void addNormal(FloatTuple normal) {
        normals.add(vector(normal));
    }

    @Override
    public void addFace(ObjFace face) {
        int count = face.getNumVertices();
        refuseUnless(count >= 3, "a face needs at least three corners; the file may be cut off");
        refuseUnless(count <= MOST_CORNERS, "a face may have at most " + MOST_CORNERS + " corners");
        int[] vertices = new int[count];
        for (int i = 0; i < count; i++) {
            vertices[i] = vertex(
                    existing(face.getVertexIndex(i), vertexOf.size(), "vertex"),
                    face.containsTexCoordIndices()
                            ? existing(face.getTexCoordIndex(i), uvs.size() / 3, "texture coordinate")
                            : -1,
                    face.containsNormalIndices() ? existing(face.getNormalIndex(i), normals.size() / 3, "normal") : -1);
        }
        if (count == 3) {
            mesh.triangle(vertices[0], vertices[1], vertices[2]);
        } else {
            int[] corners = Triangulator.triangulate(
                    Arrays.stream(vertices).mapToObj(mesh::position).toList());
            for (int i = 0; i < corners.length; i += 3) {
                mesh.triangle(vertices[corners[i]], vertices[corners[i + 1]], vertices[corners[i + 2]]);
            }
        }
        checkLimits();
    }

    private int vertex(int position, int uv, int normal) {
        if (!used.get(position)) {
            used.set(position);
            uvOf.set(position, uv);
            normalOf.set(position, normal);
            return describe(vertexOf.get(position), uv, normal);
        } else if (uvOf.get(position) == uv && normalOf.get(position) == normal) {
            return vertexOf.get(position);
        }
        return copies.computeIfAbsent(
                new Corner(position, uv, normal),
                unused -> describe(mesh.vertex(mesh.position(vertexOf.get(position))), uv, normal));
    }

    private int describe(int vertex, int uv, int normal) {
        if (uv >= 0) {
            mesh.setUv(vertex, new Vec2(uvs.vector(uv).x(), uvs.vector(uv).y()));
        }
        if (normal >= 0) {
            mesh.setNormal(vertex, normals.vector(normal));
        }
        return vertex;
    }

    @Override
    public void setMtlFileNames(Collection<? extends String> names) {
        for (String name : names) {
            try {
                MtlReader.read(new ModelLines(name, new ByteArrayInputStream(sideFiles.read(name))))
                        .forEach(mtl -> materials.put(mtl.getName(), mtl));
            } catch (IOException e) {
                sideFiles.notice(name, e);
            } catch (RuntimeException e) {
                sideFiles.notice(name, new IOException("it is not valid MTL", e));
            }
        }
    }

    @Override
    public void setActiveMaterialGroupName(String name) {
        mesh.endPart(material);
        Mtl mtl = materials.get(name);
        if (mtl == null) {
            material = Material.PLAIN;
            return;
        }
        Bitmap texture = mtl.getMapKd() == null ? null : sideFiles.texture(mtl.getMapKd());
        FloatTuple kd = mtl.getKd();
        int colour = texture != null
                ? 0xFFFFFF
                : kd == null ? Material.PLAIN.colour() : Srgb.pack(kd.getX(), kd.getY(), kd.getZ());
        material = new Material(colour, texture, mtl.getNorm() == null ? null : sideFiles.texture(mtl.getNorm()));
    }

    private void checkLimits() {
        try {
            ModelFile.requireWithinLimits(mesh.triangleCount(), mesh.vertexCount());
        } catch (IllegalArgumentException e) {
            throw new Refusal(e.getMessage());
        }
    }

    private static Vec3 vector(FloatTuple tuple) {
        refuseUnless(tuple.getDimensions() >= 3, "a vertex or normal needs three numbers; the file may be cut off");
        return new Vec3(tuple.getX(), tuple.getY(), tuple.getZ());
    }

    private static int existing(int index, int count, String kind) {
        if (index < 0 || index >= count) {
            throw new Refusal("the face names " + kind + " " + (index + 1) + ", but " + count
                    + " come before it, counted from 1");
        }
        return index;
    }

    private static void refuseUnless(boolean condition, String cause) {
        if (!condition) {
            throw new Refusal(cause);
        }
    }
}
