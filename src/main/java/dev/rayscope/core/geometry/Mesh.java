package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * An indexed triangle list, as the CPU keeps it. The arrays are shared and not copied, so nobody may write to them.
 * Indices count from the start of the whole vertex array; {@link Part} gives them as a draw call would.
 */
public final class Mesh {
    /** A run of triangles that one draw call would draw, with its StartIndexLocation and BaseVertexLocation. */
    public record Part(int startIndex, int indexCount, int baseVertex, Material material) {
        public int endIndex() {
            return startIndex + indexCount;
        }
    }

    private final float[] positions;
    private final float[] normals;
    private final float[] uvs;
    private final float[] tangents;
    private final int[] indices;
    private final List<Part> parts;
    private final Lazy<Aabb> bounds;

    /** All but positions may be empty, and a zero normal or tangent means none. Tangents have a fourth number, a sign. */
    public Mesh(float[] positions, float[] normals, float[] uvs, float[] tangents, int[] indices, List<Part> parts) {
        Checks.require(indices.length % 3 == 0, "a mesh needs three indices for each triangle");
        this.positions = positions;
        this.normals = normals;
        this.uvs = uvs;
        this.tangents = tangents;
        this.indices = indices;
        this.parts = List.copyOf(parts);
        this.bounds = new Lazy<>(this::boundsOfUsedVertices);
    }

    /** One plain part, with positions alone. */
    public static Mesh of(float[] positions, int[] indices) {
        return new Mesh(
                positions,
                new float[0],
                new float[0],
                new float[0],
                indices,
                List.of(new Part(0, indices.length, 0, Material.PLAIN)));
    }

    public float[] positions() {
        return positions;
    }

    public float[] normals() {
        return normals;
    }

    public float[] uvs() {
        return uvs;
    }

    public float[] tangents() {
        return tangents;
    }

    public int[] indices() {
        return indices;
    }

    public List<Part> parts() {
        return parts;
    }

    public Aabb bounds() {
        return bounds.get();
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    public Vec3 position(int vertex) {
        return Vec3.of(positions, 3 * vertex);
    }

    public Vec3 normal(int vertex) {
        return normals.length == 0 ? Vec3.ZERO : Vec3.of(normals, 3 * vertex);
    }

    public Vec2 uv(int vertex) {
        return uvs.length == 0 ? new Vec2(0, 0) : new Vec2(uvs[2 * vertex], uvs[2 * vertex + 1]);
    }

    public Vertex vertex(int vertex) {
        boolean hasTangent = tangents.length > 0;
        return new Vertex(
                position(vertex),
                normal(vertex),
                uv(vertex),
                hasTangent ? Vec3.of(tangents, 4 * vertex) : Vec3.ZERO,
                hasTangent ? tangents[4 * vertex + 3] : 1);
    }

    /** The vertex at corner 0, 1 or 2 of a triangle. */
    public int vertexOf(int triangle, int corner) {
        return indices[3 * triangle + corner];
    }

    public Triangle triangle(int triangle) {
        return new Triangle(
                position(vertexOf(triangle, 0)), position(vertexOf(triangle, 1)), position(vertexOf(triangle, 2)));
    }

    /** A triangle's three indices as an index buffer holds them, counted from its part's base vertex. */
    public List<Integer> drawIndices(int triangle) {
        int baseVertex = partOf(triangle).baseVertex();
        return IntStream.range(0, 3)
                .mapToObj(corner -> vertexOf(triangle, corner) - baseVertex)
                .toList();
    }

    public Part partOf(int triangle) {
        return parts.stream()
                .filter(part -> 3 * triangle < part.endIndex())
                .findFirst()
                .orElseThrow();
    }

    /** The same triangles, parts and UVs, somewhere else. */
    public Mesh movedTo(float[] otherPositions, float[] otherNormals) {
        return new Mesh(otherPositions, otherNormals, uvs, new float[0], indices, parts);
    }

    /** The volume that a closed mesh holds. For an open one, it is that of the cones from a point to its triangles. */
    public double volumeAbout(Vec3 point) {
        double sum = 0;
        for (int i = 0; i < triangleCount(); i++) {
            Triangle triangle = triangle(i);
            sum += triangle.v0().minus(point).dot(triangle.areaNormal());
        }
        return Math.abs(sum) / 6;
    }

    public Mesh withMaterials(UnaryOperator<Material> change) {
        List<Part> changed = parts.stream()
                .map(part -> new Part(part.startIndex, part.indexCount, part.baseVertex, change.apply(part.material)))
                .toList();
        return new Mesh(positions, normals, uvs, tangents, indices, changed);
    }

    /** The same triangles and parts, with each vertex changed, in order. */
    public Mesh mapped(UnaryOperator<Vertex> change) {
        MeshBuilder builder = new MeshBuilder();
        IntStream.range(0, vertexCount()).forEach(i -> builder.vertex(change.apply(vertex(i))));
        Mesh vertices = builder.build();
        return new Mesh(vertices.positions, vertices.normals, vertices.uvs, vertices.tangents, indices, parts);
    }

    /** The same triangles and parts, with a vertex of its own for each corner, shared again where they come out equal. */
    public Mesh withCorners(IntFunction<Vertex> atIndex) {
        MeshBuilder builder = new MeshBuilder();
        Map<Vertex, Integer> known = new HashMap<>();
        IntUnaryOperator corner = index -> known.computeIfAbsent(atIndex.apply(index), builder::vertex);
        for (Part part : parts) {
            for (int i = part.startIndex; i < part.endIndex(); i += 3) {
                builder.triangle(corner.applyAsInt(i), corner.applyAsInt(i + 1), corner.applyAsInt(i + 2));
            }
            builder.endPart(part.material);
        }
        return builder.build();
    }

    public double area() {
        return IntStream.range(0, triangleCount())
                .mapToDouble(i -> triangle(i).area())
                .sum();
    }

    private Aabb boundsOfUsedVertices() {
        boolean[] used = new boolean[vertexCount()];
        for (int vertex : indices) {
            used[vertex] = true;
        }
        float[] min = {Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY};
        float[] max = {Float.NEGATIVE_INFINITY, Float.NEGATIVE_INFINITY, Float.NEGATIVE_INFINITY};
        for (int i = 0; i < positions.length; i++) {
            if (used[i / 3]) {
                min[i % 3] = Math.min(min[i % 3], positions[i]);
                max[i % 3] = Math.max(max[i % 3], positions[i]);
            }
        }
        return new Aabb(Vec3.of(min, 0), Vec3.of(max, 0));
    }
}
