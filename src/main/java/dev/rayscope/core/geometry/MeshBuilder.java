package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Matrix4dc;

/** Collects vertices and triangles, part by part, into a {@link Mesh}. */
public final class MeshBuilder {
    private final FloatList positions = new FloatList();
    private final FloatList normals = new FloatList();
    private final FloatList uvs = new FloatList();
    private final FloatList tangents = new FloatList();
    private final IntList indices = new IntList();
    private final List<Mesh.Part> parts = new ArrayList<>();
    private int partStart;

    public int vertexCount() {
        return positions.size() / 3;
    }

    public int triangleCount() {
        return indices.size() / 3;
    }

    public Vec3 position(int vertex) {
        return positions.vector(vertex);
    }

    /** Adds a vertex and returns its index. */
    public int vertex(Vec3 position) {
        positions.add(position);
        return vertexCount() - 1;
    }

    public int vertex(Vec3 position, Vec3 normal, Vec2 uv) {
        int vertex = vertex(position);
        setNormal(vertex, normal);
        setUv(vertex, uv);
        return vertex;
    }

    public int vertex(Vertex added) {
        int vertex = vertex(added.position(), added.normal(), added.uv());
        if (added.hasTangent()) {
            setTangent(vertex, added.tangent(), added.sign());
        }
        return vertex;
    }

    public void setTangent(int vertex, Vec3 tangent, double sign) {
        for (int i = 0; i < 4; i++) {
            tangents.set(4 * vertex + i, i < 3 ? tangent.get(i) : sign);
        }
    }

    public void setNormal(int vertex, Vec3 normal) {
        for (int axis = 0; axis < 3; axis++) {
            normals.set(3 * vertex + axis, normal.get(axis));
        }
    }

    public void setUv(int vertex, Vec2 uv) {
        uvs.set(2 * vertex, uv.x());
        uvs.set(2 * vertex + 1, uv.y());
    }

    public void triangle(int a, int b, int c) {
        indices.add(a);
        indices.add(b);
        indices.add(c);
    }

    /** Makes a part of the triangles since the last one, if there are any. Its base vertex is the lowest it uses. */
    public void endPart(Material material) {
        int lowest = Integer.MAX_VALUE;
        for (int i = partStart; i < indices.size(); i++) {
            lowest = Math.min(lowest, indices.get(i));
        }
        endPart(material, lowest);
    }

    public void endPart(Material material, int baseVertex) {
        if (indices.size() > partStart) {
            parts.add(new Mesh.Part(partStart, indices.size() - partStart, baseVertex, material));
            partStart = indices.size();
        }
    }

    /** Adds a moved copy of a mesh's triangles to the open part. */
    public void add(Mesh mesh, Matrix4dc affine) {
        UnaryOperator<Vertex> move = Vertex.transformer(affine);
        int base = vertexCount();
        for (int i = 0; i < mesh.vertexCount(); i++) {
            vertex(move.apply(mesh.vertex(i)));
        }
        for (int vertex : mesh.indices()) {
            indices.add(base + vertex);
        }
    }

    public Mesh build() {
        endPart(Material.PLAIN);
        return new Mesh(
                positions.toArray(positions.size()),
                normals.toArray(normals.size() == 0 ? 0 : 3 * vertexCount()),
                uvs.toArray(uvs.size() == 0 ? 0 : 2 * vertexCount()),
                tangents.toArray(tangents.size() == 0 ? 0 : 4 * vertexCount()),
                indices.toArray(),
                parts);
    }
}
